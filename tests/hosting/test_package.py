"""The wheel, as somebody gets it who has no checkout."""

import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from zipfile import ZipFile

import httpx
import pytest

import engines
from tests.support.processes import ROOT, ServerProcess
from tools.play import play_game

PLACES = {"app": "app", "engines": "engines", "static": "app/static", "templates": "app/templates"}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """By way of the source archive, so that both are shown to be whole."""
    folder = tmp_path_factory.mktemp("dist")
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(build, check=True)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    """`racenight` in a new environment, which borrows only our dependencies, to need no network."""
    home = tmp_path_factory.mktemp("home")
    venv.create(home, symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", home / "bin/python"]
    subprocess.run([*pip, "install", "--no-deps", "--no-index", wheel], check=True)
    # A folder named here is searched, but its own .pth files, which lead to the checkout, are not.
    packages = Path(sysconfig.get_path("purelib", vars={"base": home}))
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    return home


def test_the_wheel_has_every_file_of_the_product_and_nothing_else(wheel):
    with ZipFile(wheel) as archive:
        names = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert names >= {"app/py.typed", "engines/py.typed", "app/store/lua/save.lua"}
    assert names == {
        f"{place}/{path.relative_to(ROOT / folder).as_posix()}"
        for folder, place in PLACES.items()
        for path in (ROOT / folder).rglob("*.*")
        if "__pycache__" not in path.parts and path.name != ".DS_Store"
    }


def test_installed_outside_the_checkout_it_serves_every_game(installed, redis_process, tmp_path):
    where = [installed / "bin/python", "-c", "import app; print(app.__file__)"]
    assert subprocess.check_output(where, cwd=tmp_path, text=True).startswith(str(installed))
    program = [installed / "bin/racenight"]
    server = ServerProcess(tmp_path, program=program, redis_url=redis_process.url)
    server.cwd = tmp_path
    with server, httpx.Client(base_url=server.url, trust_env=False, timeout=60) as http:
        for game in engines.GAMES.values():
            play_game(server.url, game.id)
            http.get(f"/rules/{game.id}").raise_for_status()
            for track in game.options["track"].choices if "track" in game.options else ():
                http.get(f"/api/games/{game.id}/tracks/{track}").raise_for_status()
    assert "Traceback" not in server.output
