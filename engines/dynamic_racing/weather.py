"""The weather module: one weather for the race, and a token at each corner."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from engines.rng import Rng

Kind = Literal["cloud", "fog", "storm", "snow", "rain", "sun"]
Token = Literal["limit_up", "limit_down", "overheat", "free_acceleration", "slipstream", "weather"]
TOKEN_COPIES = 2


@dataclass(frozen=True, slots=True)
class Weather:
    kind: Kind
    tokens: tuple[Token, ...]
    """One for each corner of the track."""


@dataclass(frozen=True, slots=True)
class SetUp:
    """What a weather changes in every driver's cards."""

    stress: int = 0
    turbo: int = 0
    turbo_in_deck: int = 0
    """How much of the Turbo starts there, and not where the rule set deals it."""
    turbo_in_discard: int = 0


@dataclass(frozen=True, slots=True)
class Sector:
    """The road from one corner to the next. It counts by where a car stands."""

    cooldown: int = 0
    no_cooling: bool = False
    slipstream: int = 0
    """Spaces that a slipstream from here may be longer."""
    no_slipstream: bool = False
    free_acceleration: bool = False

    def cooldown_points(self, points: int, unused: bool = True) -> int:
        """What a turn's points come to here. Sectors add one only while it is `unused`."""
        return 0 if self.no_cooling else points + self.cooldown * unused


CLEAR = Sector()


@dataclass(frozen=True, slots=True)
class TokenEffect:
    limit: int = 0
    overheat: int = 0
    """The Turbo that any speeding costs on top."""
    sector: Sector = CLEAR


SET_UPS: Mapping[Kind, SetUp] = {
    "cloud": SetUp(stress=-1),
    "fog": SetUp(turbo=1),
    "storm": SetUp(stress=1),
    "snow": SetUp(turbo=-1),
    "rain": SetUp(turbo_in_discard=2),
    "sun": SetUp(turbo_in_discard=3),
}
_WEATHER_SECTORS: Mapping[Kind, Sector] = {
    "cloud": Sector(no_cooling=True),
    "fog": Sector(no_slipstream=True),
    "storm": Sector(slipstream=2),
    "snow": Sector(cooldown=1),
    "rain": Sector(cooldown=1),
    "sun": Sector(slipstream=2),
}
_ROAD_TOKENS: Mapping[Token, TokenEffect] = {
    "limit_up": TokenEffect(limit=1),
    "limit_down": TokenEffect(limit=-1),
    "overheat": TokenEffect(overheat=1),
    "free_acceleration": TokenEffect(sector=Sector(free_acceleration=True)),
    "slipstream": TokenEffect(sector=Sector(slipstream=1)),
}


def draw_weather(corners: int, rng: Rng) -> Weather:
    bag: list[Token] = [*_ROAD_TOKENS, "weather"]
    bag *= TOKEN_COPIES
    rng.shuffle(bag)
    return Weather(rng.choice([*SET_UPS]), tuple(bag[:corners]))


def token_effects(weather: Weather) -> list[TokenEffect]:
    """What each corner's token does in this weather."""
    effects = {**_ROAD_TOKENS, "weather": TokenEffect(sector=_WEATHER_SECTORS[weather.kind])}
    return [effects[token] for token in weather.tokens]
