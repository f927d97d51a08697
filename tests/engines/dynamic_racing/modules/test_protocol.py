import re
from itertools import product

from engines.dynamic_racing.upgrades import UPGRADES
from tests.engines.dynamic_racing.builders import each_rule_set
from tests.engines.dynamic_racing.modules.builders import (
    EVERYTHING,
    end_turn,
    random_moves,
    step,
)
from tests.engines.dynamic_racing.test_protocol import PAGE as GAME_PAGE
from tests.engines.dynamic_racing.test_protocol import accepts, keys
from tests.support.examples import ROOT

PAGE = (ROOT / "docs" / "games" / "dynamic-racing-modules.md").read_text(encoding="utf-8")


def conceivable(view):
    owned = [*"1234", "stress", "turbo", *set(view["cars"][view["seat"]]["upgrades"])]
    yield from (step("adrenaline"), step("scrap"))
    yield from (step("speed", speed=speed) for speed in range(30))
    yield from (step(kind, count=n) for kind, n in product(("cool", "calm"), range(-1, 8)))
    yield from (step(k, card=c) for k, c in product(("salvage", "discard", "refresh"), owned))
    for taken in (False, True):
        yield step("accelerate", adrenaline=taken)
        yield from (end_turn(adrenaline=taken, slipstream=length) for length in range(-1, 12))
        yield from (
            step(k, adrenaline=taken, card=c) for k, c in product(("direct", "surge"), owned)
        )


@each_rule_set
def test_of_all_the_steps_that_a_driver_could_try_exactly_the_legal_ones_are_accepted(rules):
    for match, seat, _ in random_moves(4, 5, rules=rules, laps=1, **EVERYTHING):
        if match.state.turn:
            accepted = [a for a in conceivable(match.view(seat)) if accepts(match, seat, a)]
            assert sorted(accepted, key=repr) == sorted(match.legal_actions(seat), key=repr)


@each_rule_set
def test_the_pages_name_every_field(rules):
    fields = set()
    for match, seat, action in random_moves(6, 2, rules=rules, laps=1, **EVERYTHING):
        game, state = match.game, match.state
        told = [match.preview(seat, action), match.copy().play(seat, action)]
        fields |= keys([game.public_view(state), game.private_view(state, seat), *told])
    named = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`]+)`", PAGE + GAME_PAGE))))
    assert fields - named == {"n", "audience"}


def test_the_pages_name_every_refusal():
    path = ROOT / "engines" / "dynamic_racing" / "stepwise" / "checks.py"
    pattern = r'(?:code=|IllegalAction\((?:message|"[^"]+"), )"(\w+)"'
    codes = set(re.findall(pattern, path.read_text(encoding="utf-8")))
    sections = "".join(page.split("## Refusals")[1].split("\n## ")[0] for page in (PAGE, GAME_PAGE))
    assert {"symbol_used", "no_turbo"} <= codes <= set(re.findall(r"`(\w+)`", sections))


def test_the_page_lists_the_designs_as_they_are():
    rows = []
    for card, upgrade in UPGRADES.items():
        flags = ("direct", "surge", "refresh")
        symbols = [name if name in flags else f"{name} {n}" for name, n in upgrade.symbols.items()]
        speeds = ", ".join(map(str, upgrade.speeds))
        rows.append(f"| `{card}` | {upgrade.family} | {speeds} | {', '.join(symbols) or 'none'} |")
    assert (
        PAGE.split("| Id | Family | Speeds | Symbols |\n")[1].split("\n\n")[0].split("\n")[1:]
        == rows
    )
