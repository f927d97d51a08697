"""The public and private views. Only sealed choices and the deals to come are secret."""

from functools import lru_cache

from engines.black_friday import scoring
from engines.black_friday.movement import BOOSTS, is_boosted
from engines.black_friday.state import LAPS, Finish, State, count_colours
from engines.game import Json, View


def public_view(state: State) -> View:
    points = scoring.current_points(state)
    return {
        "lap": state.lap,
        "laps": LAPS,
        "turn": state.turn,
        "game_turn": state.game_turn,
        "phase": state.phase,
        "pivoted": state.pivoted,
        "photo_finish": state.setup.photo_finish,
        "stacks": list(map(list, state.stacks)),
        "seats": [
            {
                "space": shopper.space,
                "hand": list(shopper.hand),
                "card": shopper.card,
                "last_card": shopper.last_card,
                "boosted": is_boosted(state, shopper.card),
                "chips": count_colours(shopper.chips),
                "points": points[seat],
                "score": shopper.score,
                "home_turn": shopper.home_turn,
            }
            for seat, shopper in enumerate(state.shoppers)
        ],
        "choosers": list(state.choosers),
        "queue": list(state.queue),
        "youngest_first": list(state.setup.youngest_first),
        "lap_scores": [lap_scores_view(finishes) for finishes in state.finishes],
        "whites": whites_view(state) if state.phase == "over" else None,
        "guide": guide_view(),
    }


def private_view(state: State, seat: int) -> Json:
    sealed = state.shoppers[seat].sealed
    return {"sealed": None if sealed is None else dict(sealed)}


def lap_scores_view(finishes: tuple[Finish, ...]) -> list[Json]:
    """Each seat's score for a lap, with the sums behind it."""
    return [
        {**score, "chips": score["chips"].copy(), "points": score["points"].copy()}
        for score in _cached_lap_scores(finishes)
    ]


@lru_cache(maxsize=1024)
def _cached_lap_scores(finishes: tuple[Finish, ...]) -> list[Json]:
    """Cached, because every later view repeats a finished lap. Callers must copy the result."""
    return list(map(_lap_score_view, finishes, scoring.score_lap(finishes)))


def _lap_score_view(finish: Finish, score: scoring.LapScore) -> Json:
    view = {
        "chips": count_colours(finish.chips),
        "points": score.points._asdict(),
        "subtotal": sum(score.points),
        "space": finish.space,
        "home_turn": finish.home_turn,
        "place": score.place,
        "tied": score.tied,
        "multiplier": score.multiplier,
        "total": score.total,
    }
    if finish.last_card is not None:
        view |= {"last_card": finish.last_card, "by_last_card": score.by_last_card}
    return view


def whites_view(state: State) -> list[Json]:
    whites = scoring.whites_held(state)
    bonuses = scoring.white_bonuses(whites)
    return [{"held": held, "bonus": bonus} for held, bonus in zip(whites, bonuses, strict=True)]


def guide_view() -> Json:
    """The figures of the scoring guide, so that a board need not know them."""
    return {
        "yellow": list(scoring.YELLOW_POINTS),
        "magenta": list(scoring.MAGENTA_POINTS[1:]),
        "green": scoring.GREEN_PAIR,
        "blue": scoring.BLUE_TRIO,
        "set": scoring.FULL_SET,
        "white": scoring.WHITE_BONUS,
        "multipliers": [scoring.FIRST_MULTIPLIER, scoring.SECOND_MULTIPLIER],
        "boosts": list(BOOSTS.values()),
    }
