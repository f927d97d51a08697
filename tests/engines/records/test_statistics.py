"""Each game's statistics: counted by hand for a few events, and checked against whole games."""

import pytest

import engines
from engines.records import UnreadableRecord, record_awards, record_statistics
from engines.simulation import simulate
from tests.support.records import edited, recorded


def counted(game, *events):
    """The statistics of two seats, without those in which nothing happened."""
    typed = [{"type": kind, **fields} for kind, fields in events]
    statistics = engines.GAMES[game].statistics(2, typed)
    return {name: figures for name, figures in statistics.items() if any(figures)}


def whole_games(game, **options):
    """The statistics and the last view of a few games."""
    played = []
    simulate(game, ["random"] * 4, games=4, seed=1, options=options, on_game=played.append)
    return [(each.match.game.statistics(4, each.events), each.match.view(None)) for each in played]


def move(car, steps, lost=0):
    return "move", {"car": car, "path": list(range(steps)), "lost": lost}


def test_top_race_counts_money_and_what_cards_did_but_not_what_was_undone():
    account = {
        "seat": 1,
        "bets": [{"amount": 90_000}, {"amount": -30_000}, {"amount": 10_000}],
        "prizes": [{"car": "blue", "amount": 150_000}],
        "shares": [{"place": 1, "count": 3}, {"place": 2, "count": 5}, {"place": 6, "count": 4}],
    }
    assert counted(
        "top-race",
        ("bid", {"seat": 0}),
        ("bid", {"seat": 1}),
        ("bid", {"seat": 0}),
        ("sold", {"seat": 0, "car": "red", "price": 50_000}),
        ("sold", {"seat": 1, "car": "blue", "price": 30_000}),
        ("card", {"seat": 0}),
        ("skip", {}),
        move("red", 5, lost=1),
        move("blue", 1, lost=3),
        ("undo", {"seat": 0, "line": 2}),
        move("blue", 4),
        move("green", 2),
        ("card", {"seat": 1}),
        ("force_off", {}),
        ("account", account),
    ) == {
        "bids": [2, 1],
        "auction_spending": [50_000, 30_000],
        "steps_blocked": [1, 0],
        "steps_for_rivals": [4, 0],
        "undos": [1, 0],
        "cars_forced_off": [0, 1],
        "bet_winnings": [0, 100_000],
        "bet_losses": [0, 30_000],
        "best_car_profit": [0, 120_000],
        "winning_shares": [0, 3],
        "losing_shares": [0, 4],
    }


def test_top_race_statistics_add_up_to_the_final_money():
    for figures, view in whole_games("top-race"):
        for seat, account in enumerate(view["accounts"]):
            bets = figures["bet_winnings"][seat] - figures["bet_losses"][seat]
            prizes = sum(prize["amount"] for prize in account["prizes"])
            assert 200_000 - figures["auction_spending"][seat] + bets + prizes == account["total"]


def test_dynamic_racing_counts_each_driver_s_deeds():
    assert counted(
        "dynamic-racing",
        ("grid", {"order": [0, 1]}),
        ("reveal", {"seat": 0, "cards": ["stress", "4", "stress"], "speed": 9}),
        ("accelerate", {"seat": 0, "speed": 12}),
        ("spin", {"seat": 0, "speed": 12, "cost": 7}),
        ("reveal", {"seat": 1, "cards": ["4"], "speed": 4}),
        ("adrenaline", {"seat": 1, "speed": 5}),
        ("cool", {"seat": 1, "count": 3}),
        ("slipstream", {"seat": 1}),
        ("corner", {"seat": 1, "speed": 5, "cost": 2}),
        ("reveal", {"seat": 0, "cards": ["1"], "speed": 1}),
        ("end", {"standings": [1, 0]}),
    ) == {
        "stress_played": [2, 0],
        "top_speed": [12, 5],
        "accelerations": [1, 0],
        "spins": [1, 0],
        "adrenaline": [0, 1],
        "turbo_cooled": [0, 3],
        "slipstreams": [0, 1],
        "corner_turbo": [0, 2],
        "places_gained": [0, 1],
    }


def test_dynamic_racing_counts_as_many_spins_as_the_cars_did():
    for figures, view in whole_games("dynamic-racing"):
        assert figures["spins"] == [car["spins"] for car in view["cars"]]
        assert any(figures["spins"])


def test_black_friday_counts_cards_chips_and_laps():
    def score(each_colour, place, tied, total):
        chips = dict.fromkeys(["yellow", "magenta", "green", "blue"], each_colour) | {"white": 1}
        return {"chips": chips, "place": place, "tied": tied, "total": total}

    assert counted(
        "black-friday",
        ("reveal", {"cards": [2, 2], "boosted": []}),
        ("reveal", {"cards": [None, 1], "boosted": [1]}),
        ("take", {"seat": 0, "colour": "white"}),
        ("take", {"seat": 0, "colour": "green"}),
        ("pass", {"seat": 1}),
        ("pivot", {"seats": [1]}),
        ("lap_end", {"scores": [score(2, 1, False, 60), score(0, 2, False, 0)]}),
        ("lap_end", {"scores": [score(1, 1, True, 40), score(0, 1, True, 6)]}),
    ) == {
        "cards_matched": [1, 1],
        "boosts": [0, 1],
        "chips_taken": [2, 0],
        "white_chips": [1, 0],
        "chips_declined": [0, 1],
        "far_ends": [0, 1],
        "full_sets": [2, 0],
        "best_lap": [60, 6],
        "first_home": [1, 0],
    }


def test_black_friday_statistics_agree_with_the_final_scores():
    for figures, view in whole_games("black-friday"):
        assert figures["white_chips"] == [whites["held"] for whites in view["whites"]]
        for seat, laps in enumerate(zip(*view["lap_scores"], strict=True)):
            assert figures["full_sets"][seat] * 15 == sum(lap["points"]["sets"] for lap in laps)
            assert figures["first_home"][seat] == sum(lap["multiplier"] == 3 for lap in laps)


def test_a_stopped_game_has_no_awards():
    record = recorded("black-friday", 3)
    assert record_awards(record)
    assert record_awards(edited(record, ["results"], None)) == []


@pytest.mark.parametrize("fields", [{}, {"seat": 9, "count": 1}, {"seat": 0, "count": 0.5}])
def test_events_that_are_not_the_game_s_own_are_refused(fields):
    event = {"type": "cool", "n": 1, **fields}
    record = edited(recorded("dynamic-racing", 2), ["steps", 0, "events"], [event])
    with pytest.raises(UnreadableRecord, match="its events are not those of its game"):
        record_statistics(record)
