"""Building and running the image with no Docker engine and no registry: debootstrap and buildah."""

import json
import os
import shutil
import signal
import ssl
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from tools.compose import ROOT, read_config
from tools.play import play_game

BASE, IMAGE, CONTAINER = "localhost/racenight-base", "localhost/racenight", "racenight"
_PACKAGES = {
    "buildah": "buildah",
    "debootstrap": "debootstrap",
    "ip": "iproute2",
    "redis-server": "redis-server",
}
_CERTIFICATES = "etc/ssl/certs/ca-certificates.crt"
_TIMEOUT_SECONDS = 120


class Buildah:
    """buildah, with all that it stores inside one folder."""

    def __init__(self, folder: Path) -> None:
        storage = ["--root", f"{folder}/storage", "--runroot", f"{folder}/run"]
        self.program = ["buildah", *storage, "--storage-driver", "vfs"]

    def __call__(self, *arguments: str) -> str:
        return subprocess.check_output([*self.program, *arguments], text=True).strip()

    def command_in_container(self, command: list[str], environment: dict[str, str]) -> list[str]:
        settings = [f"--env={name}={value}" for name, value in environment.items()]
        run = ["run", "--isolation=chroot", "--cap-drop=all"]
        return [*self.program, *run, *settings, CONTAINER, "--", *command]


def check(folder: Path) -> None:
    missing = [package for program, package in _PACKAGES.items() if not shutil.which(program)]
    if missing or os.geteuid() != 0:
        sys.exit(f"Start Docker; or run this as root, with: {' '.join(_PACKAGES.values())}")
    buildah = Buildah(folder)
    buildah("rm", "--all")
    try:
        if BASE not in buildah("images"):
            _make_base(buildah, folder / "debian")
        options = ["--isolation=chroot", "--format=docker", f"--build-arg=BASE_IMAGE={BASE}"]
        subprocess.run([*buildah.program, "bud", *options, "--tag", IMAGE, ROOT], check=True)
        buildah("from", "--add-host=redis:127.0.0.1", "--name", CONTAINER, IMAGE)
        # In a network of its own, compose's ports are free, and nobody else can reach them.
        private = ["unshare", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
        subprocess.run([*private, sys.executable, "-m", __name__, folder], check=True, cwd=ROOT)
    finally:
        buildah("rm", "--all")


def _make_base(buildah: Buildah, debian: Path) -> None:
    if not (debian / _CERTIFICATES).exists():
        python = "--include=python3,python3-venv,ca-certificates"
        subprocess.run(["debootstrap", "--variant=minbase", python, "bookworm", debian], check=True)
    for unneeded in ("var/cache/apt", "var/lib/apt/lists", "usr/share/doc", "usr/share/locale"):
        shutil.rmtree(debian / unneeded, ignore_errors=True)
    # The build must trust whatever this machine trusts to serve Python packages.
    if trusted := ssl.get_default_verify_paths().cafile:
        shutil.copy(trusted, debian / _CERTIFICATES)
    base = buildah("from", "scratch")
    buildah("copy", "--quiet", base, str(debian), "/")
    buildah("config", "--env", "PATH=/usr/local/bin:/usr/bin:/bin", base)
    buildah("commit", "--quiet", "--rm", "--format=docker", base, BASE)


def run_as_compose_would(buildah: Buildah) -> None:
    services = read_config()["services"]
    image = json.loads(buildah("inspect", "--type=image", IMAGE))["Docker"]["config"]
    health_check = buildah.command_in_container(image["Healthcheck"]["Test"][1:], {})

    def is_healthy() -> bool:
        return subprocess.run(health_check, capture_output=True).returncode == 0

    _require(not is_healthy(), "The health check fails while no server runs.")
    root = Path(buildah("mount", CONTAINER))
    files_before = _files(root)
    with _redis(services["redis"]["command"]), _server(buildah, services["app"], image) as pid:
        _require(_wait_until(is_healthy), "The health check passes.")
        _require(Path(f"/proc/{pid}").stat().st_uid != 0, "The server does not run as root.")
        print(play_game("http://127.0.0.1:8000", level="hard"))
    _require(_files(root) == files_before, "It wrote nothing to its file system.")
    installed = sum(size for size, _ in _files(root / "opt").values())
    print(f"The image adds {installed / 1e6:.0f} MB to its base.")


@contextmanager
def _redis(command: list[str]) -> Iterator[None]:
    with (
        tempfile.TemporaryDirectory() as data,
        subprocess.Popen(command, cwd=data, stdout=subprocess.PIPE, text=True) as redis,
    ):
        try:
            ready = any("Ready to accept" in line for line in redis.stdout or ())
            _require(ready, "Redis starts with compose's flags.")
            yield
        finally:
            redis.terminate()


@contextmanager
def _server(buildah: Buildah, service: Any, image: Any) -> Iterator[int]:
    """Gives the server's own process id, since buildah passes no signal on."""
    settings = {name: value for name, value in service["environment"].items() if value is not None}
    command = ["sh", "-c", 'echo $$ && exec "$@"', "sh", *(service.get("command") or image["Cmd"])]
    command = buildah.command_in_container(command, {**settings, "RACENIGHT_BOT_DELAY": "0"})
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as server:
        assert server.stdout is not None
        first_line = server.stdout.readline().strip()
        if not first_line.isdigit():
            sys.exit(f"The container did not start: {first_line}")
        pid = int(first_line)
        try:
            yield pid
        finally:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGTERM)
            grace_seconds = int(service["stop_grace_period"].removesuffix("s"))
            if not _wait_until(lambda: server.poll() is not None, grace_seconds):
                os.kill(pid, signal.SIGKILL)
            print(output := server.stdout.read(), end="")
    complained = "Traceback" in output or "leaked" in output
    _require(server.returncode == 0 and not complained, "SIGTERM stops it cleanly.")


def _files(root: Path) -> dict[Path, tuple[int, int]]:
    """Each file's size, and when it was written."""
    found = {path: path.lstat() for path in root.rglob("*") if path.is_symlink() or path.is_file()}
    return {path: (stat.st_size, stat.st_mtime_ns) for path, stat in found.items()}


def _wait_until(condition: Callable[[], bool], seconds: float = _TIMEOUT_SECONDS) -> bool:
    deadline = time.monotonic() + seconds
    while not (met := condition()) and time.monotonic() < deadline:
        time.sleep(0.5)
    return met


def _require(holds: bool, claim: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {claim}")
    print(claim, flush=True)


if __name__ == "__main__":
    run_as_compose_would(Buildah(Path(sys.argv[1])))
