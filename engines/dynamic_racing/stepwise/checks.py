"""Validating a small action, and refusing it with the rule that it breaks."""

from collections.abc import Mapping, Sequence
from functools import partial

from engines.actions import Shape, read_type
from engines.dynamic_racing.cards import STRESS, TURBO, CardId, without
from engines.dynamic_racing.checks import (
    check_cooling_points,
    check_in_hand,
    check_known,
    check_not_locked,
    check_tow,
    refuse_acceleration,
    refuse_finishing_discard,
)
from engines.dynamic_racing.reactions import adrenaline_seats
from engines.dynamic_racing.stepwise.options import StepOptions
from engines.dynamic_racing.stepwise.projection import Projection, cools_after_accelerating
from engines.dynamic_racing.upgrades import UPGRADES
from engines.errors import IllegalAction
from engines.game import Action

_SPEED: Mapping[str, Shape] = {"speed": {"speed": int}}
_STEPS: Mapping[str, Shape] = {
    "end_turn": {"adrenaline": bool, "slipstream": int},
    "adrenaline": {},
    "accelerate": {"adrenaline": bool},
    "direct": {"adrenaline": bool, "card": str},
    "surge": {"adrenaline": bool, "card": str},
    "cool": {"count": int},
    "calm": {"count": int},
    "scrap": {},
    "salvage": {"card": str},
    "discard": {"card": str},
    "refresh": {"card": str},
}
_OPTIONAL_LISTS = ("discard", "refresh")
"""The fields that `end_turn` may add."""

_no_adrenaline = partial(IllegalAction, code="no_adrenaline")
_cannot_use = partial(IllegalAction, code="cannot_use")
_cannot_cool = partial(IllegalAction, code="cannot_cool")
_cannot_slipstream = partial(IllegalAction, code="cannot_slipstream")


def check_step(options: StepOptions, action: Action) -> Action:
    if options.progress.speeds:
        return _check_speed(options.progress.speeds, action)
    lists = {name: list[str] for name in _OPTIONAL_LISTS if name in action}
    shapes = {**_STEPS, "end_turn": {**_STEPS["end_turn"], **lists}} if lists else _STEPS
    kind = read_type(action, shapes, "Finish your turn")
    adrenaline = action.get("adrenaline", False)
    if adrenaline or kind == "adrenaline":
        _check_adrenaline(options)
    here = options.project(adrenaline)
    if kind == "end_turn":
        return _check_end_turn(options, here, action)
    _check_small_step(options, here, action)
    return action.copy()


def _check_small_step(options: StepOptions, here: Projection, action: Action) -> None:
    if "card" in action:
        check_known(action["card"])
    match action["type"]:
        case "accelerate":
            _check_accelerate(options, here)
        case "direct":
            _check_direct(options, here, action["card"])
        case "surge":
            _check_surge(options, action["card"])
        case "cool":
            _check_cool(options, here, action["count"])
        case "calm":
            _check_calm(options, action["count"])
        case "scrap":
            _check_symbol("Scrap", options.laid.scrap, options.scrap_owed())
        case "salvage":
            _check_salvage(options, action["card"])
        case "discard":
            _check_discard(options, [action["card"]], options.discardable(options.turbo))
        case "refresh":
            _check_refresh(options, [action["card"]])


def _check_speed(speeds: Sequence[int], action: Action) -> Action:
    read_type(action, _SPEED, "Choose your speed")
    if action["speed"] not in speeds:
        message = "Your cards allow one of these speeds: {speeds}."
        raise IllegalAction(message, "no_such_speed", speeds=", ".join(map(str, speeds)))
    return action.copy()


def _check_adrenaline(options: StepOptions) -> None:
    if options.seat not in adrenaline_seats(options.race):
        raise _no_adrenaline("Adrenaline is for whoever moves last in the round.")
    if not options.has_adrenaline:
        message = "Adrenaline's +1 is taken once, and before any other step."
        raise _no_adrenaline(message, reason="too_late")


def _check_symbol(symbol: str, in_play: int, left: int) -> None:
    if not in_play:
        message = "{symbol} must be on a card that you have in play."
        raise IllegalAction(message, "no_symbol", symbol=symbol)
    if left <= 0:
        message = "Each {symbol} is used once a turn, and yours is used up."
        raise IllegalAction(message, "symbol_used", symbol=symbol)


def _check_accelerate(options: StepOptions, here: Projection) -> None:
    if options.turn.accelerated:
        raise IllegalAction("You may accelerate once a round.", "already_accelerated")
    if not here.can_pay(here.acceleration_cost()):
        refuse_acceleration(options.rules)


