"""Carrying out a turn's small actions. The turn lasts for as long as `race.turn` is set."""

from collections.abc import Callable, Mapping

from engines.dynamic_racing import steps
from engines.dynamic_racing.cards import CARDS, STRESS, Cards, effect_of, remove
from engines.dynamic_racing.piles import discard_from_deck
from engines.dynamic_racing.reactions import cooldown_points
from engines.dynamic_racing.rule_sets import rule_set_of
from engines.dynamic_racing.state import Progress, Race, Turn
from engines.dynamic_racing.stepwise.laying import settle_costs
from engines.dynamic_racing.stepwise.options import StepOptions, auto_end_applies, end_turn
from engines.game import Action, Event


def begin(race: Race, seat: int, events: list[Event]) -> None:
    """Reveal the seat's cards, and play on until the driver must decide or the turn is over."""
    car = race.cars[seat]
    if effect_of(car.laid).stalls:
        steps.stall(race, seat, events)
        _forget_top_cards(race, seat, len(events[-1]["cards"]))
        return
    race.turn = turn = _reveal(race, seat, events)
    if race.phase == "steps":
        _end_automatically(race, turn, events)


def play(race: Race, turn: Turn, action: Action, events: list[Event]) -> None:
    kind = action["type"]
    if kind == "adrenaline" or action.get("adrenaline"):
        StepOptions(race, turn).progress.adrenaline = True
        steps.take_adrenaline(race, turn, events)
    if kind != "adrenaline":
        options = StepOptions(race, turn)
        options.progress.reacted |= kind not in ("speed", "discard", "refresh")
        _STEPS[kind](options, action, events)


def _reveal(race: Race, seat: int, events: list[Event]) -> Turn:
    """Step 3: pay for the cards, draw, and move unless there are several speeds to choose from."""
    car, rules = race.cars[seat], rule_set_of(race)
    event: Event = {"type": "reveal", "seat": seat, "cards": [*car.laid]}
    car.laid, unpaid, laid = settle_costs(car.laid, rules.turbo(car))
    rules.spend(car, laid.cost)
    car.discard += unpaid
    draws, gain = steps.draw_for_stress(race, seat, laid.draws, events)
    _forget_top_cards(race, seat, sum(map(len, draws)))
    speed = laid.speed + gain
    speeds = tuple(speed + extra for extra in laid.extra_speeds) if laid.extra_speeds[1:] else ()
    turn = Turn(seat, car.position, speed, progress=Progress(speeds, laid.draws))
    event |= {"spent": laid.cost, "unpaid": [*unpaid], "draws": draws}
    event |= {"speed": speed, "speeds": [*speeds]}
    events.append(steps.move(race, seat, 0 if speeds else speed, event))
    return turn


def _choose_speed(options: StepOptions, action: Action, events: list[Event]) -> None:
    race, turn = options.race, options.turn
    options.progress.speeds, turn.speed = (), action["speed"]
    event = {"type": "speed", "seat": turn.seat, "speed": turn.speed}
    events.append(steps.move(race, turn.seat, turn.speed, event))
    _end_automatically(race, turn, events)


def _end_automatically(race: Race, turn: Turn, events: list[Event]) -> None:
    car = race.cars[turn.seat]
    auto_end, car.auto_end = car.auto_end, False
    if auto_end and auto_end_applies(StepOptions(race, turn)):
        play(race, turn, end_turn(), events)


def _cool(options: StepOptions, action: Action, events: list[Event]) -> None:
    """Cool all that can be cooled; or the action's `count`, and give up the rest."""
    car, progress, here = options.car, options.progress, options.project()
    count = action.get("count", here.most_cooling())
    from_sector, own = here.cooling_points(count)
    beside_adrenaline = cooldown_points(car.gear, options.laid, False) - progress.cooled
    progress.sector_cooled |= bool(from_sector)
    progress.cooled += own
    if count:
        options.rules.cool(car, count)
        car.hand.sort()
        extra = 0 <= beside_adrenaline < count - from_sector
        events.append({"type": "cool", "seat": options.seat, "count": count, "adrenaline": extra})


def _calm(options: StepOptions, action: Action, events: list[Event]) -> None:
    """Like `_cool`, for Stress."""
    count = action.get("count", options.most_calming())
    options.progress.calmed = options.laid.calm
    if count:
        remove([STRESS] * count, options.car.hand)
        options.car.discard += [STRESS] * count
        events.append({"type": "calm", "seat": options.seat, "count": count})


