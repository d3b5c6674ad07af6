"""The map of Winter. Anything with an `x` and a `y` will do as a tile."""

from typing import Literal, Protocol

from ..games.winter import Tile, View

width = 40
height = 20


class Located(Protocol):
    @property
    def x(self) -> int: ...

    @property
    def y(self) -> int: ...


def tile_of(thing: Located) -> Tile:
    """Just the `x` and `y`, to compare with another tile or to put in an action."""
    return Tile(thing.x, thing.y)


def distance(a: Located, b: Located) -> int:
    """The Manhattan distance, which every range in the rules uses."""
    return abs(a.x - b.x) + abs(a.y - b.y)


def is_on_map(at: Located) -> bool:
    return 0 <= at.x < width and 0 <= at.y < height


def neighbours(at: Located) -> list[Tile]:
    """The tiles above, left, right and below that are on the map."""
    around = (Tile(at.x, at.y - 1), Tile(at.x - 1, at.y), Tile(at.x + 1, at.y), Tile(at.x, at.y + 1))
    return [tile for tile in around if is_on_map(tile)]


def terrain_at(view: View, at: Located) -> Literal["snow", "floor", "fog"]:
    """Off the map is fog."""
    mark = view.terrain[at.y][at.x] if is_on_map(at) else "?"
    return "snow" if mark == "." else "floor" if mark == "_" else "fog"
