"""Reading docs/hosting.md, so that tests can hold it to the code."""

import re

from tests.support.processes import ROOT


def section(heading):
    text = (ROOT / "docs" / "hosting.md").read_text()
    return re.search(rf"^##+ {heading}\n(.*?)(?=^##|\Z)", text, re.MULTILINE | re.DOTALL)[1]


def commands(heading):
    return re.findall(r"```sh\n(.*?)```", section(heading), re.DOTALL)


def rows(heading):
    """A section's table, as `{first cell: second cell}`."""
    lines = [line for line in section(heading).splitlines() if line.startswith("| ")][1:]
    cells = [[cell.strip(" `") for cell in line.split("|")[1:]] for line in lines]
    return {row[0]: row[1] for row in cells}
