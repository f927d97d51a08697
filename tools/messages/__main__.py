"""`python -m tools.messages extract` renews the catalogue; `check` reports what is wrong in it."""

import argparse
import sys

from babel.messages import Catalog
from babel.messages.pofile import write_po

from app.web.languages import TEMPLATE, TRANSLATIONS, read_catalogue
from tools.messages.check import translation_problems
from tools.messages.extract import extract_catalogue, template_text


def write_files(template: Catalog) -> None:
    """Write the template, and bring each language's file into line with it."""
    TEMPLATE.write_bytes(template_text(template))
    for path in TRANSLATIONS.glob("*.po"):
        translation = read_catalogue(path)
        translation.update(template, update_creation_date=False)
        with path.open("wb") as file:
            write_po(file, translation, width=100, ignore_obsolete=True, include_lineno=False)


def find_problems(template: Catalog) -> list[str]:
    problems = []
    if TEMPLATE.read_bytes() != template_text(template):
        problems.append(f"{TEMPLATE.name} is out of date. Run `make messages`.")
    for path in sorted(TRANSLATIONS.glob("*.po")):
        found = translation_problems(read_catalogue(path), template)
        problems += [f"{path.name}: {problem}" for problem in found]
    return problems


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.messages")
    parser.add_argument("command", choices=["extract", "check"])
    command = parser.parse_args().command
    try:
        template = extract_catalogue()
    except ValueError as error:
        sys.exit(str(error))
    if command == "extract":
        write_files(template)
    elif problems := find_problems(template):
        sys.exit("\n".join(problems))


if __name__ == "__main__":
    main()
