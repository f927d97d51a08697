"""The guided first game: one car bought, two cards, a bet, and the run to the flag."""

from engines.game import Action, Json, View
from engines.lessons.script import (
    LEARNER,
    Choice,
    Lesson,
    Progress,
    Situation,
    Step,
    ask,
    end,
    events_of,
    skip,
    tell,
)
from engines.top_race.bots.forecast import steps_for
from engines.top_race.cards import DECK
from engines.top_race.tracks import TRACKS

TRACK = TRACKS["coyote-canyon"]
RIVALS_HIGHEST_BID = 20_000


def next_step(now: Situation, progress: Progress) -> Step:
    view, phase = now.view, now.view["phase"]
    if phase == "over":
        return end("end")
    if phase == "auction":
        return _auction_step(now, progress)
    if phase == "play":
        return _card_step(now, progress)
    if phase == "bet" and progress.is_new("bet"):
        return ask("bet", choose(now), number=view["bets_placed"] + 1)
    if phase == "bet" or progress.skipping:
        return skip("skip")
    if phase == "move":
        [first, *_] = now.choices()
        car = first.preview["car"]
        owner = view["cars"][car]["owner"]
        return ask("own_flag" if owner == LEARNER else "rival_flag", choose(now), car=car)
    return ask(phase, choose(now))


def _auction_step(now: Situation, progress: Progress) -> Step:
    view, lot = now.view, now.view["auction"]
    if progress.is_new("goal"):
        return tell("goal")
    if progress.is_new("hand"):
        steps = steps_for(card["id"] for card in view["me"]["hand"])
        return tell("hand", car=max(steps, key=steps.__getitem__))
    if cars := _cars_of(view, LEARNER):
        return skip("sold", car=cars[0])
    lowest_bid = now.actions[1]
    if lot["bidder"] is not None:
        return ask("outbid", lowest_bid)
    return ask("bid" if progress.is_new("bid") else "no_car", lowest_bid)


def _card_step(now: Situation, progress: Progress) -> Step:
    own, choices = _cars_of(now.view, LEARNER), now.choices()
    for_own = [choice for choice in choices if _first_car(choice) in own]
    if progress.is_new("card"):
        return ask("card", max(for_own or choices, key=_has_two_lines).action)
    if progress.is_new("block") and progress.is_new("narrow"):
        blocks = [choice for choice in for_own if _blocks(now.view, choice.preview)]
        if blocks:
            block = min(blocks, key=lambda choice: len(DECK[choice.action["card"]].lines))
            return ask("block", block.action, car=_first_car(block))
        return ask("narrow", choose(now))
    stuck = [move for move in events_of("move", progress.events) if move["lost"]]
    if stuck and progress.is_new("stuck") and not progress.skipping:
        return skip("stuck", car=stuck[-1]["car"], lost=stuck[-1]["lost"])
    if not progress.is_new("finish"):
        return skip("last_cars")
    for choice in for_own:
        if TRACK.finish in choice.preview["destinations"]:
            return ask("finish", choice.action, car=_first_car(choice))
    return skip("skip")


def choose(now: Situation) -> Action:
    """Bid a little for one car, drive one's own cars forward, and bet on the best of them."""
    view, phase = now.view, now.view["phase"]
    own = _cars_of(view, now.seat)
    if phase == "auction":
        passing, *bids = now.actions
        wanted = not own and bids and bids[0]["amount"] <= RIVALS_HIGHEST_BID
        return bids[0] if wanted else passing
    if phase == "play":
        return _choose_card(now, own)
    if phase == "move":
        choices = now.choices()
        foremost_first = choices[0].preview["car"] in own
        return choices[0 if foremost_first else -1].action
    if phase == "special":
        return now.actions[0]
    return min(now.actions, key=lambda a: (a["car"] not in own, view["order"].index(a["car"])))


def _choose_card(now: Situation, own: list[str]) -> Action:
    """The best card for one's own cars. The learner's is kept back for the run to the flag."""
    opposed = [] if now.seat == LEARNER else _cars_of(now.view, LEARNER)

    def gain(play: Action) -> int:
        steps = steps_for([play["card"]])
        return sum(steps[car] for car in own) - sum(steps[car] for car in opposed)

    best_two = sorted(now.actions, key=gain)[-2:]
    return best_two[0 if now.seat == LEARNER else -1]


def _cars_of(view: View, seat: int) -> list[str]:
    return [car for car in view["grid"] if view["cars"][car]["owner"] == seat]


def _first_car(play: Choice) -> str | None:
    return play.preview["car"] if play.preview["first"] == "move" else None


def _has_two_lines(play: Choice) -> bool:
    """Two lines are the fewest that show a card moving another car too."""
    return len(DECK[play.action["card"]].lines) == 2


def _blocks(view: View, move: Json) -> bool:
    """Whether the move can only end on a single lane, with a car behind."""
    ends = move["destinations"]
    on_track = ends and TRACK.finish not in ends
    narrow = on_track and not any(TRACK.spaces[space].beside for space in ends)
    return bool(narrow) and view["order"][-1] != move["car"]


LESSON = Lesson(
    next_step, choose, players=3, seed=2232, options={"track": TRACK.id}, steps=16, rivals_wait=True
)
