"""Validating an action, and refusing it with the rule that it breaks."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NoReturn

from engines.actions import Shape, read_type
from engines.dynamic_racing.cards import CARDS, TURBO, CardId, distinct_subsets, effect_of, playable
from engines.dynamic_racing.corners import Move, pay_or_spin
from engines.dynamic_racing.planning import SHIFT_COSTS, short_hand_cards
from engines.dynamic_racing.reactions import MovingCar, TurnOptions
from engines.dynamic_racing.road import Place, is_next_to_rival
from engines.dynamic_racing.rule_sets import RuleSet, rule_set_of
from engines.dynamic_racing.state import GEARS, Car, Draft, Race
from engines.errors import IllegalAction
from engines.game import Action

_PLAN: Mapping[str, Shape] = {"plan": {"gear": int, "cards": list[str]}}
_AUTO_END_PLAN: Mapping[str, Shape] = {"plan": {**_PLAN["plan"], "auto_end": bool}}
_PICK: Mapping[str, Shape] = {"pick": {"card": str}}
_REACTIONS: Mapping[str, Shape] = {
    "react": {"adrenaline": bool, "cool": int, "slipstream": bool, "discard": list[str]},
    "accelerate": {"adrenaline": bool, "cool": int},
}

_illegal_shift = partial(IllegalAction, code="illegal_shift")
_no_turbo = partial(IllegalAction, code="no_turbo")
_not_in_hand = partial(IllegalAction, code="not_in_hand")
_wrong_card_count = partial(IllegalAction, code="wrong_card_count")
_cannot_cool = partial(IllegalAction, code="cannot_cool")
_cannot_slipstream = partial(IllegalAction, code="cannot_slipstream")
_cannot_discard = partial(IllegalAction, code="cannot_discard")


def check_pick(draft: Draft, action: Action) -> Action:
    read_type(action, _PICK, "Pick an upgrade")
    if action["card"] not in draft.market:
        message = "Pick one of the cards that are still laid out. {found} is not among them."
        raise IllegalAction(message, "cannot_pick", found=f"{action['card']!r:.40}")
    return action.copy()


def check_plan(race: Race, seat: int, action: Action) -> Action:
    read_type(action, _AUTO_END_PLAN if "auto_end" in action else _PLAN, "Choose a gear and cards")
    rules, car = rule_set_of(race), race.cars[seat]
    gear, cards = action["gear"], sorted(action["cards"])
    _check_shift(rules, car, gear)
    check_in_hand(cards, car.hand)
    if len(cards) != gear or effect_of(tuple(cards)).stalls:
        _check_unfilled_gear(rules, car, cards, gear)
    plan = {"type": "plan", "gear": gear, "cards": cards}
    return {**plan, "auto_end": True} if action.get("auto_end") else plan


def check_reaction(options: TurnOptions, action: Action) -> Action:
    kind = read_type(action, _REACTIONS, "Finish your turn")
    adrenaline, cool = action["adrenaline"], action["cool"]
    if options.turn.accelerated and (kind == "accelerate" or adrenaline or cool):
        raise IllegalAction(
            "You may accelerate once a round, and adrenaline and cooling come before it.",
            "already_accelerated",
        )
    if adrenaline and not options.has_adrenaline:
        raise IllegalAction("Adrenaline is for whoever moves last in the round.", "no_adrenaline")
    if cool:
        _check_cooling(options, adrenaline, cool)
    if kind == "accelerate":
        if not options.can_accelerate(cool):
            refuse_acceleration(options.rules)
        return {"type": kind, "adrenaline": adrenaline, "cool": cool}
    end = options.place(adrenaline)
    if action["slipstream"]:
        end = _check_slipstream(options, end)
    if cards := sorted(action["discard"]):
        move = options.move_to(end, adrenaline)
        if tuple(cards) not in distinct_subsets(options.discardable(move, cool)):
            _refuse_discard(options, cards, move, cool)
    return {**action, "discard": cards}


def refuse_acceleration(rules: RuleSet) -> NoReturn:
    message = "Accelerating costs a Turbo, and your {pile} has none."
    raise _no_turbo(message, reason="accelerate", pile=rules.turbo_source)


def _check_shift(rules: RuleSet, car: Car, gear: int) -> None:
    if gear not in GEARS:
        raise _illegal_shift("The gears are 1 to 4.", reason="no_such_gear")
    cost = SHIFT_COSTS[car.gear].get(gear)
    if cost is None:
        message = "You may shift one gear, or two for a Turbo, but not from {old} to {new}."
        raise _illegal_shift(message, reason="too_far", old=car.gear, new=gear)
    if cost and cost > rules.turbo(car):
        message = "Shifting two gears costs a Turbo, and your {pile} has none."
        raise _no_turbo(message, reason="shift", pile=rules.turbo_source)


def check_known(card: CardId) -> None:
    if card not in CARDS:
        message = (
            "There is no card {found}: they are '0' to '5', 'stress' and 'turbo', and upgrades."
        )
        raise _not_in_hand(message, reason="unknown_card", found=f"{card!r:.40}")


def check_in_hand(cards: Sequence[CardId], hand: Sequence[CardId]) -> None:
    for card in cards:
        if cards.count(card) > (held := hand.count(card)):
            check_known(card)
            amount = "{held}" if held else "none"
            message = "Cards come from your hand, which holds " + amount + " of {card!r}."
            raise _not_in_hand(message, reason="too_few", card=card, held=held)


def _check_unfilled_gear(rules: RuleSet, car: Car, cards: Sequence[CardId], gear: int) -> None:
    """Accept cards that do not fill the gear only from a hand that cannot fill it."""
    required = None
    if len(playable(car.hand)) < gear:
        required = short_hand_cards(rules, car, gear)
        if required is None:
            raise _wrong_card_count(
                "You have too few cards for gear {gear}, and must take a gear that you can fill.",
                reason="must_fill",
                gear=gear,
            )
    if tuple(cards) == required:
        return
    if required and effect_of(required).stalls:
        raise _wrong_card_count(
            "With too few cards for gear {gear}, lay all your speed and Stress cards, "
            "padded with Turbo.",
            reason="pad_with_turbo",
            gear=gear,
        )
    if effect_of(tuple(cards)).stalls:
        raise IllegalAction("Turbo has no speed, and cannot be laid.", "turbo_laid")
    if required is None:
        message = "Lay as many cards as the gear: {gear}, not {count}."
        raise _wrong_card_count(message, reason="not_the_gear", gear=gear, count=len(cards))
    message = "With too few cards for gear {gear}, lay all your speed and Stress cards."
    raise _wrong_card_count(message, reason="lay_all", gear=gear)


def _check_cooling(options: TurnOptions, adrenaline: bool, cool: int) -> None:
    points = options.cooldown_points(adrenaline)
    if points < cool <= options.cooldown_points(adrenaline=False):
        message = "Adrenaline gives +1 speed or a cooldown point, not both."
        raise _cannot_cool(message, reason="not_both")
    check_cooling_points(options, cool, points)


def check_cooling_points(options: MovingCar, cool: int, points: int) -> None:
    rules = options.rules
    if cool < 0:
        raise _cannot_cool("You cannot cool fewer than 0 Turbo.", reason="negative")
    if cool > points:
        message = "Each Turbo cooled takes a point, and in gear {gear} you have {points}."
        raise _cannot_cool(message, reason="too_few_points", gear=options.car.gear, points=points)
    if cool > (held := rules.coolable(options.car)):
        message = "Cooling takes Turbo from your {pile}, which holds {held}."
        raise _cannot_cool(message, reason="too_few_turbo", pile=rules.cooling_source, held=held)


def _check_slipstream(options: TurnOptions, start: Place) -> Place:
    if end := options.slipstream(start):
        return end
    check_tow(options, start)
    reason, message = options.rules.slipstream_blocked
    raise _cannot_slipstream(message, reason=reason)


def check_tow(options: MovingCar, start: Place) -> None:
    if not is_next_to_rival(options.race, options.seat, start[0]):
        message = "To slipstream you must be beside another car or directly behind one."
        raise _cannot_slipstream(message, reason="no_car")


def check_not_locked(rules: RuleSet, cards: Sequence[CardId]) -> None:
    for card in rules.locked:
        if card in cards:
            message = f"{card.title()} may not be discarded."
            raise _cannot_discard(message, reason="locked", card=card)


def refuse_finishing_discard() -> NoReturn:
    message = "A car that finishes leaves the track, and discards nothing."
    raise _cannot_discard(message, reason="finishing")


def _refuse_discard(
    options: TurnOptions, cards: Sequence[CardId], move: Move, cool: int
) -> NoReturn:
    check_not_locked(options.rules, cards)
    check_in_hand([card for card in cards if card != TURBO], options.car.hand)
    if options.finishes(move, cool):
        refuse_finishing_discard()
    if cool and TURBO in cards:
        message = "Do not cool Turbo and discard Turbo at once: cooling fewer comes to the same."
        raise _cannot_discard(message, reason="cooled")
    left, _ = pay_or_spin(move, options.turbo + cool)
    message = "Discarding comes after the corner check, when you will hold {left} Turbo."
    raise _cannot_discard(message, reason="spent", left=left)
