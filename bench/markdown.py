"""Printing a Markdown table, a row at a time."""


def heading(*names: str) -> None:
    print()
    row(*names)
    print("|---" * len(names) + "|")


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def met(verdict: bool) -> str:
    return "yes" if verdict else "NO"
