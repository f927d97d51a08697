"""The guided first game: one lap, with one new idea in each round."""

from collections.abc import Callable, Iterable

from engines.dynamic_racing.cards import STRESS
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

ROUNDS_WITHOUT_SKIPPING = 5
HIGHEST_GEAR = 3
"""From here any corner can be slowed for, so `choose` never needs to look ahead."""


def next_step(now: Situation, progress: Progress) -> Step:
    if now.view["phase"] == "over":
        return end("end")
    if progress.is_new("goal"):
        return tell("goal")
    return (_plan_step if now.view["phase"] == "plan" else _reaction_step)(now, progress)


def _crosses_no_corner(plan: Choice, view: View) -> bool:
    return _is_certain(plan) and len(plan.action["cards"]) == 2 and not plan.preview["corners"]


def _pays_for_a_corner(plan: Choice, view: View) -> bool:
    return _is_certain(plan) and bool(0 < plan.preview["cost"][0] <= view["me"]["turbo"])


def _lays_stress(plan: Choice, view: View) -> bool:
    return bool(plan.action["cards"].count(STRESS) == 1)


def _cools(plan: Choice, view: View) -> bool:
    return bool(view["cooling"][plan.action["gear"] - 1] and view["cars"][LEARNER]["spent"])


def _finishes(plan: Choice, view: View) -> bool:
    return bool(plan.preview["to"][0] >= view["finish"])


_IDEAS: dict[str, Callable[[Choice, View], bool]] = {
    "gears": _crosses_no_corner,
    "corner": _pays_for_a_corner,
    "stress": _lays_stress,
    "cooling": _cools,
}
"""In the order of teaching, each with the plans that would show it."""


def _plan_step(now: Situation, progress: Progress) -> Step:
    view = now.view
    if not progress.skipping and any(
        spin["seat"] == LEARNER for spin in events_of("spin", progress.events)
    ):
        return tell("spun")
    safe = [plan for plan in now.choices() if not plan.preview["spin_chance"]]
    if finishing := [plan for plan in safe if _finishes(plan, view)]:
        return ask("flag", _best_plan(finishing).action)
    for idea, shows in _IDEAS.items():
        if progress.is_new(idea) and (plans := [plan for plan in safe if shows(plan, view)]):
            return ask(idea, _best_plan(plans).action)
    if view["round"] > ROUNDS_WITHOUT_SKIPPING:
        return skip("skip")
    return ask("drive", choose(now))


def _reaction_step(now: Situation, progress: Progress) -> Step:
    reactions = [each for each in _reactions(now) if not each.action["adrenaline"]]
    tows = [each for each in reactions if _is_a_safe_tow(each)]
    if tows and progress.is_new("slipstream") and not progress.is_new("end_turn"):
        return ask("slipstream", _best_reaction(tows).action)
    if progress.skipping:
        return skip("skip")
    # The board starts with no adrenaline and no slipstream, and the words describe the board.
    action, preview = _best_reaction(each for each in reactions if not each.action["slipstream"])
    if preview["spin"]:
        return ask("spin", action, **_corner(preview["corners"][-1], preview))
    if preview["finishes"]:
        return ask("finish", action)
    costly = [corner for corner in preview["corners"] if corner["cost"]]
    if costly and progress.is_new("pay"):
        return ask("pay", action, **_corner(costly[0], preview))
    if STRESS in now.view["me"]["laid"] and progress.is_new("drawn"):
        return ask("drawn", action, speed=preview["speed"])
    if action["cool"] and progress.is_new("cooled"):
        return ask("cooled", action, count=action["cool"])
    return ask("end_turn" if progress.is_new("end_turn") else "end_turn_again", action)


def choose(now: Situation) -> Action:
    """Go as far as is safe in this round."""
    if now.view["phase"] == "plan":
        return _best_plan(now.choices(lambda plan: plan["gear"] <= HIGHEST_GEAR)).action
    return _best_reaction(_reactions(now)).action


def _reactions(now: Situation) -> list[Choice]:
    return now.choices(lambda action: action["type"] == "react" and not action["discard"])


def _is_a_safe_tow(reaction: Choice) -> bool:
    action, preview = reaction
    return bool(action["slipstream"]) and not (preview["spin"] or preview["finishes"])


def _is_certain(plan: Choice) -> bool:
    return STRESS not in plan.action["cards"]


def _corner(corner: Json, preview: Json) -> Json:
    return {"speed": preview["speed"], "limit": corner["limit"], "cost": corner["cost"]}


def _best_plan(plans: Iterable[Choice]) -> Choice:
    def value(plan: Choice) -> tuple[float, ...]:
        preview = plan.preview
        return -preview["spin_chance"], -preview["shift"], sum(preview["to"]) - preview["cost"][1]

    return max(plans, key=value)


def _best_reaction(reactions: Iterable[Choice]) -> Choice:
    return max(reactions, key=lambda r: (not r.preview["spin"], r.preview["to"], r.action["cool"]))


LESSON = Lesson(
    next_step, choose, players=3, seed=619, options={"track": "polder-ring", "laps": 1}, steps=13
)
