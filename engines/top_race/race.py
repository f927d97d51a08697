"""Playing a card and moving the cars on its lines."""

from engines.actions import Shape, read_type
from engines.errors import IllegalAction
from engines.game import Action, Event
from engines.top_race.cards import CARS, DECK, WILD, Card, Line, check_car
from engines.top_race.field import Field
from engines.top_race.state import State

_PLAY: dict[str, Shape] = {"play": {"card": int}}
_WILD: dict[str, Shape] = {"wild": {"car": str}}
_MOVE: dict[str, Shape] = {"move": {"to": int}}


def card_in_play(state: State) -> Card:
    assert state.card is not None
    return DECK[state.card]


def line_in_play(state: State) -> Line:
    """The line being resolved, with a wild's car filled in once it is named."""
    assert state.card is not None
    line = DECK[state.card].lines[state.line]
    return Line(state.wild, line.steps) if state.wild and line.car == WILD else line


def wild_cars(field: Field, card: Card) -> list[str]:
    """The cars that the card's wild line may name."""
    on_card = [car for car, _ in card.lines]
    return [car for car in CARS if car not in on_card and field.can_move(car)]


def play_actions(state: State, seat: int) -> list[Action]:
    return [{"type": "play", "card": card} for card in state.hands[seat]]


def check_play(state: State, seat: int, action: Action) -> Action:
    read_type(action, _PLAY, "Play a card")
    if action["card"] not in state.hands[seat]:
        raise IllegalAction("That card is not in your hand.", reason="card_not_in_hand")
    return {"type": "play", "card": action["card"]}


def play(state: State, seat: int, action: Action, events: list[Event]) -> None:
    card = DECK[action["card"]]
    state.hands[seat].remove(card.id)
    state.played[seat].append(card.id)
    state.card = card.id
    events.append({"type": "card", "seat": seat, "card": card.face()})


def wild_actions(state: State, seat: int) -> list[Action]:
    return [{"type": "wild", "car": car} for car in wild_cars(state.field, card_in_play(state))]


def check_wild(state: State, seat: int, action: Action) -> Action:
    read_type(action, _WILD, "Name a car for the wild line")
    car = action["car"]
    check_car(car)
    if car in state.field.home:
        raise IllegalAction(
            "The {car} car has finished, so a wild cannot name it.",
            reason="wild_car_finished",
            car=car,
        )
    if car in state.field.off:
        raise IllegalAction(
            "The {car} car is off the road, so a wild cannot name it.",
            reason="wild_car_off",
            car=car,
        )
    if car not in wild_cars(state.field, card_in_play(state)):
        raise IllegalAction(
            "The {car} car is already on this card, so its wild cannot name it.",
            reason="wild_car_on_card",
            car=car,
        )
    return {"type": "wild", "car": car}


def name_wild(state: State, seat: int, action: Action, events: list[Event]) -> None:
    state.wild = action["car"]
    events.append({"type": "wild", "seat": seat, "car": state.wild})


def move_actions(state: State, seat: int) -> list[Action]:
    car, steps = line_in_play(state)
    return [{"type": "move", "to": end} for end in state.field.destinations(car, steps)]


def check_move(state: State, seat: int, action: Action) -> Action:
    read_type(action, _MOVE, "Choose where the car goes")
    car, steps = line_in_play(state)
    ends = state.field.destinations(car, steps)
    if action["to"] not in ends:
        raise IllegalAction(
            "The {car} car must use as much of its {steps} as the road allows, "
            "which takes it to one of the spaces {spaces}.",
            reason="not_a_destination",
            car=car,
            steps=steps,
            spaces=", ".join(map(str, sorted(ends))),
        )
    return {"type": "move", "to": action["to"]}


def move(state: State, seat: int, action: Action, events: list[Event]) -> None:
    _move_car(state, line_in_play(state), action["to"], events)


def resolve_lines(state: State, events: list[Event]) -> bool:
    """Resolve the card's remaining lines. Return False if one needs the player's choice."""
    card, field = card_in_play(state), state.field
    while state.line < len(card.lines) and field.spaces:
        line = line_in_play(state)
        if line.car == WILD and (cars := wild_cars(field, card)):
            if len(cars) > 1:
                state.phase = "wild"
                return False
            name_wild(state, state.turn, {"car": cars[0]}, events)
        elif field.can_move(line.car):
            ends = field.destinations(line.car, line.steps)
            if len(ends) > 1:
                state.phase = "move"
                return False
            _move_car(state, line, ends[0], events)
        else:
            _skip_line(state, line, events)
    return True


def arrive(state: State, car: str, end: int, events: list[Event]) -> None:
    """Put a car on its destination, then handle section lines, the finish and cars that rejoin."""
    field = state.field
    field.put(car, end)
    sector = field.road.sector[end]
    while state.sections < sector:
        state.sections += 1
        events.append({"type": "section", "car": car, "number": state.sections})
    if car in field.home:
        events.append({"type": "finish", "car": car, "place": len(field.home)})
    if field.off:
        rejoin(field, events)


def rejoin(field: Field, events: list[Event]) -> None:
    for car in field.rejoin():
        events.append({"type": "rejoin", "car": car, "to": field.spaces[car]})


def _move_car(state: State, line: Line, end: int, events: list[Event]) -> None:
    field = state.field
    car, steps = line
    road = field.road
    path = road.path(field.reach(car, steps), end)
    events.append(
        {
            "type": "move",
            "car": car,
            "steps": steps,
            "from": field.spaces[car],
            "path": path,
            "lost": 0 if end == road.finish else steps - len(path),
        }
    )
    arrive(state, car, end, events)
    state.line += 1


def _skip_line(state: State, line: Line, events: list[Event]) -> None:
    reason = "no_car" if line.car == WILD else "home" if line.car in state.field.home else "off"
    events.append({"type": "skip", "car": line.car, "steps": line.steps, "reason": reason})
    state.line += 1
