import engines
from tests.engines.black_friday.builders import move, play, table


def test_the_chip_that_completes_a_set_is_better_than_a_pass():
    match = table(5, 9, pivoted=True, lap=3, stacks={4: "b"}, chips=["ymgw", "gg"], score=[0, 30])
    match.state.shoppers[0].hand, match.state.shoppers[1].hand = (1,), (1,)
    play(match, 1, 1)
    move(match, 4, 8)
    actions = [{"type": "take", "colour": "blue"}, {"type": "pass"}]
    assert engines.analyse(match.view(0), actions, seed=1, effort=0.1) == [1, 0]


def test_a_lead_counts_for_more_in_the_last_lap():
    early, late = (engines.win_chances(table(0, 0, lap=lap, score=[30, 0]))[0] for lap in (2, 3))
    assert 0.5 < early < late < 1
