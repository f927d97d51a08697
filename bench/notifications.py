"""How many rounds of notifications a game over days takes, with and without standing orders.

In one round, everybody who is waited for is told. Each comes once, and decides for as long as the
game waits for them. Standing orders act between visits, and tell nobody. `normal` bots stand for
the people, who give their order at their first visit.
"""

from collections.abc import Callable
from statistics import mean

import engines
from bench.markdown import heading, met, row
from engines import Bot, Match
from engines.game import Order
from engines.top_race.bots.bidding import normal_limit
from engines.top_race.cards import CARS
from engines.top_race.state import Lot

PLAYERS = 4
MOST_AUCTION_ROUNDS = 6

OrderFor = Callable[[Match, int], Order]


def highest_bids(match: Match, seat: int, cars: tuple[str, ...] = CARS) -> Order:
    """For each car, what the `normal` bot would pay for it now."""
    state, limits = match.copy().state, {}
    for car in cars:
        state.lot = Lot(car, [], [])
        limits[car] = max(0, int(normal_limit(state, seat)))
    return {"type": "highest_bids", "limits": limits, "most_cars": 2}


def highest_bid_for_this_car(match: Match, seat: int) -> Order:
    lot = match.state.lot
    return {**highest_bids(match, seat, (lot.car,) if lot else ()), "most_cars": len(CARS)}


def end_turns(match: Match, seat: int) -> Order:
    return {"type": "end_turns", "extra_spaces": "free", "discard": ["0", "1"]}


def preference(match: Match, seat: int) -> Order:
    colours = ["white", "magenta", "yellow", "green", "blue"]
    return {"type": "preference", "colours": colours, "sets_first": True}


def count_rounds(match: Match, order_for: OrderFor | None = None) -> tuple[int, int]:
    """Play a match out. Returns its rounds of notifications, and those of them in an auction."""
    bot, rounds, in_auction = Bot("normal", match.seed), 0, 0
    orders: dict[int, Order] = {}

    def follow_orders() -> None:
        while moves := [
            (seat, action)
            for seat, order in orders.items()
            if (action := match.follow_order(seat, order))
        ]:
            match.play(*moves[0])

    while told := match.waiting:
        rounds += 1
        in_auction += match.public_view()["phase"] == "auction"
        for seat in told:
            while seat in match.waiting:
                if order_for:
                    orders[seat] = order_for(match, seat)
                ordered = seat in orders and match.follow_order(seat, orders[seat])
                match.play(seat, ordered or bot.choose(match.view(seat), match.legal_actions(seat)))
                follow_orders()
    return rounds, in_auction


def report(games: int = 50) -> None:
    def means(game: str, preset: str, order_for: OrderFor | None) -> tuple[float, float]:
        options = engines.GAMES[game].presets[preset].options
        matches = (engines.new_match(game, PLAYERS, seed, options) for seed in range(games))
        whole, auction = zip(*(count_rounds(match, order_for) for match in matches), strict=True)
        return mean(whole), mean(auction)

    heading(f"Rounds of notifications, mean of {games} games", "Without", "With", "Target met")
    plain = means("top-race", "classic", None)
    for name, order_for in (
        ("all cars at once", highest_bids),
        ("car by car", highest_bid_for_this_car),
    ):
        whole, auction = means("top-race", "classic", order_for)
        verdict = met(auction <= MOST_AUCTION_ROUNDS)
        row(f"Top Race's auction, {name}", f"{plain[1]:.1f}", f"{auction:.1f}", verdict)
        row(f"Top Race, {name}", f"{plain[0]:.1f}", f"{whole:.1f}", "")
    for game, preset, order_for in (
        ("dynamic-racing", "classic", end_turns),
        ("dynamic-racing", "everything", end_turns),
        ("black-friday", "classic", preference),
        ("black-friday", "short", preference),
    ):
        before, after = (means(game, preset, each)[0] for each in (None, order_for))
        name = f"{engines.GAMES[game].title}, {engines.GAMES[game].presets[preset].label}"
        row(name, f"{before:.1f}", f"{after:.1f}", met(after <= before * 2 / 3))
