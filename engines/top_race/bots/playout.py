"""Racing on in the head: a guess at the hidden cards, played by simple habits."""

from dataclasses import dataclass

from engines.game import Action
from engines.rng import Rng
from engines.top_race.bots.judgement import Weights, standing
from engines.top_race.bots.knowledge import Knowledge
from engines.top_race.cards import CARS, DECK, WILD, Card
from engines.top_race.field import Field
from engines.top_race.race import wild_cars

_LONGEST_LINE = 10
# What a step on a card is worth against one driven, if its holder wishes the car well, or not.
_STEP_WITH_FRIEND = 0.6
_STEP_WITH_RIVAL = 0.35
_SPECIAL_STEPS = 4


@dataclass(slots=True)
class Playout:
    field: Field
    hands: list[list[Card]]
    """A hand is replaced, never changed, so copies share them."""
    wishes: list[Weights]
    """For each seat, what a step by each car is worth to it."""

    @classmethod
    def guess(cls, known: Knowledge, wishes: list[Weights], rng: Rng) -> "Playout":
        """The position as it is, with the cards that the seat has not seen dealt to the others."""
        pile = known.unseen.copy()
        rng.shuffle(pile)
        hands = [
            known.hand if seat == known.seat else [pile.pop() for _ in range(size)]
            for seat, size in enumerate(known.view["hands"])
        ]
        return cls(known.field.copy(), hands, wishes)

    def copy(self) -> "Playout":
        return Playout(self.field.copy(), self.hands.copy(), self.wishes)

    def finish_turn(self, known: Knowledge, action: Action) -> None:
        """Carry out the seat's action, and the rest of its card by habit."""
        field, wishes = self.field, self.wishes[known.seat]
        kind, line = action["type"], known.view["line"]
        if kind == "play":
            self._play(known.seat, DECK[action["card"]])
        elif kind == "wild":
            self._drive(action["car"], known.card.lines[line].steps, wishes)
        elif kind == "move":
            field.put(known.moving_car, action["to"])
        elif kind == "force_off":
            field.off.append(known.pair[0])
        else:
            field.put(known.pair[1], action["to"])
        field.rejoin()
        if line is not None:
            self._resolve(known.card, line + 1, wishes)

    def play_on(self, turn: int, cards: int) -> None:
        """Play this many cards, starting with the seat `turn`, unless the race is settled first."""
        for number in range(cards):
            seat = (turn + number) % len(self.hands)
            if len(self.field.spaces) <= 1 or not self.hands[seat]:
                return
            self._play(seat, self._favourite_card(seat))

    def prospects(self) -> Weights:
        """As `judgement.prospects`, but knowing who holds which card."""
        outlook = {car: standing(self.field, car) for car in self.field.spaces}
        for hand, wishes in zip(self.hands, self.wishes, strict=True):
            favourite = max(outlook, key=wishes.__getitem__, default=WILD)
            for card in hand:
                for car, steps in card.lines:
                    if car == WILD:
                        car = favourite
                    if car in outlook:
                        friend = wishes[car] > 0
                        outlook[car] += steps * (_STEP_WITH_FRIEND if friend else _STEP_WITH_RIVAL)
        return outlook

    def _favourite_card(self, seat: int) -> Card:
        """The card that does most for the seat, judging each line as though it were the first."""
        field, wishes = self.field, self.wishes[seat]
        taken, lost_steps = field.taken(), field.road.lost_steps
        room = dict.fromkeys(CARS, 0)
        for car, space in field.spaces.items():
            if car not in field.off:
                room[car] = _LONGEST_LINE - lost_steps(space, _LONGEST_LINE, taken)
        worth = {car: wishes[car] if car in field.spaces else 0.0 for car in CARS}
        worth[WILD], room[WILD] = max(worth.values()), _LONGEST_LINE

        def appeal(card: Card) -> float:
            total = self._best_effect(card, wishes)[0] if card.pair else 0.0
            for car, steps in card.lines:
                total += worth[car] * (steps if steps <= room[car] else 2 * room[car] - steps)
            return total

        return max(self.hands[seat], key=appeal)

    def _best_effect(self, card: Card, wishes: Weights) -> tuple[float, bool]:
        """What a special card is worth, and whether that is by catching up."""
        field = self.field
        pair = field.leader_and_trailer(card.pair)
        if pair is None:
            return 0.0, False
        leader, trailer = pair
        lead = standing(field, leader) - standing(field, trailer)
        return max(
            (-wishes[leader] * (lead + _SPECIAL_STEPS), False), (wishes[trailer] * lead, True)
        )

    def _play(self, seat: int, card: Card) -> None:
        field, wishes = self.field, self.wishes[seat]
        self.hands[seat] = [other for other in self.hands[seat] if other is not card]
        if not card.pair:
            self._resolve(card, 0, wishes)
        elif pair := field.leader_and_trailer(card.pair):
            spaces = field.catch_up_spaces(*pair) if self._best_effect(card, wishes)[1] else ()
            if spaces:
                field.put(pair[1], spaces[0])
            else:
                field.off.append(pair[0])
            field.rejoin()

    def _resolve(self, card: Card, first_line: int, wishes: Weights) -> None:
        field = self.field
        for car, steps in card.lines[first_line:]:
            if car == WILD:
                car = max(wild_cars(field, card), key=wishes.__getitem__, default=WILD)
            if field.can_move(car):
                self._drive(car, steps, wishes)

    def _drive(self, car: str, steps: int, wishes: Weights) -> None:
        """To the foremost destination if the car is wished well, or else to the hindmost."""
        field = self.field
        field.put(car, field.destinations(car, steps)[0 if wishes[car] > 0 else -1])
        if field.off:
            field.rejoin()
