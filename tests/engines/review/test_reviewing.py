import pytest

import engines
from engines.comparison import is_clearly_better
from engines.records import NotInRecord, Recorder, UnreadableRecord, read_record, record_statistics
from engines.review import judging, review_record, reviewing
from engines.review.decisions import find_decisions
from tests.engines.review.blunders import only_the_blunder, planted
from tests.support.records import SAMPLES, edited, recorded, signed
from tests.support.sprint import registered


@pytest.mark.slow
@pytest.mark.parametrize("game", engines.GAMES)
def test_a_planted_blunder_is_found_in_a_whole_game(game):
    record, step, action, _ = planted(game)
    progress = []
    review = review_record(record, 0, effort=0.5, on_progress=progress.append)

    (found,) = [moment for moment in review.moments if moment.step == step]
    assert found.played == action
    assert found.better in found.prompt["actions"]
    assert found.loss == pytest.approx(found.better_chance - found.played_chance, abs=0.001)
    losses = [moment.loss for moment in review.moments]
    assert losses == sorted(losses, reverse=True)[:3]
    assert review.mistakes < review.decisions / 5
    assert {0, step - 1, step, len(record["steps"])} <= {point.step for point in review.chances}
    first, last = review.chances[0].chances[0], review.chances[-1].chances[0]
    assert first + review.choice + review.luck == pytest.approx(last, abs=0.001)
    assert review.choice == pytest.approx(-review.mean_loss * review.decisions, abs=0.01)
    assert progress == sorted(progress)
    assert progress[-1] == 1


@pytest.mark.parametrize("game", engines.GAMES)
def test_a_decision_is_judged_by_what_its_seat_knew(game):
    one, other = (review_record(only_the_blunder(game, deal), 0, effort=0.5) for deal in (1, 2))
    assert one.moments == other.moments
    assert [moment.played for moment in one.moments] == [planted(game).action]


def test_a_plan_is_judged_by_its_cards_and_shown_as_it_was_played():
    _, _, action, view = planted("dynamic-racing")
    recorder = Recorder(engines.sample_match(view, 1), from_position=True)
    recorder.play(0, played := {**action, "auto_end": True})
    (moment,) = review_record(recorder.record(), 0, effort=0.5).moments
    (plain,) = review_record(only_the_blunder("dynamic-racing"), 0, effort=0.5).moments
    assert (moment.better, moment.loss) == (plain.better, plain.loss)
    assert moment.played == moment.prompt["actions"][-1] == played


@pytest.mark.parametrize("doubter", [0, 1])
def test_a_mistake_is_not_shown_unless_two_more_seeds_agree(doubter, monkeypatch):
    seeds = []

    def analyse_worlds(view, actions, seed, effort):
        seeds.append(seed)
        return [[0.2] * 20, [0.2 if len(seeds) - 1 == doubter else 0.6] * 20]

    monkeypatch.setattr(judging, "analyse_worlds", analyse_worlds)
    review = review_record(only_the_blunder("top-race"), 0)
    assert len(set(seeds)) == doubter + 1
    assert (review.decisions, review.moments, review.mean_loss, review.choice) == (1, [], 0, 0)


@pytest.mark.parametrize(
    ("gains", "clear"),
    [
        ([0.05] * 8, True),
        ([0.05] * 7, False),
        ([0.01] * 100, False),
        ([0.5, -0.4] * 10, False),
        ([0.5, -0.4] * 200, True),
    ],
)
def test_a_difference_is_clear_if_it_is_neither_small_nor_noisy(gains, clear):
    assert is_clearly_better([0.5 + gain for gain in gains], [0.5] * len(gains)) == clear


@pytest.mark.parametrize("sample", SAMPLES)
def test_a_record_of_every_version_is_reviewed(sample, monkeypatch):
    monkeypatch.setattr(judging, "SEARCH_EFFORT", 1)
    record = read_record(SAMPLES[sample].read_bytes())
    review = review_record(record, 1, effort=0.1)
    assert review.decisions > 0
    assert review.statistics == record_statistics(record)
    winners = {result["seat"] for result in record["results"] if result["place"] == 1}
    assert {seat for seat, chance in enumerate(review.chances[-1].chances) if chance} == winners


def test_too_many_decisions_are_sampled_evenly_up_to_the_last(monkeypatch):
    decisions = find_decisions(planted("black-friday").record, 0)
    choices = [decision for decision in decisions if len(decision.actions()) > 1]
    assert judging.within_budget(decisions) == choices
    monkeypatch.setattr(judging, "SEARCH_EFFORT", 4.5 * judging.LEAST_EFFORT)
    assert judging.within_budget(choices[:12]) == choices[2:12:3]


def test_a_game_that_cannot_be_analysed_still_gets_its_chart(monkeypatch):
    with registered():
        monkeypatch.setattr(type(engines.GAMES["sprint"]), "can_analyse", False)
        review = review_record(recorded("sprint", 2), 0)
    assert (review.decisions, review.moments) == (0, [])
    assert review.chances[0].chances == [0.5, 0.5]


@pytest.mark.parametrize("seat", [-1, 3, True, "0", None])
def test_a_seat_that_the_record_does_not_have_is_refused(seat):
    with pytest.raises(NotInRecord, match="seats run from 0 to 2"):
        review_record(only_the_blunder("top-race"), seat)


def test_a_record_that_is_forged_newer_or_too_long_gets_its_cause(monkeypatch):
    record = planted("black-friday").record
    with pytest.raises(UnreadableRecord, match="diverges at step 1: seat 0 may not play"):
        review_record(signed(edited(record, ["steps", 0, "action", "card"], 9)), 0)
    with pytest.raises(engines.NewerFormat):
        review_record(signed(edited(record, ["rules_version"], 99)), 0)
    monkeypatch.setattr(reviewing, "MAX_STEPS", 10)
    with pytest.raises(UnreadableRecord, match="too long to review: the limit is 10 steps"):
        review_record(record, 0)
