"""What each shopper did in a game, counted from its events."""

from collections.abc import Sequence

from engines.black_friday.state import COLOURS
from engines.game import Event, Statistics

NAMES = (
    "full_sets",
    "best_lap",
    "first_home",
    "far_ends",
    "chips_taken",
    "chips_declined",
    "boosts",
    "cards_matched",
    "white_chips",
)


def count(players: int, events: Sequence[Event]) -> Statistics:
    figures = {name: [0] * players for name in NAMES}
    for event in events:
        match event["type"]:
            case "reveal":
                _add_cards(figures, event)
            case "take":
                figures["chips_taken"][event["seat"]] += 1
                figures["white_chips"][event["seat"]] += event["colour"] == "white"
            case "pass":
                figures["chips_declined"][event["seat"]] += 1
            case "pivot":
                for seat in event["seats"]:
                    figures["far_ends"][seat] += 1
            case "lap_end":
                _add_lap(figures, event)
    return figures


def _add_cards(figures: Statistics, reveal: Event) -> None:
    cards = reveal["cards"]
    for seat, card in enumerate(cards):
        figures["boosts"][seat] += seat in reveal["boosted"]
        figures["cards_matched"][seat] += card is not None and cards.count(card) > 1


def _add_lap(figures: Statistics, lap_end: Event) -> None:
    for seat, score in enumerate(lap_end["scores"]):
        figures["full_sets"][seat] += min(score["chips"][colour] for colour in COLOURS)
        figures["best_lap"][seat] = max(figures["best_lap"][seat], score["total"])
        figures["first_home"][seat] += score["place"] == 1 and not score["tied"]
