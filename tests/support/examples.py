"""The code in the docs, so that tests can run it."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[2]

_BLOCK = re.compile(r"^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
_FILE_NAME = re.compile(r"(?:#|//) (\S+\.\w+)\n")


@dataclass(frozen=True)
class Example:
    page: str
    line: int
    code: str

    @property
    def file(self):
        """The file that the reader is to save it as: a comment on its first line names that."""
        named = _FILE_NAME.match(self.code)
        return named and named[1]

    def run(self, namespace):
        # Padded, so that a traceback gives the line of the page.
        exec(compile("\n" * self.line + self.code, ROOT / self.page, "exec"), namespace)


def examples(page, language="python"):
    text = (ROOT / page).read_text(encoding="utf-8")
    return [
        Example(page, text.count("\n", 0, block.start(2)), block[2])
        for block in _BLOCK.finditer(text)
        if block[1] == language
    ]


def example_file(page, file, language="python"):
    (found,) = (example for example in examples(page, language) if example.file == file)
    return found
