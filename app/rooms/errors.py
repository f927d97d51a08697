"""The errors that several parts of a room raise."""

from app.refusal import Refusal


class StaleChange(Exception):
    """A change no longer applies, because something else happened first."""


def removed() -> Refusal:
    return Refusal("removed", "The host has removed you from this room.")
