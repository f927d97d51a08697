"""Each invariant can fail: here is a game that breaks it, in a way that its author might."""

from itertools import count

import pytest

from engines import IllegalAction, Result, Rng
from engines.search import Playouts
from tests.engines.conformance.invariants import (
    ANALYSIS_INVARIANTS,
    BOT_INVARIANTS,
    INVARIANTS,
    analysis,
    bots,
    data,
    play,
    sealing,
    secrecy,
)
from tests.engines.conformance.playthrough import Playthrough
from tests.engines.conformance.tables import Table
from tests.support.sprint import registered, sprint

SOUND = sprint.GAME
TABLE = Table("sprint", 4, {}, seed=1)
TICKS = count()
FAULTS = []


def breaks(invariant, method):
    """Enter a function as the faulty replacement of one of Sprint's methods or bots."""

    def enter(fault):
        FAULTS.append(pytest.param(invariant, method, fault, id=fault.__name__))
        return fault

    return enter


def sprint_with(method, fault):
    game = sprint.Sprint()
    if method in game.strategies:
        game.strategies[method] = fault
    else:
        setattr(game, method, fault)
    return registered(game)


@breaks(play.random_play_ends_with_a_place_for_every_seat, "results")
def places_count_from_zero(state):
    return [Result(r.seat, r.place - 1, r.score) for r in SOUND.results(state)]


@breaks(play.a_waited_for_seat_has_legal_actions_and_none_twice, "legal_actions")
def a_pair_is_offered_twice(state, seat):
    return [{"type": "play", "card": card} for card in state.hands[seat]]


@breaks(play.pieces_are_conserved, "apply")
def a_card_is_lost(state, seat, action):
    del state.deck[-1:]
    return SOUND.apply(state, seat, action)


@breaks(play.every_legal_action_can_be_played, "check")
def the_check_answers_with_another_action(state, seat, action):
    return SOUND.legal_actions(state, seat)[0]


@breaks(play.an_illegal_action_is_refused_and_changes_nothing, "check")
def a_float_passes_for_a_card(state, seat, action):
    if action not in SOUND.legal_actions(state, seat):
        raise IllegalAction("No.")
    return action


@breaks(play.an_illegal_action_is_refused_and_changes_nothing, "check")
def a_missing_field_raises_key_error(state, seat, action):
    return SOUND.check(state, seat, {**action, "card": action["card"]})


@breaks(play.an_illegal_action_is_refused_and_changes_nothing, "check")
def a_refusal_costs_a_space(state, seat, action):
    state.distances[seat] -= 1
    checked = SOUND.check(state, seat, action)
    state.distances[seat] += 1
    return checked


@breaks(play.a_seat_that_is_not_waited_for_cannot_move, "refuse_out_of_turn")
def a_second_choice_unseals_the_first(state, seat, action):
    state.sealed[seat] = None
    return IllegalAction("No.")


@breaks(play.every_extra_action_can_be_played_and_is_not_a_legal_one, "extra_actions")
def a_legal_action_is_offered_twice(state, seat):
    return SOUND.legal_actions(state, seat)[:1]


@breaks(play.looking_changes_nothing, "previews")
def a_preview_moves_the_car(state, seat, actions):
    state.distances[seat] += 1
    return SOUND.previews(state, seat, actions)


@breaks(play.a_preview_is_the_same_alone_as_among_others, "previews")
def previews_come_in_reverse(state, seat, actions):
    return SOUND.previews(state, seat, actions)[::-1]


@breaks(data.answers_are_ready_for_json, "public_view")
def the_view_holds_a_tuple(state):
    return {"distances": tuple(state.distances)}


@breaks(data.answers_share_nothing_with_the_state_or_each_other, "private_view")
def the_view_holds_the_real_hand(state, seat):
    return {"hand": state.hands[seat]}


@breaks(data.a_private_view_that_is_said_to_be_kept_is_the_same, "keeps_private_view")
def the_sealed_card_is_overlooked(before, after, seat):
    return before.hands[seat] == after.hands[seat]


@breaks(data.patches_rebuild_every_view, "public_view")
def a_field_turns_from_false_to_zero(state):
    return {"blocked": 0 if state.played else False}


@breaks(data.the_same_seed_and_moves_give_the_same_game, "apply")
def something_outside_the_state_counts(state, seat, action):
    return [*SOUND.apply(state, seat, action), {"type": "tick", "at": next(TICKS)}]


@breaks(data.a_saved_match_has_the_same_future, "set_up")
def the_state_is_not_what_it_is_annotated_as(players, options, rng):
    state, events = SOUND.set_up(players, options, rng)
    state.deck = tuple(state.deck)
    return state, events


@breaks(data.a_copy_has_the_same_future_and_leaves_the_original_alone, "copy")
def the_copy_is_shallow(state):
    copy = SOUND.copy(state)
    copy.hands = state.hands.copy()
    return copy


@breaks(sealing.withdrawing_restores_the_position, "withdraw")
def withdrawing_gives_the_card_back_twice(state, seat):
    state.hands[seat].append(state.sealed[seat])
    return SOUND.withdraw(state, seat)


@breaks(sealing.sealing_and_withdrawing_leave_other_seats_alone, "private_view")
def the_private_view_counts_the_undecided(state, seat):
    return {**SOUND.private_view(state, seat), "undecided": state.sealed.count(None)}


