"""Install the programs that the tests drive, if we can; otherwise say what will be skipped."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from tools import compose


class Need(NamedTuple):
    package: str
    programs: tuple[str, ...]
    """Any of them will do, and the first is the best."""
    tests: str


BROWSERS = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
# Chromium without its windows opens a page for a quarter less work. The benchmarks use all of it.
TEST_BROWSERS = (os.environ.get("CHROMIUM", "chromium-headless-shell"), *BROWSERS)
NEEDS = [
    Need("redis-server", ("redis-server",), "the tests on Redis"),
    Need("chromium-headless-shell", TEST_BROWSERS, "the browser tests"),
    Need("nginx-light", ("nginx",), "the tests behind nginx"),
    Need("caddy", ("caddy",), "the tests behind Caddy"),
    Need("openssl", ("openssl",), "the tests with TLS"),
    Need("npm", ("npm",), "the accessibility tests"),
]
# Installing a server must not start it. Each test starts its own.
NO_SERVICES = Path("/usr/sbin/policy-rc.d")


def is_installed(program: str) -> bool:
    return bool(shutil.which(program, path=os.environ["PATH"] + os.pathsep + "/usr/sbin"))


def missing() -> list[Need]:
    return [need for need in NEEDS if not any(map(is_installed, need.programs))]


def install(packages: list[str]) -> None:
    print("Installing", ", ".join(packages), flush=True)
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    subprocess.run(["apt-get", "update", "-qq"], check=False)
    had_policy = NO_SERVICES.exists()
    if not had_policy:
        NO_SERVICES.write_text("#!/bin/sh\nexit 101\n")
        NO_SERVICES.chmod(0o755)
    try:
        for package in packages:
            command = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", package]
            subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=False)
    finally:
        if not had_policy:
            NO_SERVICES.unlink()


def main() -> None:
    wanted = [need.package for need in NEEDS if not is_installed(need.programs[0])]
    if wanted and sys.platform == "linux" and os.geteuid() == 0 and shutil.which("apt-get"):
        install(wanted)
    if shutil.which("npm") and not Path("node_modules/axe-core").exists():
        subprocess.run(["npm", "ci", "--no-audit", "--no-fund"], check=False)
    compose.install_compose()
    if compose.find_compose() is None:
        print(f"Without Compose, compose.yaml will not be checked. To get it, {compose.HOW_TO_GET}")
    for need in missing():
        print(f"Without {need.programs[0]}, {need.tests} will be skipped.", end=" ")
        print(f"On Debian: sudo apt-get install {need.package}")


if __name__ == "__main__":
    main()
