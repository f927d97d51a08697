"""The words of a push message, and how long it is worth delivering."""

from datetime import timedelta
from math import ceil

import orjson
from babel.dates import format_timedelta
from babel.lists import format_list

from app.rooms.change import Notification
from app.rooms.model import Room
from app.rooms.timers import LIVE_SECONDS, SLOW_SECONDS
from app.web.languages import ENGLISH, babel_locale, languages, translations
from engines import GAMES

_NAMES_SHOWN = 4
"""A message may have 4 KB, and a name of the most elaborate emoji has 640 bytes."""


def push_message(room: Room, notifications: list[Notification], now: int) -> bytes:
    """One message for all the players of one device. It holds nothing of the game's state."""
    wanted = notifications[0].subscription.language
    language = wanted if wanted in languages() else ENGLISH
    gettext, locale = translations(language).gettext, babel_locale(language)
    isolated = [f"\u2068{each.name}\u2069" for each in notifications[:_NAMES_SHOWN]]
    values = {
        "game": gettext(GAMES[room.game].title),
        "names": format_list(isolated, locale=locale),
    }
    if any(each.is_reminder for each in notifications):
        left = timedelta(seconds=seconds_left(room, notifications, now))
        # Up to two days it counts in hours, as the home page does.
        values["time"] = format_timedelta(left, threshold=2, locale=locale)
        title = gettext("Time is running out · {game}")
        # Translators: {time} is a length of time, such as "6 hours".
        body = gettext("Time left for {names}: {time}. Then a bot makes the move.")
    else:
        title, body = gettext("Your move · {game}"), gettext("The table is waiting for {names}.")
    texts = {"title": title.format(**values), "body": body.format(**values)}
    return orjson.dumps({**texts, "room": room.code, "time": now})


def seconds_left(room: Room, notifications: list[Notification], now: int) -> int:
    """Until the first deadline; without a timer, as long as the longest timer of such a room."""
    deadlines = [each.deadline for each in notifications if each.deadline]
    if deadlines:
        return ceil((min(deadlines) - now) / 1000)
    return (SLOW_SECONDS if room.slow else LIVE_SECONDS)[-1]
