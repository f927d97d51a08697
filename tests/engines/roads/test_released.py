"""Saved games and replays name a track without holding it, so a released one must not change."""

import hashlib
import json
from dataclasses import astuple

from tests.engines.roads.drawn import ALL_TRACKS

RELEASED = {
    "harbour-lights": "4ae244e76e4531cc",
    "coyote-canyon": "8d61fe3a8d45fef8",
    "glacier-run": "70b80fcb82ddc840",
    "ember-island": "d569c3287995c353",
    "polder-ring": "0f409fc76dd6d0ff",
    "sakura-pass": "184e52d0eae70703",
    "costa-verde": "6cd01bb9299b392d",
    "colle-doro": "8dc90517d1befd0f",
}


def digest(track):
    graph = [astuple(space) for space in getattr(track, "spaces", ())]
    text = json.dumps([track.geometry(), graph], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def test_a_released_track_keeps_its_geometry():
    assert {name: digest(track) for name, track in ALL_TRACKS.items()} == RELEASED
