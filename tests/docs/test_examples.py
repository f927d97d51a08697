"""The Python in the README and the docs runs as it stands, and so do the library's commands."""

import shlex
import subprocess
import sys

import pytest

import engines.records
from tests.support.examples import ROOT, examples
from tests.support.sprint import registered

PAGES = ["README.md", *(page.relative_to(ROOT).as_posix() for page in ROOT.glob("docs/**/*.md"))]
# The other pages quote commands for their measured figures, which take minutes.
PAGES_WITH_QUICK_COMMANDS = ["docs/bots.md", "docs/library.md"]


@pytest.mark.parametrize("page", sorted(filter(examples, PAGES)))
def test_a_page_s_examples_run_from_top_to_bottom(page, tmp_path, monkeypatch):
    """An example that names a file is saved; other tests run those that no example imports."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    namespace = {"__name__": "__main__"}
    for example in examples(page):
        if not example.file:
            with registered():
                example.run(namespace)
        elif "/" not in example.file:
            (tmp_path / example.file).write_text(example.code, encoding="utf-8")
    if page in PAGES_WITH_QUICK_COMMANDS:
        run_commands(page)


def run_commands(page):
    commands = [shlex.split(example.code) for example in examples(page, "sh")]
    assert commands
    for program, *arguments in commands:
        assert program == "racenight"
        command = [sys.executable, "-m", "app", *arguments]
        result = subprocess.run(command, capture_output=True, text=True)
        assert result.returncode == 0, result.stderr


def test_the_library_page_names_all_that_the_packages_export():
    page = (ROOT / "docs/library.md").read_text(encoding="utf-8")
    exported = [*engines.__all__, *engines.records.__all__]
    assert [name for name in exported if f"`{name}`" not in page] == []
