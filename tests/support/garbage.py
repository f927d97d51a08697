"""Seeded Hypothesis settings, and JSON of any shape."""

from copy import deepcopy

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=200,
    suppress_health_check=list(HealthCheck),
)


def json_of(leaves, keys):
    return st.recursive(
        leaves,
        lambda inner: st.lists(inner, max_size=4) | st.dictionaries(keys, inner, max_size=4),
        max_leaves=12,
    )


any_json = json_of(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    st.text(max_size=5),
)


@st.composite
def damaged(draw, document):
    """A copy of a JSON document with one part, at any depth, replaced or removed."""
    parent = copy = deepcopy(document)
    while True:
        key = draw(st.sampled_from(list(parent) if type(parent) is dict else range(len(parent))))
        child = parent[key]
        if type(child) not in (dict, list) or not child or draw(st.integers(0, 3)) == 3:
            break
        parent = child
    if draw(st.booleans()):
        del parent[key]
    else:
        parent[key] = draw(any_json)
    return copy