@breaks(sealing.sealing_and_withdrawing_leave_other_seats_alone, "public_view")
def the_public_view_counts_the_undecided(state):
    return {**SOUND.public_view(state), "undecided": state.sealed.count(None)}


@breaks(sealing.which_choice_was_sealed_shows_to_its_seat_alone, "apply")
def event_numbers_give_the_choice_away(state, seat, action):
    notes = [{"type": "note", "audience": [seat]} for _ in range(action["card"])]
    return notes + SOUND.apply(state, seat, action)


@breaks(sealing.which_choice_was_sealed_shows_to_its_seat_alone, "private_view")
def a_seat_cannot_see_its_own_choice(state, seat):
    return {"hand": state.hands[seat].copy()}


@breaks(sealing.the_order_of_arrival_is_irrelevant, "apply")
def the_first_to_choose_gains(state, seat, action):
    state.distances[seat] += state.sealed.count(None)
    return SOUND.apply(state, seat, action)


@breaks(secrecy.a_redeal_changes_nothing_that_a_viewer_is_told, "public_view")
def the_view_shows_the_top_of_the_deck(state):
    return {**SOUND.public_view(state), "next": state.deck[-1]}


@breaks(secrecy.a_redeal_changes_nothing_that_a_viewer_is_told, "previews")
def a_preview_knows_the_sealed_cards(state, seat, actions):
    return [{"blocked": action["card"] in state.sealed} for action in actions]


@breaks(secrecy.a_refusal_tells_no_secret, "refuse_out_of_turn")
def a_refusal_quotes_the_sealed_cards(state, seat, action):
    return IllegalAction(f"The choices so far are {state.sealed}.")


@breaks(secrecy.a_public_decision_holds_no_secret, "is_public_decision")
def choosing_a_card_is_called_public(state, seat):
    return True


@breaks(secrecy.events_tell_no_more_than_the_views_after_them, "apply")
def an_event_lacks_its_audience(state, seat, action):
    return [{"type": "holds", "cards": state.hands[seat][:]}, *SOUND.apply(state, seat, action)]


@breaks(secrecy.the_opening_events_tell_no_more_than_the_first_view, "set_up")
def the_deal_is_public(players, options, rng):
    state, events = SOUND.set_up(players, options, rng)
    return state, [{"type": "dealt", "cards": event["cards"]} for event in events]


@breaks(data.statistics_have_a_whole_figure_for_each_seat, "statistics")
def a_statistic_is_an_average(players, events):
    return {"events": [len(events) / players] * players}


@breaks(bots.easy_and_normal_bots_play_a_whole_game, "easy")
def a_bot_plays_a_card_that_it_lacks(view, actions, rng):
    return {"type": "play", "card": 6}


@breaks(bots.easy_and_normal_bots_cope_with_any_position_and_repeat, "normal")
def a_bot_uses_up_its_view(view, actions, rng):
    return {"type": "play", "card": view["me"]["hand"].pop()}


@breaks(bots.the_hard_bot_plays_legally_and_repeats, "hard")
def a_search_runs_by_the_clock(view, actions, rng):
    return actions[next(TICKS) % len(actions)]


@breaks(analysis.a_sampled_match_tells_its_viewer_the_same, "sample_state")
def a_sample_forgets_who_has_sealed(view, rng):
    return SOUND.sample_state({**view, "waiting": [*range(view["players"])]}, rng)


@breaks(analysis.a_sampled_match_is_dealt_by_its_seed, "sample_state")
def every_sample_is_the_same(view, rng):
    return SOUND.sample_state(view, Rng.seeded(0))


@breaks(analysis.a_sampled_match_can_be_saved_and_played_to_the_end, "sample_state")
def a_sample_has_no_deck(view, rng):
    state = SOUND.sample_state(view, rng)
    state.deck = []
    return state


@breaks(analysis.a_redeal_changes_no_analysis, "playouts")
def an_analysis_has_luck_of_its_own(view, rng):
    return Playouts(TICKS.__next__, lambda world, action: 1 / (1 + world), budget=1)


@breaks(analysis.the_chances_of_winning_add_up_to_one, "win_chances")
def every_leader_is_sure_to_win(state):
    return [float(distance == max(state.distances)) for distance in state.distances]


@pytest.mark.parametrize(("invariant", "method", "fault"), FAULTS)
def test_a_fault_is_found(invariant, method, fault):
    with registered():
        invariant(Playthrough(TABLE))
    with sprint_with(method, fault):
        playthrough = Playthrough(TABLE)
        with pytest.raises(AssertionError):
            invariant(playthrough)


def test_every_invariant_has_been_seen_to_fail():
    assert {fault.values[0] for fault in FAULTS} == {
        *INVARIANTS,
        *BOT_INVARIANTS,
        *ANALYSIS_INVARIANTS,
    }


@pytest.mark.parametrize(
    ("method", "fault", "complaint"),
    [
        ("apply", lambda state, seat, action: [], "does not end"),
        ("legal_actions", lambda state, seat: [], "has no legal action"),
    ],
)
def test_a_game_that_gets_stuck_is_found(method, fault, complaint):
    with sprint_with(method, fault), pytest.raises(AssertionError, match=complaint):
        Playthrough(TABLE)