def _check_direct(options: StepOptions, here: Projection, card: CardId) -> None:
    if card not in UPGRADES or not UPGRADES[card].direct:
        message = "Only a card with {symbol} may be played after the reveal."
        raise IllegalAction(message, "no_symbol", symbol="Direct")
    if card in options.car.laid and card not in options.car.hand:
        message = "{symbol} plays a card from your hand, and this one is already in play."
        raise IllegalAction(message, "symbol_used", symbol="Direct")
    check_in_hand([card], options.car.hand)
    if not here.can_pay(cost := UPGRADES[card].cost):
        message = "A Direct card's cost is paid at once, and your {pile} has not {cost} Turbo."
        pile = options.rules.turbo_source
        raise IllegalAction(message, "no_turbo", reason="direct", pile=pile, cost=cost)


def _check_surge(options: StepOptions, card: CardId) -> None:
    _check_symbol("Surge", options.laid.surge_cards.count(card), options.surge_cards().count(card))
    if not options.progress.draws:
        message = "Surge counts this turn's draws for speed, and you have made none."
        raise _cannot_use(message, reason="no_draws")


def _check_cool(options: StepOptions, here: Projection, count: int) -> None:
    if here.sector.no_cooling:
        raise _cannot_cool("There is no cooling in this sector.", reason="sector")
    if options.turn.accelerated and not cools_after_accelerating(options.race):
        raise IllegalAction("Cooling comes before accelerating.", "already_accelerated")
    # Cooling none gives up a point, so it needs one as well.
    check_cooling_points(options, count or 1, here.cooldown_points())


def _check_calm(options: StepOptions, count: int) -> None:
    _check_symbol("Calm", options.laid.calm, options.laid.calm - options.progress.calmed)
    if STRESS not in options.car.hand:
        raise _cannot_use(
            "Calm discards Stress from your hand, which has none.", reason="no_stress"
        )
    most = options.most_calming()
    if not 0 <= count <= most:
        message = "Your Calm and your hand allow from 0 to {most} Stress."
        raise _cannot_use(message, reason="count", most=most)


def _check_salvage(options: StepOptions, card: CardId) -> None:
    _check_symbol("Salvage", options.laid.salvage, options.salvage_left())
    if card not in options.car.discard:
        message = "Salvage takes a card of your discard pile, which has no {card!r}."
        raise _cannot_use(message, reason="not_discarded", card=card)


def _check_refresh(options: StepOptions, cards: Sequence[CardId]) -> None:
    for card in cards:
        left = options.refresh_cards().count(card) - cards.count(card) + 1
        _check_symbol("Refresh", options.laid.refresh_cards.count(card), left)


def _check_discard(options: StepOptions, cards: Sequence[CardId], allowed: list[CardId]) -> None:
    """`allowed` has all that may go, the cards already set aside among them."""
    check_not_locked(options.rules, cards)
    allowed = without(allowed, options.progress.discard)
    check_in_hand([card for card in cards if card != TURBO], allowed)
    if cards.count(TURBO) > (left := allowed.count(TURBO)):
        message = "You have {left} Turbo left to discard."
        raise IllegalAction(message, "cannot_discard", reason="spent", left=left)


def _check_end_turn(options: StepOptions, here: Projection, action: Action) -> Action:
    if length := action["slipstream"]:
        _check_slipstream(options, here, length)
    lists = {name: sorted(action[name]) for name in _OPTIONAL_LISTS if action.get(name)}
    if lists:
        ending = here.ending(length)
        if options.crosses_line(ending):
            refuse_finishing_discard()
        set_aside, others = options.discards(ending)
        _check_discard(options, lists.get("discard", []), set_aside + others)
        _check_refresh(options, lists.get("refresh", []))
    return {"type": "end_turn", "adrenaline": action["adrenaline"], "slipstream": length, **lists}


def _check_slipstream(options: StepOptions, here: Projection, length: int) -> None:
    if length in here.slipstreams():
        return
    if here.sector.no_slipstream:
        raise _cannot_slipstream("No slipstream starts in this sector.", reason="sector")
    check_tow(options, here.place)
    if length not in (lengths := here.slipstream_lengths()):
        message = "A bonus counts in full or not at all, so your slipstream may be {lengths} long."
        raise _cannot_slipstream(message, reason="length", lengths=" or ".join(map(str, lengths)))
    reason, _ = options.rules.slipstream_blocked
    message = "A slipstream needs room where it ends, and one of {spaces} spaces has none."
    raise _cannot_slipstream(message, reason=reason, spaces=length)
