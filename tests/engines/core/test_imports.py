import subprocess
import sys

from tests.support.examples import ROOT

PROBE = """
import sys
before = set(sys.modules)
import {}
print(*{{name.partition(".")[0] for name in set(sys.modules) - before}})
"""


def packages_loaded_by(modules):
    command = [sys.executable, "-c", PROBE.format(modules)]
    return set(subprocess.check_output(command, cwd=ROOT, text=True).split())


def test_the_engines_load_nothing_outside_the_standard_library():
    loaded = packages_loaded_by("engines, engines.records, engines.simulation")
    assert loaded - sys.stdlib_module_names == {"engines"}


def test_the_command_line_loads_no_server_until_it_serves():
    loaded = packages_loaded_by("app.cli")
    assert "typer" in loaded
    assert not loaded & {"fastapi", "redis", "uvicorn"}
