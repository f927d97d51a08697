"""Racing to the end in the head: a guess at the hidden cards, played by simple habits."""

from dataclasses import dataclass

from engines.rng import Rng
from engines.top_race.bots.judgement import Weights
from engines.top_race.bots.knowledge import Knowledge
from engines.top_race.cards import CARS, WILD, Card
from engines.top_race.field import Field
from engines.top_race.race import wild_cars


@dataclass(frozen=True, slots=True)
class Driver:
    """An imagined player: which cars it wants ahead, and its cards in the order it will play."""

    wishes: Weights
    cards: list[Card]

    @classmethod
    def holding(cls, cards: list[Card], wishes: Weights) -> "Driver":
        best = max(wishes.values())
        worth = {**wishes, WILD: best}

        def appeal(card: Card) -> float:
            total = 0.0
            for car, steps in card.lines:
                total += worth[car] * steps
            return total

        return cls(wishes, sorted(cards, key=appeal, reverse=True))


def wishing_for(cars: list[str]) -> Weights:
    """The wishes of somebody who backs these cars against the rest."""
    return {car: cars.count(car) - len(cars) / len(CARS) for car in CARS}


def guess_hands(known: Knowledge, rng: Rng) -> list[list[Card]]:
    """The seat's own hand, and for the others a deal of the cards that it has not seen."""
    pile = known.unseen.copy()
    rng.shuffle(pile)
    hands = []
    for seat, size in enumerate(known.view["hands"]):
        if seat == known.seat:
            hands.append(known.hand)
        else:
            hands.append(pile[:size])
            del pile[:size]
    return hands


def race_on(field: Field, drivers: list[Driver], turn: int) -> list[str]:
    """Play all the cards, starting with `turn`, and return the cars by place."""
    seated = drivers[turn:] + drivers[:turn]
    for round_number in range(len(seated[0].cards)):
        for driver in seated:
            # The last car's place is settled, and so is everything once the cards run out.
            if len(field.spaces) <= 1 or round_number == len(driver.cards):
                return field.order()
            play_card(field, driver.cards[round_number], driver.wishes)
    return field.order()


def play_card(field: Field, card: Card, wishes: Weights, first_line: int = 0) -> None:
    if card.pair:
        _play_special(field, card, wishes)
        return
    for car, steps in card.lines[first_line:]:
        if car == WILD:
            car = max(wild_cars(field, card), key=wishes.__getitem__, default=WILD)
        if field.can_move(car):
            drive(field, car, steps, wishes)


def drive(field: Field, car: str, steps: int, wishes: Weights) -> None:
    """To the foremost destination if the car is wished well, or else to the hindmost."""
    field.put(car, field.destinations(car, steps)[0 if wishes[car] > 0 else -1])
    if field.off:
        field.rejoin()


def _play_special(field: Field, card: Card, wishes: Weights) -> None:
    pair = field.leader_and_trailer(card.pair)
    if pair is None:
        return
    leader, trailer = pair
    spaces = field.catch_up_spaces(*pair) if wishes[leader] + wishes[trailer] > 0 else ()
    if spaces:
        field.put(trailer, spaces[0])
    else:
        field.off.append(leader)
    field.rejoin()
