"""Refusing an action, with the rule that it breaks."""

from collections.abc import Mapping, Sequence
from typing import NoReturn

from engines.actions import Shape, read_type
from engines.dynamic_racing.cards import SPEEDS, STRESS, TURBO, Card
from engines.dynamic_racing.planning import SHIFTS, full_lays, short_lay
from engines.dynamic_racing.reactions import Choices
from engines.dynamic_racing.road import Place, has_tow
from engines.dynamic_racing.rule_sets import RULE_SETS, RuleSet
from engines.dynamic_racing.state import GEARS, Car, Race
from engines.errors import IllegalAction
from engines.game import Action

_PLAN: Mapping[str, Shape] = {"plan": {"gear": int, "cards": list[str]}}
_REACTIONS: Mapping[str, Shape] = {
    "react": {"adrenaline": bool, "cool": int, "slipstream": bool, "discard": list[str]},
    "accelerate": {"adrenaline": bool, "cool": int},
}


def check_plan(race: Race, seat: int, action: Action) -> Action:
    read_type(action, _PLAN, "Choose a gear and cards")
    rules, car = RULE_SETS[race.rules], race.cars[seat]
    gear, cards = action["gear"], [*action["cards"]]
    cards.sort()
    _check_shift(rules, car, gear)
    full = full_lays(tuple(car.hand))[gear]
    if tuple(cards) not in full:
        _check_held(cards, car.hand)
        if full:
            _refuse_lay(cards, gear)
        _check_short_lay(rules, car, cards, gear)
    return {"type": "plan", "gear": gear, "cards": cards}


def check_reaction(race: Race, action: Action) -> Action:
    kind = read_type(action, _REACTIONS, "Finish your turn")
    choices = Choices(race)
    adrenaline, cool = action["adrenaline"], action["cool"]
    if not choices.may_react and (kind == "accelerate" or adrenaline or cool):
        raise IllegalAction(
            "You may accelerate once a round, and adrenaline and cooling come before it.",
            "already_accelerated",
        )
    if adrenaline and not choices.has_adrenaline:
        raise IllegalAction("Adrenaline is for whoever moves last in the round.", "no_adrenaline")
    if cool:
        _check_cooling(choices, adrenaline, cool)
    if kind == "accelerate":
        if not choices.turbo + cool:
            raise _no_turbo("Accelerating", choices.rules)
        return {"type": kind, "adrenaline": adrenaline, "cool": cool}
    end = choices.place(adrenaline)
    if action["slipstream"]:
        end = _check_slipstream(choices, end)
    if cards := [*action["discard"]]:
        cards.sort()
        turbo_left = choices.turbo + cool - choices.cost(adrenaline, end)
        if tuple(cards) not in choices.discards(end, cool, turbo_left):
            _refuse_discard(choices, cards, end, cool, turbo_left)
    return {**action, "discard": cards}


def _check_shift(rules: RuleSet, car: Car, gear: int) -> None:
    if gear not in GEARS:
        raise IllegalAction("The gears are 1 to 4.", "illegal_shift")
    cost = SHIFTS[car.gear].get(gear)
    if cost is None:
        raise IllegalAction(
            f"You may shift one gear, or two for a Turbo, but not from {car.gear} to {gear}.",
            "illegal_shift",
        )
    if cost and cost > rules.turbo(car):
        raise _no_turbo("Shifting two gears", rules)


def _check_held(cards: Sequence[Card], hand: Sequence[Card]) -> None:
    for card in cards:
        held = hand.count(card)
        if not held and card not in (*SPEEDS, STRESS, TURBO):
            raise IllegalAction(
                f"There is no card {card!r:.40}: they are '0' to '5', 'stress' and 'turbo'.",
                "not_in_hand",
            )
        if cards.count(card) > held:
            raise IllegalAction(
                f"Cards come from your hand, which holds {held or 'none'} of {card!r}.",
                "not_in_hand",
            )


def _refuse_lay(cards: Sequence[Card], gear: int) -> NoReturn:
    if TURBO in cards:
        raise _turbo_laid()
    raise IllegalAction(
        f"Lay as many cards as the gear: {gear}, not {len(cards)}.", "wrong_card_count"
    )


def _check_short_lay(rules: RuleSet, car: Car, cards: Sequence[Card], gear: int) -> None:
    wanted = short_lay(rules, car, gear)
    if wanted is None:
        raise IllegalAction(
            f"You have too few cards for gear {gear}, and must take a gear that you can fill.",
            "wrong_card_count",
        )
    if TURBO in cards and TURBO not in wanted:
        raise _turbo_laid()
    if tuple(cards) != wanted:
        padding = ", padded with Turbo" if TURBO in wanted else ""
        raise IllegalAction(
            f"With too few cards for gear {gear}, lay all your speed and Stress cards{padding}.",
            "wrong_card_count",
        )


def _check_cooling(choices: Choices, adrenaline: bool, cool: int) -> None:
    points, rules = choices.cooldown_points(adrenaline), choices.rules
    if cool < 0:
        reason = "You cannot cool fewer than 0 Turbo."
    elif points < cool <= choices.cooldown_points(adrenaline=False):
        reason = "Adrenaline gives +1 speed or a cooldown point, not both."
    elif cool > points:
        reason = (
            f"Each Turbo cooled takes a point, and in gear {choices.car.gear} you have {points}."
        )
    elif cool > (held := rules.coolable(choices.car)):
        reason = f"Cooling takes Turbo from your {rules.cooling_source}, which holds {held}."
    else:
        return
    raise IllegalAction(reason, "cannot_cool")


def _check_slipstream(choices: Choices, start: Place) -> Place:
    if end := choices.slipstream(start):
        return end
    if has_tow(choices.race, choices.seat, start.position):
        raise IllegalAction(choices.rules.slipstream_rule, "cannot_slipstream")
    raise IllegalAction(
        "To slipstream you must be beside another car or directly behind one.", "cannot_slipstream"
    )


def _refuse_discard(
    choices: Choices, cards: Sequence[Card], end: Place, cool: int, turbo_left: int
) -> NoReturn:
    for card in choices.rules.locked:
        if card in cards:
            raise IllegalAction(f"{card.title()} may not be discarded.", "cannot_discard")
    _check_held([card for card in cards if card != TURBO], choices.car.hand)
    if choices.finishes(end, turbo_left):
        reason = "A car that finishes leaves the track, and discards nothing."
    elif cool and TURBO in cards:
        reason = "Do not cool Turbo and discard Turbo at once: cooling fewer comes to the same."
    else:
        left = max(turbo_left, 0)
        reason = f"Discarding comes after the corner check, when you will hold {left} Turbo."
    raise IllegalAction(reason, "cannot_discard")


def _no_turbo(doing: str, rules: RuleSet) -> IllegalAction:
    return IllegalAction(
        f"{doing} costs a Turbo, and your {rules.turbo_home} has none.", "no_turbo"
    )


def _turbo_laid() -> IllegalAction:
    return IllegalAction("Turbo has no speed, and cannot be laid.", "turbo_laid")
