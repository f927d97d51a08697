"""Racing on in the head, with every card known and every seat playing by habit."""

from dataclasses import dataclass

from engines.top_race.bots.appraisal import VERGE_STEPS
from engines.top_race.bots.judgement import Weights, expected_places, paid_at, standing
from engines.top_race.bots.normal import CONTENTION, LAGGARD_WEIGHT
from engines.top_race.bots.punter import Punter
from engines.top_race.bots.reach import LONGEST_LINE, reach_of
from engines.top_race.cards import CARS, WILD, Card
from engines.top_race.field import Field
from engines.top_race.money import PRIZES
from engines.top_race.race import wild_cars

# What a step on a card is worth against one driven, if its holder wishes the car well, or not.
_STEP_WITH_FRIEND = 0.6
_STEP_WITH_RIVAL = 0.35
_NOTHING = dict.fromkeys((*CARS, WILD), 0)


@dataclass(slots=True)
class Playout:
    field: Field
    punters: list[Punter]
    turn: int
    stockmarket: bool
    sections: int = 0

    def copy(self) -> "Playout":
        punters = [punter.copy() for punter in self.punters]
        return Playout(self.field.copy(), punters, self.turn, self.stockmarket, self.sections)

    def cards_to_come(self) -> int:
        """How many cards can still change the order."""
        if len(self.field.spaces) <= 1:
            return 0
        return sum(len(punter.hand) for punter in self.punters)

    def play_on(self, cards: int) -> None:
        """Play this many cards, unless the race is settled first."""
        for _ in range(cards):
            if len(self.field.spaces) <= 1 or not self.punters[self.turn].hand:
                return
            self.play(self._favourite_card())

    def places(self) -> Weights:
        """Each car's likely place, counting from 0, by the board and by who holds its cards."""
        field = self.field
        if not self.cards_to_come():
            return {car: place for place, car in enumerate(field.order())}
        outlook = {car: standing(field, car) for car in field.spaces}
        for punter in self.punters:
            wishes = punter.wishes
            favourite = max(outlook, key=wishes.__getitem__)
            for card in punter.hand:
                for car, steps in card.lines:
                    if car == WILD:
                        car = favourite
                    if car in outlook:
                        friend = wishes[car] > 0
                        outlook[car] += steps * (_STEP_WITH_FRIEND if friend else _STEP_WITH_RIVAL)
        return expected_places(field, outlook)

    def lead(self, seat: int) -> float:
        """How much richer than its richest rival a seat is likely to end."""
        places = self.places()
        prizes = {car: paid_at(PRIZES, place) for car, place in places.items()}
        money = [punter.money(places, prizes) for punter in self.punters]
        return money.pop(seat) - max(money)

    def play(self, card: Card) -> None:
        """A whole turn."""
        punter = self.punters[self.turn]
        # Not `remove`, which would compare the cards line by line.
        punter.hand = [other for other in punter.hand if other is not card]
        if card.pair:
            self._play_special(card, punter.wishes)
        else:
            self.resolve(card, 0)
        self.end_turn()

    def resolve(self, card: Card, first_line: int) -> None:
        """Cars that the player fears go to their worst destinations, and the rest to their best."""
        field, wishes = self.field, self.punters[self.turn].wishes
        spaces, off, reach, road = field.spaces, field.off, reach_of(field.track), field.road
        taken = field.taken()
        for car, steps in card.lines[first_line:]:
            if car == WILD:
                car = max(wild_cars(field, card), key=wishes.__getitem__, default=WILD)
            if car not in spaces or car in off:
                continue
            start = spaces[car]
            end, worst, _ = reach.ends(start, steps, taken & reach.within[start][steps])
            if wishes[car] < 0 and end != worst and road.to_go[start] <= self._contention(wishes):
                end = worst
            if road.sector[end] > self.sections:
                self.sections = road.sector[end]
            if off or end == road.finish:
                self.arrive(car, end)
                taken = field.taken()
            else:
                spaces[car] = end
                taken ^= 1 << start ^ 1 << end

    def arrive(self, car: str, end: int) -> None:
        self.field.put(car, end)
        self.field.rejoin()
        self.sections = max(self.sections, self.field.road.sector[end])

    def force_off(self, car: str) -> None:
        self.field.off.append(car)
        self.field.rejoin()

    def end_turn(self) -> None:
        punters = self.punters
        self.turn = (self.turn + 1) % len(punters)
        if len(punters[0].bets) < self.sections:
            self.place_bets(self.sections)
        if self.stockmarket:
            self.trade_if_due()

    def place_bets(self, count: int) -> None:
        """Bring every seat up to this many bets."""
        for punter in self.punters:
            while len(punter.bets) < count and self.field.spaces:
                punter.bet(punter.fancies(self.field)[0])
            punter.take_sides(self.field, self.stockmarket)

    def trade_if_due(self) -> None:
        """A round is complete when the next to play holds no more cards than the last."""
        punters, field = self.punters, self.field
        cards = len(punters[self.turn].hand)
        if cards and cards == len(punters[self.turn - 1].hand) and len(field.spaces) > 1:
            for punter in punters:
                punter.trade(field)
                punter.take_sides(field, self.stockmarket)

    def _contention(self, wishes: Weights) -> int:
        """A car with more steps to go than this is no threat to any that is wished well."""
        to_go, hindmost = self.field.road.to_go, 0
        for car, space in self.field.spaces.items():
            if wishes[car] > 0 and to_go[space] > hindmost:
                hindmost = to_go[space]
        return hindmost and hindmost + CONTENTION

    def _favourite_card(self) -> Card:
        """The card that does most for the seat, judging each line as though it were the first."""
        punter = self.punters[self.turn]
        best, most = punter.hand[0], float("-inf")
        if len(punter.hand) == 1:
            return best
        worth, room = self._survey(punter.wishes)
        thrift = punter.thrift
        for card in punter.hand:
            appeal = self._best_effect(card, worth)[0] if card.pair else 0.0
            for car, steps in card.lines:
                free = room[car]
                appeal += worth[car] * (steps if steps <= free else free - thrift * (steps - free))
            if appeal > most:
                best, most = card, appeal
        return best

    def _survey(self, wishes: Weights) -> tuple[Weights, dict[str, int]]:
        """For each car, what a step is worth just now, and how many it has room for."""
        field = self.field
        reach, to_go, taken = reach_of(field.track), field.road.to_go, field.taken()
        ends, within, off, contention = (
            reach.ends,
            reach.within,
            field.off,
            self._contention(wishes),
        )
        worth: Weights = {**_NOTHING}
        room = _NOTHING.copy()
        for car, space in field.spaces.items():
            wish = wishes[car] if to_go[space] <= contention else wishes[car] * LAGGARD_WEIGHT
            worth[car] = wish
            if car not in off:
                room[car] = ends(space, LONGEST_LINE, taken & within[space][LONGEST_LINE])[2]
                if wish > worth[WILD]:
                    worth[WILD], room[WILD] = wish, room[car]
        return worth, room

    def _best_effect(self, card: Card, wishes: Weights) -> tuple[float, bool]:
        """What a special card is worth, and whether that is by catching up."""
        field = self.field
        pair = field.leader_and_trailer(card.pair)
        if pair is None:
            return 0.0, False
        leader, trailer = pair
        to_go = field.road.to_go
        lead = to_go[field.spaces[trailer]] - to_go[field.spaces[leader]]
        forcing, catching = -wishes[leader] * (lead + VERGE_STEPS), wishes[trailer] * lead
        if catching > forcing and field.catch_up_spaces(leader, trailer):
            return catching, True
        return forcing, False

    def _play_special(self, card: Card, wishes: Weights) -> None:
        pair = self.field.leader_and_trailer(card.pair)
        if pair is None:
            return
        if self._best_effect(card, self._survey(wishes)[0])[1]:
            self.arrive(pair[1], self.field.catch_up_spaces(*pair)[0])
        else:
            self.force_off(pair[0])
