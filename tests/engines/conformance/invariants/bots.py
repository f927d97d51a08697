"""Bots choose among the actions that they are given, and a seed repeats their choices."""

import json

import engines
from tests.engines.conformance.playthrough import MAX_MOVES

HARD_DECISIONS = 3


def easy_and_normal_bots_play_a_whole_game(play):
    match = play.table.new_match()
    bots = [engines.Bot(level, seed=1) for level in ("normal", "easy")]
    for _ in range(MAX_MOVES):
        if match.over:
            return
        seat = match.waiting[-1]
        match.play(seat, _choose(bots[seat % 2], match, seat))
    raise AssertionError("the bots' game does not end")


def easy_and_normal_bots_cope_with_any_position_and_repeat(play):
    for level in ("easy", "normal"):
        assert _choices(level, play.sample) == _choices(level, play.sample)


def the_hard_bot_plays_legally_and_repeats(play):
    """A search is slow, so each table tries a few types of action, and repeats one."""
    open_moments = [m for m in play.sample if len(m.match().legal_actions(m.seat)) > 1]
    rng = play.rng()
    rng.shuffle(open_moments)
    moments = list({m.action["type"]: m for m in open_moments}.values())[:HARD_DECISIONS]
    assert _choices("hard", moments)[:1] == _choices("hard", moments[:1])


def _choices(level, moments):
    bot = engines.Bot(level, seed=7)
    return [_choose(bot, moment.match(), moment.seat) for moment in moments]


def _choose(bot, match, seat):
    """Through JSON, as a bot on a socket would get its question."""
    question = [match.view(seat), match.legal_actions(seat)]
    received = json.loads(json.dumps(question, sort_keys=True))
    action = bot.choose(*received)
    assert received == question, f"{bot} changed its view or its actions"
    assert action in question[1], f"{bot} chose {action}"
    return action
