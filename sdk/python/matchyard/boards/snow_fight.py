"""The hexes of Snow Fight."""

from typing import Literal, TypeAlias

from ..games.snow_fight import Hex, View

Terrain: TypeAlias = Literal["snow", "pile", "home", "barrier", "outside"]

directions = (Hex(1, 0), Hex(0, 1), Hex(-1, 1), Hex(-1, 0), Hex(0, -1), Hex(1, -1))
"""The six steps, clockwise from east."""


def distance(a: Hex, b: Hex) -> int:
    """The steps between two hexes if nothing were in the way."""
    q, r = a.q - b.q, a.r - b.r
    return max(abs(q), abs(r), abs(q + r))


def neighbours(at: Hex) -> list[Hex]:
    """The six hexes next to this one, clockwise from east, whether or not they are on the board."""
    return [Hex(at.q + step.q, at.r + step.r) for step in directions]


def all_hexes(view: View) -> list[Hex]:
    """Every hex of the board, barriers and homes included, by row and then from west to east."""
    return [Hex(q, row.r) for row in view.board.rows for q in range(row.min_q, row.max_q + 1)]


def terrain_at(view: View, at: Hex) -> Terrain:
    """What a hex is, apart from any piece or flag on it."""
    board = view.board
    if not any(row.r == at.r and row.min_q <= at.q <= row.max_q for row in board.rows):
        return "outside"
    return (
        "barrier" if at in board.barriers else "home" if at in board.homes else "pile" if at in board.pile else "snow"
    )


def is_walkable(view: View, at: Hex) -> bool:
    """Whether a piece could stand on the hex if no other did."""
    terrain = terrain_at(view, at)
    return view.settings.flag_reach == "enter" if terrain == "home" else terrain in ("snow", "pile")


def line_of_sight(view: View, a: Hex, b: Hex) -> bool:
    """Whether no barrier touches the line between two hexes, at any distance. Touching a corner counts."""
    q, r, length = b.q - a.q, b.r - a.r, distance(a, b)
    # A cross product measures how far a point is off the line. This is the farthest that a hex's corner can be from
    # its centre, tripled to keep it whole.
    corner = max(abs(q - r), abs(q + 2 * r), abs(2 * q + r))
    return not any(
        3 * abs(q * (at.r - a.r) - r * (at.q - a.q)) <= corner
        and distance(a, at) + distance(at, b) == length
        and at not in (a, b)
        for at in view.board.barriers
    )
