"""Build the Dockerfile and play a game against the image, as compose.yaml would run it."""

import argparse
import secrets
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tools import buildah
from tools.compose import HOW_TO_GET, compose, find_compose, install_compose
from tools.play import play_game


def docker_runs() -> bool:
    if not shutil.which("docker"):
        return False
    return subprocess.run(["docker", "info"], capture_output=True).returncode == 0


def check_with_docker() -> None:
    """In a project of its own, so that a real installation on this machine is left alone."""
    project = ("--project-name", f"racenight-check-{secrets.token_hex(4)}")
    settings = {"RACENIGHT_PORT": "127.0.0.1:0", "RACENIGHT_BOT_DELAY": "0"}
    try:
        compose(*project, "up", "--build", "--wait", **settings)
        address = compose(*project, "port", "app", "8000").strip()
        print(play_game(f"http://{address}", level="hard"))
    finally:
        compose(*project, "down", "--volumes", "--rmi", "local")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, help="without Docker: reuse the base in this folder")
    kept = parser.parse_args().keep
    install_compose()
    if find_compose() is None:
        sys.exit(f"This needs Compose: {HOW_TO_GET}")
    if docker_runs():
        check_with_docker()
        return
    print("No Docker engine runs here, so buildah builds and runs the image.", flush=True)
    with tempfile.TemporaryDirectory(prefix="racenight-image-") as scratch:
        buildah.check((kept or Path(scratch)).resolve())


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(str(error))
