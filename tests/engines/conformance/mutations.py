"""Actions that are nearly right, and some that are nowhere near."""

ODD_VALUES = (None, True, False, 0, -1, 10**30, 1.5, "", "0", "\ud800", [], [[]], [None], [{}], {})
GARBAGE = (
    None,
    7,
    "pass",
    [],
    {},
    {1: 2},
    {"type": "no such type"},
    *({"type": value} for value in ODD_VALUES),
)


def mutations(action):
    """The action with one thing changed, in many ways."""
    yield {**action, "extra": 1}
    for name, value in action.items():
        yield {key: item for key, item in action.items() if key != name}
        if name != "type":
            for other in (*ODD_VALUES, *_neighbours(value)):
                yield {**action, name: other}


def _neighbours(value):
    if isinstance(value, bool):
        return [not value, int(value)]
    if isinstance(value, int):
        return [value - 1, value + 1, value + 1000, -value, float(value), str(value), [value]]
    if isinstance(value, str):
        return [value.upper(), value + " ", value[:-1], [value]]
    if isinstance(value, list) and value:
        first, *rest = value
        changed = [[other, *rest] for other in (*_neighbours(first), True, -1)]
        return [rest, value[::-1], [*value, first], [first] * len(value), value * 20, *changed]
    return [[0], [1], [-1], ["x"]]
