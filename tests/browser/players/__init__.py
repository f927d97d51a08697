"""A player for each game: `take_turn(page, use)` makes the next decision, and returns its kind."""

from contextlib import contextmanager

_WATCH_DECISION = """() => {
    const controls = document.querySelector("[data-decision]");
    if (!controls) return null;
    const decision = { kind: controls.dataset.decision, taken: false };
    new MutationObserver((changes, observer) => {
        // The next decision may be open already.
        const reopened = changes.some(({ oldValue }) => oldValue === null);
        decision.taken = reopened || controls.dataset.decision !== decision.kind;
        if (decision.taken) observer.disconnect();
    }).observe(controls, { attributeFilter: ["data-decision"], attributeOldValue: true });
    return Object.defineProperty(decision, "gone", { get: () => !controls.isConnected });
}"""
_DECISION_OR_END = """() => document.querySelector("[data-decision]") ? "decision"
    : document.querySelector(".results") && "end" """


@contextmanager
def deciding(page):
    """Gives the kind of the next decision, and ends once the page has taken it."""
    decision = page.wait_for_function(_WATCH_DECISION)
    yield decision.json_value()["kind"]
    page.wait_for_function("decision => decision.taken || decision.gone", arg=decision)


def play_to_the_end(page, take_turn, use):
    """Returns the kinds of decision that came up."""
    kinds = set()
    while page.wait_for_function(_DECISION_OR_END).json_value() == "decision":
        kinds.add(take_turn(page, use))
    return kinds
