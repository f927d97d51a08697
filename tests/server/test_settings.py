"""Settings and forwarded headers, as hosts and proxies really write them."""

from pathlib import Path

import pytest
from pydantic import ValidationError
from starlette.requests import HTTPConnection

from app.refusal import first_problem
from app.settings import Settings
from app.web.addresses import client_address, public_url, require_own_origin
from app.web.forwarded import ForwardedHeaders


def read(monkeypatch, name, typed):
    monkeypatch.setenv(f"RACENIGHT_{name.upper()}", typed)
    return getattr(Settings(), name)


@pytest.mark.parametrize(
    ("name", "typed", "meant"),
    [
        ("trusted_proxies", "localhost", "127.0.0.1/32,::1/128"),
        ("trusted_proxies", "127.0.0.1/8", "127.0.0.0/8"),
        ("trusted_proxies", " 10.0.0.1, FD00::/8 10.0.0.2,", "10.0.0.1/32,fd00::/8,10.0.0.2/32"),
        ("trusted_proxies", " * ", "*"),
        ("log_level", "INFO", "info"),
        ("log_level", "Warn ", "warning"),
        ("data_dir", "~/games", Path.home() / "games"),
        ("max_rooms", " 5000 ", 5000),
        ("max_rooms", "", 20_000),
        ("tune_collector", "Off", False),
    ],
)
def test_a_setting_is_understood_as_meant(monkeypatch, name, typed, meant):
    assert read(monkeypatch, name, typed) == meant


@pytest.mark.parametrize(
    "url", ["redis://h", "rediss://u:p%2Fq@h:1/2?ssl_cert_reqs=none", "unix:///run/redis.sock?db=1"]
)
def test_every_form_of_redis_url_is_taken(monkeypatch, url):
    assert read(monkeypatch, "redis_url", f" {url} ").get_secret_value() == url


@pytest.mark.parametrize(
    ("name", "typed", "cause"),
    [
        ("trusted_proxies", "10.0.0.1,banana", "'banana' is not an address"),
        ("trusted_proxies", ",", "is not an address"),
        ("log_level", "loud", "'debug'"),
        ("bot_delay", "inf", "finite"),
        ("bot_delay", "0,5", "number"),
        ("commands_per_second", "nan", "finite"),
        ("game_days", "1e300", "36500"),
        ("heartbeat_seconds", "10s", "number"),
        ("redis_url", "localhost:6379", "redis://"),
        ("redis_url", "redis://:hunter/two@h", "%2F"),
        ("redis_url", "redis://u:1234/hunter@h", "%2F"),
        ("redis_url", "redis://u:1234#hunter@h", "%23"),
        ("redis_url", "redis://u:1234?hunter@h", "%3F"),
        ("redis_url", "redis://h/games", "6379/0"),
        ("redis_url", "redis://:hunter@h?ssl=true", "ssl. For TLS, use rediss://"),
    ],
)
def test_any_other_value_is_refused_by_name_and_no_password_is_shown(
    monkeypatch, name, typed, cause
):
    with pytest.raises(ValidationError) as refused:
        read(monkeypatch, name, typed)
    problem = first_problem(refused.value)
    assert problem.startswith(name)
    assert cause in problem
    assert "hunter" not in problem


async def through_proxy(headers, peer="127.0.0.1"):
    """The connection as the application gets it, under the default settings."""

    async def app(scope, receive, send):
        connections.append(HTTPConnection(scope))

    connections = []
    lines = [(name.encode(), value.encode()) for name, value in headers.items()]
    scope = {"type": "http", "scheme": "http", "client": (peer, 1), "headers": lines}
    await ForwardedHeaders(app, Settings().trusted_proxies)(scope, None, None)
    return connections[0]


@pytest.mark.parametrize(
    "headers",
    [
        {"x-forwarded-for": "198.51.100.1, 203.0.113.9"},
        {"x-forwarded-for": "203.0.113.9:51234"},
        {"x-forwarded-for": "::ffff:203.0.113.9", "x-real-ip": "198.51.100.1"},
        {"x-real-ip": "203.0.113.9"},
        {"forwarded": 'for=198.51.100.1, For="203.0.113.9:51234";proto=https'},
    ],
    ids=str,
)
async def test_a_visitor_s_address_is_believed_only_from_a_trusted_proxy(headers):
    for proxy in ("127.0.0.1", "::1", "::ffff:127.0.0.1"):
        assert client_address(await through_proxy(headers, proxy)) == "203.0.113.9"
    assert client_address(await through_proxy(headers, "192.0.2.1")) == "192.0.2.1"


@pytest.mark.parametrize(
    ("headers", "site"),
    [
        ({"host": "games.test:443"}, "https://games.test"),
        ({"host": "games.test", "x-forwarded-proto": "HTTPS, http"}, "https://games.test"),
        ({"host": "games.test", "x-forwarded-port": "8443"}, "https://games.test:8443"),
        ({"host": "[fd00::1]", "x-forwarded-port": "443"}, "https://[fd00::1]"),
        ({"host": "app:8000", "x-forwarded-host": "games.test, inner"}, "https://games.test"),
        ({"host": "app:8000", "forwarded": 'host="games.test:8443"'}, "https://games.test:8443"),
    ],
    ids=str,
)
async def test_the_site_s_own_address_is_known_in_every_form(headers, site):
    usual = {"origin": site, "x-forwarded-proto": "https", "x-forwarded-prefix": "night/"}
    connection = await through_proxy(usual | headers)
    require_own_origin(connection)
    assert public_url(connection, "/r/X") == f"{site}/night/r/X"
