# Generated from the game's schemas. Do not edit.
# fmt: off
"""The types of Volcanoes."""

from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias

import matchyard

Tile: TypeAlias = Literal[
    "N07", "N01", "N08", "N06", "N10", "N02", "N11", "N09", "N13", "N03", "N14", "N12", "N16", "N04", "N17", "N15",
    "N19", "N05", "N20", "N18", "N22", "S32", "N21", "N23", "N26", "S36", "N25", "N27", "N30", "S40", "N29", "N31",
    "N34", "S24", "N33", "N35", "N38", "S28", "N37", "N39", "S34", "N24", "S35", "S33", "S38", "N28", "S39", "S37",
    "S22", "N32", "S23", "S21", "S26", "N36", "S27", "S25", "S30", "N40", "S31", "S29", "S16", "S04", "S15", "S17",
    "S19", "S05", "S18", "S20", "S07", "S01", "S06", "S08", "S10", "S02", "S09", "S11", "S13", "S03", "S12", "S14",
]


@dataclass(frozen=True, slots=True)
class Action:
    """Place a volcano on an empty tile, or raise your own by one level."""

    tile: Tile


@dataclass(frozen=True, slots=True)
class Settings:
    eruptions_seed_empty_tiles: bool
    """An eruption starts volcanoes on the empty tiles beside it."""


@dataclass(frozen=True, slots=True)
class Ending:
    winner: int | None
    """null in a draw."""
    by: Literal["connection", "no-move", "ply-limit", "forfeit"]
    paths: tuple[tuple[Tile, ...], ...]
    """By seat: its chain from a tile to the opposite one, or []."""


@dataclass(frozen=True, slots=True)
class View:
    board: tuple[int, ...]
    """By tile index."""
    ply: int
    """Plies played so far, growth included."""
    to_act: int | None
    """null once the match is over."""
    ending: Ending | None
    """null until the match is over."""
    settings: Settings


@dataclass(frozen=True, slots=True)
class PlaceEvent:
    type: ClassVar[Literal["place"]] = "place"
    seat: int
    """0 is Blue and 1 is Orange."""
    tile: Tile


@dataclass(frozen=True, slots=True)
class RaiseEvent:
    type: ClassVar[Literal["raise"]] = "raise"
    seat: int
    """0 is Blue and 1 is Orange."""
    tile: Tile
    level: int


@dataclass(frozen=True, slots=True)
class GrowthEvent:
    type: ClassVar[Literal["growth"]] = "growth"


@dataclass(frozen=True, slots=True)
class Change:
    tile: Tile
    from_: int
    """0 is empty, 1 to 4 Blue, -1 to -4 Orange."""
    to: int
    """0 is empty, 1 to 4 Blue, -1 to -4 Orange."""


@dataclass(frozen=True, slots=True)
class EruptionEvent:
    type: ClassVar[Literal["eruption"]] = "eruption"
    wave: int
    """Counts from 1 within a ply."""
    tiles: tuple[Tile, ...]
    """The volcanoes that erupt."""
    changes: tuple[Change, ...]


@dataclass(frozen=True, slots=True)
class ConnectionEvent:
    type: ClassVar[Literal["connection"]] = "connection"
    seat: int
    """0 is Blue and 1 is Orange."""
    path: tuple[Tile, ...]


Event: TypeAlias = PlaceEvent | RaiseEvent | GrowthEvent | EruptionEvent | ConnectionEvent


Match: TypeAlias = matchyard.Match[Settings]
Turn: TypeAlias = matchyard.Turn[Settings, View, Action, Event]
Outcome: TypeAlias = matchyard.Outcome[View, Action, Event]
MatchEnd: TypeAlias = matchyard.MatchEnd[View, Event]

game: matchyard.Game[Settings, View, Action, Event] = matchyard.Game(
    "volcanoes", version=1, settings=Settings, view=View, action=Action, event=Event
)
