"""The guided first game: one lap of the short aisle, out and home again."""

from engines.game import Action
from engines.lessons.script import LEARNER, Lesson, Progress, Situation, Step, ask, end, tell


def next_step(now: Situation, progress: Progress) -> Step:
    view = now.view
    if view["lap_scores"]:
        score = view["lap_scores"][0][LEARNER]
        return end("end", **{key: score[key] for key in ("subtotal", "multiplier", "total")})
    if progress.is_new("goal"):
        return tell("goal")
    if view["phase"] == "reveal":
        return _card_step(now, progress)
    return (_move_step if view["phase"] == "move" else _gift_step)(now, progress)


def _card_step(now: Situation, progress: Progress) -> Step:
    if progress.is_new("card"):
        return ask("card", choose(now))
    if now.view["pivoted"]:
        return ask("pivot" if progress.is_new("pivot") else "card_home", choose(now))
    boostable = [action for action, preview in now.choices() if preview["if_boosted"]]
    if boostable and progress.is_new("low_card"):
        return ask("low_card", boostable[0])
    return ask("far_end", choose(now))


def _move_step(now: Situation, progress: Progress) -> Step:
    if any(preview["home"] for _, preview in now.choices()):
        first = not any(shopper["home_turn"] for shopper in now.view["seats"])
        return ask("home_first" if first else "home", choose(now))
    if now.view["pivoted"]:
        return ask("direction", choose(now))
    return ask("boost", choose(now))


def _gift_step(now: Situation, progress: Progress) -> Step:
    if any(preview["completes_set"] for _, preview in now.choices()):
        return ask("full_set", choose(now))
    step_id = next(filter(progress.is_new, ("gift", "set")), "gift_again")
    return ask(step_id, choose(now))


def choose(now: Situation) -> Action:
    """Run out and back, collecting colours. A rival plays any card but its lowest."""
    view = now.view
    if view["phase"] == "reveal":
        if now.seat == LEARNER:
            return now.actions[-1]
        return now.rng.choice(now.actions[1:] or now.actions)
    if view["phase"] == "move":
        return (min if view["pivoted"] else max)(now.actions, key=lambda move: move["to"])
    held = view["seats"][now.seat]["chips"]
    gifts = now.choices(lambda action: action["type"] == "take")
    return max(gifts, key=lambda g: (not held[g.action["colour"]], g.preview["gain"])).action


LESSON = Lesson(next_step, choose, players=3, seed=0, options={"aisle": 12}, steps=15)
