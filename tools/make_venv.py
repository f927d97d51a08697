"""Create the virtual environment, or say what is missing. Any Python 3 can run this file."""

import shutil
import subprocess
import sys
import venv

OLDEST = (3, 11)


def main(folder: str) -> None:
    if sys.version_info < OLDEST:
        sys.exit("Race Night needs Python 3.11 or later. Name one: make run PYTHON=python3.12")
    try:
        venv.create(folder, with_pip=True, symlinks=True)
    except (SystemExit, subprocess.CalledProcessError):
        # Debian and Ubuntu ship Python without the part that puts pip into an environment.
        shutil.rmtree(folder, ignore_errors=True)
        sys.exit("This Python has no pip to set up with. Try: sudo apt-get install python3-venv")


if __name__ == "__main__":
    main(sys.argv[1])
