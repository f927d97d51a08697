"""Finding the decisions in a record that a seat's player really made, and stood by."""

from dataclasses import dataclass

from engines.game import Action, Json, View
from engines.match import Match
from engines.records.replaying import opening_match, play_step


@dataclass(frozen=True, slots=True)
class Decision:
    step: int
    seat: int
    before: Match
    """It holds every secret, so only the seat's view, actions and previews may be taken from it."""
    played: Action

    def view(self) -> View:
        return self.before.view(self.seat)

    def actions(self) -> list[Action]:
        return self.before.legal_actions(self.seat)

    def chosen(self) -> Action:
        """The legal action that was played, without any convenience that a person added to it.

        Or the better move could be the same one, and nobody would see what was wrong.
        """
        return max(
            (each for each in self.actions() if each.items() <= self.played.items()), key=len
        )


def find_decisions(record: Json, seat: int) -> list[Decision]:
    """The seat's moves, without those that were taken back, or left to a bot or to the game."""
    match = opening_match(record)
    standing: list[Decision | None] = []
    moves = 0
    for number, step in enumerate(record["steps"], 1):
        if step["seat"] == seat:
            action = step["action"] and match.check(seat, step["action"])
            moves += action is not None
            if action is None or match.game.is_undo(action):
                del standing[-1:]
            else:
                own = "automatic" not in step and not _by_substitute_bot(
                    record["players"][seat], moves
                )
                chosen = own and action not in match.extra_actions(seat)
                standing.append(Decision(number, seat, match.copy(), action) if chosen else None)
        play_step(match, step)
    return [decision for decision in standing if decision]


def _by_substitute_bot(player: Json, move: int) -> bool:
    """Whether a bot made this move of a seat that a person held before or after it."""
    earlier = player.get("earlier", [])
    holder = next((each for each in earlier if move <= each["moves"]), player)
    return bool(holder.get("bot")) and not all(each.get("bot") for each in (*earlier, player))
