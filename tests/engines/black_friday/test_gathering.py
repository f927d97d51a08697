from tests.engines.black_friday.builders import event_types, move, play, seat_values, table, take


def picking_order(match):
    order = []
    while match.view(None)["phase"] == "gather":
        order += match.waiting
        take(match, None)
    return order


def test_a_player_takes_any_one_chip_of_the_stack():
    match = table(0, 0, stacks={4: "bggy"})
    play(match, 4, 5)
    assert [a.get("colour") for a in match.legal_actions(0)] == ["yellow", "green", "blue", None]
    take(match, "green")
    assert match.view(None)["stacks"][4] == ["blue", "green", "yellow"]
    assert seat_values(match, "chips")[0] == {
        "yellow": 0,
        "magenta": 0,
        "green": 1,
        "blue": 0,
        "white": 0,
    }
    assert match.view(None)["turn"] == 2


def test_a_chip_may_be_declined_and_stays_for_the_next_in_line():
    match = table(1, 0, stacks={5: "w"})
    play(match, 4, 5)
    assert event_types(take(match, None)) == ["pass"]
    take(match, "white")
    assert [chips["white"] for chips in seat_values(match, "chips")] == [0, 1]


def test_on_a_shared_space_the_lower_card_picks_first():
    match = table(0, 1, stacks={5: "y"}, score=[0, 50])
    play(match, 5, 4)
    assert picking_order(match) == [1, 0]


def test_a_boosted_card_keeps_its_number_for_picking():
    match = table(1, 0, stacks={5: "y"})
    play(match, 4, 1)
    move(match, 5)
    assert picking_order(match) == [1, 0]


def test_with_equal_cards_the_lower_score_of_finished_laps_picks_first():
    match = table(0, 0, stacks={4: "y"}, score=[11, 10], chips=["", "mmmmm"])
    play(match, 4, 4)
    assert picking_order(match) == [1, 0]


def test_with_equal_cards_and_scores_the_younger_picks_first():
    match = table(0, 0, 0, stacks={4: "y"}, youngest_first=[2, 0, 1])
    play(match, 4, 4, 4)
    assert match.view(None)["queue"] == [2, 0, 1]
    assert picking_order(match) == [2, 0, 1]


def test_different_spaces_pick_at_once_while_a_shared_one_picks_in_order():
    match = table(0, 0, 0, 0, stacks={4: "yg", 5: "mb"}, youngest_first=[3, 0, 1, 2])
    play(match, 4, 4, 5, 5)
    assert match.waiting == [0, 3]
    take(match, "green", "blue")
    assert match.waiting == [1, 2]
    assert match.legal_actions(1) == [{"type": "take", "colour": "yellow"}, {"type": "pass"}]


def test_nobody_can_wait_to_see_what_is_picked_elsewhere():
    match = table(0, 0, stacks={4: "y", 5: "yg"})
    play(match, 4, 5)
    assert match.play(0, {"type": "take", "colour": "yellow"}) == []
    assert match.view(1)["stacks"][4] == ["yellow"]
    assert [event["colour"] for event in take(match, "green")] == ["yellow", "green"]


def test_nobody_is_asked_to_pick_from_a_stack_that_has_run_out():
    match = table(0, 0, stacks={4: "y"})
    play(match, 4, 4)
    take(match, "yellow")
    assert match.view(None)["phase"] == "reveal"


def test_the_pivot_turn_gathers_in_the_order_of_the_cards_just_played():
    match = table(9, 9, stacks={12: "y"})
    play(match, 5, 4)
    assert picking_order(match) == [1, 0]
