"""compose.yaml, as Compose's own `config` reads it."""

import json
import os
from pathlib import Path

import pytest

from app.settings import Settings
from tests.support.processes import DURABLE_REDIS
from tools.compose import HOW_TO_GET, find_compose, read_config

HTTPS = {"COMPOSE_PROFILES": "https", "RACENIGHT_DOMAIN": "games.test"}


@pytest.fixture
def services(tmp_path):
    """`services(NAME="value")`: what Compose would run, given these lines in .env."""
    if find_compose() is None:
        complain = pytest.fail if os.environ.get("CI") else pytest.skip
        complain(f"Compose is not installed: {HOW_TO_GET}")

    def read(**lines):
        env_file = tmp_path / ".env"
        env_file.write_text("".join(f"{name}={json.dumps(v)}\n" for name, v in lines.items()))
        return read_config(env_file)["services"]

    return read


def published(service):
    return [(port.get("host_ip"), port["published"]) for port in service.get("ports", [])]


def given(service):
    return {name: value for name, value in service["environment"].items() if value is not None}


def test_with_no_configuration_the_app_is_on_port_8000_and_redis_on_none(services):
    found = services()
    assert {name: published(found[name]) for name in found} == {
        "app": [(None, "8000")],
        "redis": [],
    }
    assert given(found["app"]) == {"RACENIGHT_REDIS_URL": "redis://redis:6379/0"}
    assert found["app"]["depends_on"]["redis"]["condition"] == "service_healthy"


def test_redis_keeps_a_volume_and_runs_as_the_tests_run_it(services):
    redis = services()["redis"]
    assert redis["command"] == ["redis-server", *DURABLE_REDIS]
    assert ("volume", "/data") in [(mount["type"], mount["target"]) for mount in redis["volumes"]]


def test_every_service_is_confined_restarts_and_finds_its_files(services):
    for service in services(**HTTPS).values():
        assert service["read_only"]
        assert (service["cap_drop"], service["restart"]) == (["ALL"], "unless-stopped")
        for mount in service.get("volumes", []):
            assert mount["type"] == "volume" or Path(mount["source"]).is_file()


def test_every_setting_passes_from_the_env_file_to_the_servers(services):
    # The rooms are in Redis, so there is no data folder.
    names = [f"RACENIGHT_{name.upper()}" for name in Settings.model_fields if name != "data_dir"]
    settings = {name: name.lower() for name in names}
    found = services(**HTTPS, **settings)
    assert given(found["app"]) == settings
    assert given(found["replica"]) == {**settings, "RACENIGHT_TRUSTED_PROXIES": "*"}


def test_only_servers_without_a_published_port_trust_forwarded_addresses(services):
    found = services(**HTTPS, RACENIGHT_REPLICAS=3)
    assert (published(found["replica"]), found["replica"]["deploy"]["replicas"]) == ([], 3)
    assert "RACENIGHT_TRUSTED_PROXIES" not in given(found["app"])
    assert found["caddy"]["networks"].keys() & found["replica"]["networks"].keys()
    assert given(found["caddy"]) == {"RACENIGHT_DOMAIN": "games.test"}


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (HTTPS, ("127.0.0.1", "8000")),
        ({"RACENIGHT_PORT": "80"}, (None, "80")),
        ({**HTTPS, "RACENIGHT_PORT": "127.0.0.1:9000"}, ("127.0.0.1", "9000")),
    ],
)
def test_plain_http_is_where_the_host_says_and_else_private_once_there_is_https(
    services, lines, expected
):
    assert published(services(**lines)["app"]) == [expected]