def _accelerate(options: StepOptions, action: Action, events: list[Event]) -> None:
    _cool(options, action, events)
    cost = options.project().acceleration_cost()
    steps.accelerate(options.race, options.turn, cost, events)
    events[-1]["spent"] = cost
    options.progress.draws += 1
    _forget_top_cards(options.race, options.seat, len(events[-1]["draw"]))


def _play_direct(options: StepOptions, action: Action, events: list[Event]) -> None:
    _cool(options, action, events)
    car, card = options.car, CARDS[action["card"]].effect
    car.hand.remove(action["card"])
    car.laid += (action["card"],)
    options.rules.spend(car, card.cost)
    events.append({**_gain_speed(options, action, card.speed), "spent": card.cost})


def _surge(options: StepOptions, action: Action, events: list[Event]) -> None:
    _cool(options, action, events)
    options.progress.surged += (action["card"],)
    events.append(_gain_speed(options, action, options.progress.draws))


def _gain_speed(options: StepOptions, action: Action, gain: int) -> Event:
    turn = options.turn
    turn.speed += gain
    event = {"type": action["type"], "seat": turn.seat, "card": action["card"]}
    return steps.move(options.race, turn.seat, gain, {**event, "gain": gain, "speed": turn.speed})


def _scrap(options: StepOptions, action: Action, events: list[Event]) -> None:
    if owed := options.scrap_owed():
        options.progress.scrapped += owed
        count = discard_from_deck(options.race, options.seat, owed, events)
        _forget_top_cards(options.race, options.seat, count)
        events.append({"type": "scrap", "seat": options.seat, "count": count})


def _salvage(options: StepOptions, action: Action, events: list[Event]) -> None:
    race, car = options.race, options.car
    options.progress.salvaged += 1
    car.discard.remove(action["card"])
    car.deck.append(action["card"])
    race.rng.shuffle(car.deck)
    _forget_top_cards(race, options.seat, len(car.deck))
    events.append({"type": "salvage", "seat": options.seat})


def _set_aside_discard(options: StepOptions, action: Action, events: list[Event]) -> None:
    options.progress.discard += (action["card"],)


def _set_aside_refresh(options: StepOptions, action: Action, events: list[Event]) -> None:
    options.progress.refresh += (action["card"],)


def _end_turn(options: StepOptions, action: Action, events: list[Event]) -> None:
    """What is left of step 5, and steps 6 to 8."""
    race, turn, seat = options.race, options.turn, options.seat
    ending = options.project().ending(action["slipstream"])
    set_aside, _ = options.discards(ending)
    finishes = options.crosses_line(ending)
    for step in _cool, _calm, _scrap:
        step(options, action, events)
    if ending.slipstream:
        steps.slipstream(race, turn, ending.slipstream, events)
    steps.check_corners(race, turn, events)
    if finishes:
        steps.cross_finish_line(race, seat)
    else:
        _refresh(race, seat, (*options.progress.refresh, *action.get("refresh", ())), events)
        steps.discard_and_draw(race, seat, sorted(set_aside + action.get("discard", [])), events)
        _forget_top_cards(race, seat, len(events[-1]["cards"]))
    race.turn = None


def _refresh(race: Race, seat: int, cards: Cards, events: list[Event]) -> None:
    if cards and race.garage:
        car, laid = race.cars[seat], [*race.cars[seat].laid]
        remove(cards, laid)
        car.laid = tuple(laid)
        car.deck += cards
        race.garage.refreshed[seat] += cards
        events.append({"type": "refresh", "seat": seat, "cards": [*cards]})


def _forget_top_cards(race: Race, seat: int, count: int) -> None:
    """This many cards at the top of the deck are drawn or shuffled, refreshed ones among them."""
    if count and race.garage:
        race.garage.refreshed[seat] = race.garage.refreshed[seat][:-count]


_STEPS: Mapping[str, Callable[[StepOptions, Action, list[Event]], None]] = {
    "speed": _choose_speed,
    "cool": _cool,
    "calm": _calm,
    "accelerate": _accelerate,
    "direct": _play_direct,
    "surge": _surge,
    "scrap": _scrap,
    "salvage": _salvage,
    "discard": _set_aside_discard,
    "refresh": _set_aside_refresh,
    "end_turn": _end_turn,
}
