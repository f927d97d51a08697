"""Judging a position and its actions fairly: by what one seat knows, with the unseen sampled."""

import json
import secrets
from collections.abc import Sequence
from math import inf

from engines import codec
from engines.chances import shared_win
from engines.errors import NewerFormat
from engines.game import Action, View, final_chances
from engines.match import Match, SavedMatch, check_players
from engines.options import resolve_options
from engines.registry import find_game
from engines.rng import Rng
from engines.search import mean_outcomes, successive_halving

FINALISTS = 5
"""This many actions, or fewer, all meet every world."""


def sample_match(view: View, seed: int | None = None) -> Match:
    """A match that agrees with all that the view shows, with the unseen dealt afresh.

    It has no past and belongs to no series. Raises a ValueError for a view that no match has.
    """
    if not isinstance(view, dict) or "game" not in view:
        raise ValueError(f"A view is a dict from `Match.view`, not {view!r:.40}.")
    game, seed = find_game(view["game"]), _checked_seed(seed)
    if not game.can_analyse:
        raise ValueError(f"{game.title} cannot be analysed: its rules have no `sample_state`.")
    try:
        return _match_with_view(view, seed)
    except NewerFormat as error:
        raise NewerFormat(f"This view is from a newer Race Night. {error}") from None
    except KeyError as error:
        cause = f"{error!s:.40} is missing or unknown"
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError) as error:
        cause = str(error).rstrip(".")
    raise ValueError(f"This view is damaged, or from an earlier Race Night: {cause}.")


def analyse(
    view: View, actions: Sequence[Action], seed: int | None = None, *, effort: float = 1.0
) -> list[float]:
    """For each action, the estimated chance that the view's seat wins after taking it.

    `effort` multiplies the number of playouts, and so the time. The same seed repeats the answer.
    """
    outcomes = analyse_worlds(view, actions, seed, effort=effort)
    return [min(1.0, max(0.0, chance)) for chance in mean_outcomes(outcomes)]


def analyse_worlds(
    view: View, actions: Sequence[Action], seed: int | None = None, *, effort: float = 1.0
) -> list[list[float]]:
    """What `analyse` averages: for each action, the chance of winning in each sampled world.

    Equal indexes are the same world, so the differences between two actions show the search's
    noise. Of more than `FINALISTS` actions, the worse ones meet only the first worlds.
    """
    if not isinstance(effort, int | float) or not 0 < effort < inf:
        raise ValueError(f"The effort is a number above 0, not {effort!r:.40}.")
    if not isinstance(actions, list | tuple):
        raise ValueError(f"The actions are a list, not {actions!r:.40}.")
    match = sample_match(view, seed)
    if view["seat"] is None:
        raise ValueError("A spectator has no actions to analyse. Use the view of a seat.")
    checked = [match.check(view["seat"], action) for action in actions]
    if not checked:
        return []
    playouts = match.game.playouts(view, Rng.seeded(match.seed).fork())
    budget = round(playouts.budget * effort)
    return successive_halving(
        checked, playouts.sample_world, playouts.play_out, budget, FINALISTS, playouts.world_cost
    )


def win_chances(match: Match) -> list[float]:
    """Each seat's chance of winning, estimated quickly from the whole state, secrets included.

    It is exact once the game is over, when seats that tie share the win.
    """
    if match.over:
        return final_chances(match.results)
    return match.game.win_chances(match.state) or shared_win(range(match.players), match.players)


def _checked_seed(seed: int | None) -> int:
    if seed is not None and type(seed) is not int:
        raise ValueError(f"A seed is a whole number, not {seed!r:.40}.")
    return secrets.randbits(128) if seed is None else seed


def _match_with_view(view: View, seed: int) -> Match:
    game, players, seat = find_game(view["game"]), view["players"], view["seat"]
    game = game.for_rules_version(view.get("rules_version", game.rules_version))
    check_players(game, players)
    if seat is not None and (type(seat) is not int or not 0 <= seat < players):
        raise ValueError(f"there is no seat {seat!r:.40}")
    options = resolve_options(game.options, view["options"], players)
    # Through JSON, which checks every field's type and shares nothing with the view.
    stored = json.loads(codec.encode(game.sample_state(view, Rng.seeded(seed))))
    state = codec.decode(game.state_type, stored)
    match = Match(SavedMatch(game.id, game.rules_version, players, options, str(seed), 0, state))
    for name, value in match.view(seat).items():
        if view[name] != value:
            raise ValueError(f"its {name!r} does not agree with the rest")
    return match
