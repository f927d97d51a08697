"""compose.yaml, as Compose itself reads it."""

import json
import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[1]
HOW_TO_GET = "install Docker's compose plugin, or micromamba, with which make test fetches it"
_OWN_COPY = Path(sys.prefix) / "compose"


@cache
def find_compose() -> list[str] | None:
    """The command that runs Compose 2 or later. Reading a file needs no Docker engine."""
    for command in ([f"{_OWN_COPY}/bin/docker-compose"], ["docker", "compose"], ["docker-compose"]):
        if shutil.which(command[0]):
            answer = subprocess.run([*command, "version"], capture_output=True, text=True)
            if answer.stdout.startswith("Docker Compose version"):
                return command
    return None


def install_compose() -> None:
    """From conda-forge into this virtual environment, if there is none and micromamba is here."""
    if find_compose() is None and shutil.which("micromamba"):
        create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(_OWN_COPY)]
        subprocess.run([*create, "--channel", "conda-forge", "docker-compose"], check=False)
        find_compose.cache_clear()


def compose(*arguments: str, **variables: str) -> str:
    """Run Compose on compose.yaml, without the settings of this checkout or shell."""
    program = find_compose()
    if program is None:
        raise FileNotFoundError(f"Compose is not installed: {HOW_TO_GET}")
    environment = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("RACENIGHT_", "COMPOSE_"))
    }
    files = ["--file", str(ROOT / "compose.yaml"), "--env-file", os.devnull]
    command = [*program, *files, *arguments]
    return subprocess.check_output(command, env=environment | variables, text=True)


def read_config(env_file: str | Path = os.devnull) -> Any:
    return json.loads(compose("--env-file", str(env_file), "config", "--format", "json"))
