"""Real Redis and real `racenight serve` processes, on free loopback ports."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx
import pytest
import redis

ROOT = Path(__file__).parents[2]
UNLIMITED = {
    "commands_per_second": 0,
    "rooms_per_minute": 0,
    "wrong_codes_per_minute": 0,
    # Or a review would wait for every other test.
    "review_niceness": 0,
}
SEEDED_SERVER = (sys.executable, "-m", "tests.support.seeded_server")
# The same as in compose.yaml.
DURABLE_REDIS = (
    *("--appendonly", "yes", "--appendfsync", "always", "--save", ""),
    *("--maxmemory", "1gb", "--maxmemory-policy", "noeviction"),
)


def require(program, how):
    """The program's path. Without it a test is skipped, or in CI, fails."""
    names = [program] if isinstance(program, str) else program
    for name in names:
        if path := shutil.which(name, path=os.environ["PATH"] + os.pathsep + "/usr/sbin"):
            return path
    complain = pytest.fail if os.environ.get("CI") else pytest.skip
    return complain(f"{names[0]} is not installed: {how}")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.03)
    return result


class Process:
    """A program that can be stopped, killed and started again on the same port."""

    def __init__(self, folder):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.process = None
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith("RACENIGHT_")}
        self.cwd = ROOT

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def output(self):
        return (self.folder / "output.log").read_text()

    def start(self):
        with (self.folder / "output.log").open("a") as log:
            self.process = subprocess.Popen(
                self.command(), env=self.environment, cwd=self.cwd, stdout=log, stderr=log
            )
        try:
            wait_until(self._is_up, type(self).__name__)
        except BaseException:
            self.kill()
            raise
        return self

    def stop(self, how=signal.SIGTERM):
        if self.process and self.process.poll() is None:
            self.process.send_signal(how)
            try:
                self.process.wait(20)
            except subprocess.TimeoutExpired:
                self.process.kill()
                raise

    def kill(self):
        self.stop(signal.SIGKILL)

    def _is_up(self):
        assert self.process.poll() is None, self.output
        return self.answers()


class RedisProcess(Process):
    def __init__(self, folder, flags=DURABLE_REDIS):
        super().__init__(folder)
        self.program = require(
            "redis-server", "apt-get install redis-server, or brew install redis"
        )
        self.flags = flags
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def command(self):
        where = ["--bind", "127.0.0.1", "--port", str(self.port), "--dir", str(self.folder)]
        return [self.program, *where, "--save", "", *self.flags]

    def client(self):
        return redis.Redis.from_url(self.url)

    def answers(self):
        try:
            with self.client() as client:
                return client.ping()
        except redis.RedisError:
            return False


class ServerProcess(Process):
    """Keyword arguments are settings: `bot_delay=0` sets RACENIGHT_BOT_DELAY."""

    def __init__(self, folder, *arguments, program=SEEDED_SERVER, **settings):
        super().__init__(folder)
        self.program, self.arguments = program, arguments
        self.url = f"http://127.0.0.1:{self.port}"
        self.set(**{"data_dir": self.folder, "bot_delay": 0, **UNLIMITED, **settings})

    def set(self, **settings):
        self.environment |= {f"RACENIGHT_{k.upper()}": str(v) for k, v in settings.items()}

    def command(self):
        return [*self.program, "serve", "--port", str(self.port), *self.arguments]

    def answers(self):
        try:
            return httpx.get(f"{self.url}/healthz", trust_env=False, verify=False).is_success
        except httpx.TransportError:
            return False

    def create_room(self, game="black-friday", **options):
        """`{"code", "url", "token"}`"""
        body = {"game": game, "options": options}
        response = httpx.post(f"{self.url}/api/rooms", json=body, trust_env=False, verify=False)
        assert response.status_code == 201, response.text
        return response.json()
