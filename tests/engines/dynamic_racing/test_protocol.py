import re
from itertools import product

import engines
from engines.dynamic_racing.cards import distinct_subsets
from tests.engines.dynamic_racing.builders import each_rule_set
from tests.support.examples import ROOT

PAGE = (ROOT / "docs" / "games" / "dynamic-racing.md").read_text(encoding="utf-8")


def prompts(rules):
    """Each decision of a random race, with the events that led to it."""
    match = engines.new_match("dynamic-racing", 3, 5, {"rules": rules, "laps": 1})
    bot, events = engines.Bot("random", 5), match.opening_events
    while not match.over:
        seat = match.waiting[0]
        yield match, seat, events
        events = match.play(seat, bot.choose(match.view(seat), match.legal_actions(seat)))


def conceivable(view):
    hand, flags = view["me"]["hand"], (False, True)
    if view["phase"] == "plan":
        for gear, cards in product(range(6), distinct_subsets(tuple(hand))):
            yield {"type": "plan", "gear": gear, "cards": [*cards]}
        return
    for adrenaline, cool in product(flags, range(5)):
        first = {"adrenaline": adrenaline, "cool": cool}
        yield {"type": "accelerate", **first}
        for slipstream, cards in product(flags, distinct_subsets((*hand, "turbo"))):
            yield {"type": "react", **first, "slipstream": slipstream, "discard": [*cards]}


def accepts(match, seat, action):
    try:
        return match.check(seat, action) == action
    except engines.IllegalAction:
        return False


def keys(value):
    if isinstance(value, dict):
        return set(value) | keys(list(value.values()))
    return set().union(*map(keys, value)) if isinstance(value, list) else set()


@each_rule_set
def test_of_all_that_a_hand_could_try_exactly_the_legal_actions_are_accepted(rules):
    for match, seat, _ in prompts(rules):
        accepted = [a for a in conceivable(match.view(seat)) if accepts(match, seat, a)]
        assert sorted(accepted, key=repr) == sorted(match.legal_actions(seat), key=repr)


@each_rule_set
def test_the_game_s_page_names_every_field(rules):
    fields = set()
    for match, seat, events in prompts(rules):
        game, state = match.game, match.state
        previews = game.previews(state, seat, match.legal_actions(seat))
        fields |= keys([game.public_view(state), game.private_view(state, seat), previews, events])
    named = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`]+)`", PAGE))))
    assert fields - named == {"n", "audience"}


def test_the_game_s_page_names_every_refusal():
    source = (ROOT / "engines" / "dynamic_racing" / "checks.py").read_text(encoding="utf-8")
    codes = set(re.findall(r'(?:code=|",\s+)"([a-z]+(?:_[a-z]+)+)",?\s*\)', source))
    section = PAGE.split("## Refusals")[1].split("\n## ")[0]
    assert codes == set(re.findall(r"^\| `(\w+)`", section, re.MULTILINE))
