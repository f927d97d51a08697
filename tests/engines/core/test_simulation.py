from functools import partial

import pytest

import engines
from engines import simulation
from engines.game import rank
from engines.simulation import BotFailed, Outcome, Tournament, simulate, wilson_interval
from tests.support.sprint import registered, sprint


class Lowest:
    def choose(self, view, actions):
        return actions[0]


class Seeded:
    def __init__(self, seed):
        self.rng = engines.Rng.seeded(seed)

    def choose(self, view, actions):
        return self.rng.choice(actions)


class Crasher:
    def choose(self, view, actions):
        return view["weather"]


class Quitter:
    def choose(self, view, actions):
        raise SystemExit(0)


class Cheat:
    def choose(self, view, actions):
        actions.append({"type": "play", "card": 99})
        return actions[-1]


class Needy(Lowest):
    def __init__(self, depth):
        self.depth = depth


def test_bots_move_up_one_seat_with_each_game():
    tournament = Tournament("sprint", ["hard", "easy", "random"])
    assert [tournament.play(number).bots.index("hard") for number in range(4)] == [0, 1, 2, 0]


def test_a_game_depends_only_on_the_seed_and_its_number():
    def outcomes(seed, numbers):
        tournament = Tournament("sprint", ["random", Seeded], seed)
        return [tournament.play(number) for number in numbers]

    games = outcomes(1, range(6))
    assert games == outcomes(1, range(5, -1, -1))[::-1] != outcomes(2, range(6))
    assert games[0] != games[2]


def test_wins_are_split_and_rated_per_seat_taken():
    summary = Tournament("sprint", ["hard", "easy", "easy"]).summarise(
        [
            Outcome(["hard", "easy", "easy"], rank([9, 9, 0]), moves=10),
            Outcome(["easy", "hard", "easy"], rank([1, 5, 3]), moves=20),
        ]
    )
    hard, easy = summary.by_bot["hard"], summary.by_bot["easy"]
    assert (hard.seats, hard.wins, hard.win_rate, hard.mean_score) == (1, 1.5, 0.75, 7)
    assert (easy.seats, easy.wins, easy.win_rate, easy.mean_place) == (2, 0.5, 0.125, 2.25)
    assert easy.interval == pytest.approx([end / 2 for end in wilson_interval(0.5, 2)])
    assert [seat.win_rate for seat in summary.by_seat] == [0.25, 0.75, 0]
    assert summary.moves == simulation.Lengths(mean=15, median=15, shortest=10, longest=20)


def test_a_bot_that_takes_every_seat_wins_its_share_for_certain():
    standing = simulate("sprint", ["easy"] * 4, games=3).by_bot["easy"]
    assert (standing.win_rate, standing.interval) == (0.25, (0.25, 0.25))


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))],
)
def test_the_interval_is_wilson_s(wins, games, interval):
    assert wilson_interval(wins, games) == pytest.approx(interval, abs=1e-4)


def test_an_interval_reaches_a_rate_of_none_or_all():
    for games in range(1, 100):
        assert (wilson_interval(0, games)[0], wilson_interval(games, games)[1]) == (0, 1)


def test_options_reach_the_games():
    summary = simulate("sprint", ["easy", Lowest], games=2, options={"rounds": 3})
    assert (summary.options, summary.moves.longest) == ({"rounds": 3}, 6)
    assert list(summary.by_bot) == ["easy", f"{__name__}:Lowest"]


def test_anything_that_makes_a_bot_can_enter():
    assert len(simulate("sprint", [partial(Needy, depth=2), "easy"], games=1).by_bot) == 2


def test_two_makers_of_one_name_are_rated_apart():
    makers = [lambda: Needy(1), lambda: Needy(2)]
    first, second = simulate("sprint", makers, games=1).by_bot
    assert second == f"{first} #2"


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        (Crasher, r"Crasher, in seat 1 at move 2 of game 1 .* failed: KeyError\('weather'\)"),
        (Cheat, "Cheat, in seat 1 .* 'card': 99}, which is illegal. You can only play a card"),
        (Quitter, r"failed: SystemExit\(0\)"),
        (Needy, "Needy could not be set up: .*'depth'"),
    ],
)
def test_a_bot_s_failure_says_who_where_and_why(bot, message):
    with pytest.raises(BotFailed, match=message):
        simulate("sprint", ["easy", bot])


def test_a_game_without_an_end_is_given_up(monkeypatch):
    monkeypatch.setattr(simulation, "MAX_MOVES", 50)
    endless = sprint.Sprint()
    endless.apply = lambda state, seat, action: []
    with registered(endless), pytest.raises(BotFailed, match="after 50 moves"):
        simulate("sprint", ["easy", "easy"])


@pytest.mark.parametrize(
    ("bots", "games", "message"),
    [
        (["easy"], 1, "takes 2 to 4 players, not 1"),
        (["easy", "best"], 1, "Unknown bot level 'best'"),
        (["easy", Lowest()], 1, "a level's name or a class"),
        ("easy", 1, "a list"),
        (["easy", "easy"], 0, "at least one game"),
    ],
)
def test_a_bad_line_up_is_refused(bots, games, message):
    with pytest.raises(ValueError, match=message):
        simulate("sprint", bots, games)


def test_the_hook_gets_each_finished_game_with_all_its_events():
    played = []
    summary = simulate("sprint", ["normal", "random"], games=3, seed=1, on_game=played.append)
    assert summary == simulate("sprint", ["normal", "random"], games=3, seed=1)
    assert [game.bots[0] for game in played] == ["normal", "random", "normal"]
    for game in played:
        assert game.results == game.match.results != []
        assert [event["type"] for event in game.events] == ["dealt"] * 2 + ["revealed"] * 5
