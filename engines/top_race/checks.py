"""What the checks of several chapters share."""

from engines.errors import IllegalAction
from engines.top_race.cards import CARS


def check_car(name: str) -> None:
    if name not in CARS:
        raise IllegalAction(f"There is no car {name!r:.40}. The cars are {', '.join(CARS)}.")
