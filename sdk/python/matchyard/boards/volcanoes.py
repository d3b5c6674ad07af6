"""The globe of Volcanoes. Actions and events use names, and `view.board` uses indexes."""

from collections.abc import Sequence

from ..games.volcanoes import Tile

# fmt: off
_BESIDE: dict[Tile, tuple[Tile, Tile, Tile]] = {
    "N07": ("N01", "N08", "N06"), "N01": ("N07", "N02", "N05"), "N08": ("N07", "N23", "N09"),
    "N06": ("N07", "N21", "N20"), "N10": ("N02", "N11", "N09"), "N02": ("N10", "N03", "N01"),
    "N11": ("N10", "N27", "N12"), "N09": ("N10", "N25", "N08"), "N13": ("N03", "N14", "N12"),
    "N03": ("N13", "N04", "N02"), "N14": ("N13", "N31", "N15"), "N12": ("N13", "N29", "N11"),
    "N16": ("N04", "N17", "N15"), "N04": ("N16", "N05", "N03"), "N17": ("N16", "N35", "N18"),
    "N15": ("N16", "N33", "N14"), "N19": ("N05", "N20", "N18"), "N05": ("N19", "N01", "N04"),
    "N20": ("N19", "N39", "N06"), "N18": ("N19", "N37", "N17"), "N22": ("S32", "N21", "N23"),
    "S32": ("N22", "S33", "S31"), "N21": ("N22", "N06", "N40"), "N23": ("N22", "N24", "N08"),
    "N26": ("S36", "N25", "N27"), "S36": ("N26", "S37", "S35"), "N25": ("N26", "N09", "N24"),
    "N27": ("N26", "N28", "N11"), "N30": ("S40", "N29", "N31"), "S40": ("N30", "S21", "S39"),
    "N29": ("N30", "N12", "N28"), "N31": ("N30", "N32", "N14"), "N34": ("S24", "N33", "N35"),
    "S24": ("N34", "S25", "S23"), "N33": ("N34", "N15", "N32"), "N35": ("N34", "N36", "N17"),
    "N38": ("S28", "N37", "N39"), "S28": ("N38", "S29", "S27"), "N37": ("N38", "N18", "N36"),
    "N39": ("N38", "N40", "N20"), "S34": ("N24", "S35", "S33"), "N24": ("S34", "N23", "N25"),
    "S35": ("S34", "S36", "S17"), "S33": ("S34", "S15", "S32"), "S38": ("N28", "S39", "S37"),
    "N28": ("S38", "N27", "N29"), "S39": ("S38", "S40", "S20"), "S37": ("S38", "S18", "S36"),
    "S22": ("N32", "S23", "S21"), "N32": ("S22", "N31", "N33"), "S23": ("S22", "S24", "S08"),
    "S21": ("S22", "S06", "S40"), "S26": ("N36", "S27", "S25"), "N36": ("S26", "N35", "N37"),
    "S27": ("S26", "S28", "S11"), "S25": ("S26", "S09", "S24"), "S30": ("N40", "S31", "S29"),
    "N40": ("S30", "N39", "N21"), "S31": ("S30", "S32", "S14"), "S29": ("S30", "S12", "S28"),
    "S16": ("S04", "S15", "S17"), "S04": ("S16", "S05", "S03"), "S15": ("S16", "S33", "S14"),
    "S17": ("S16", "S18", "S35"), "S19": ("S05", "S18", "S20"), "S05": ("S19", "S01", "S04"),
    "S18": ("S19", "S37", "S17"), "S20": ("S19", "S06", "S39"), "S07": ("S01", "S06", "S08"),
    "S01": ("S07", "S02", "S05"), "S06": ("S07", "S21", "S20"), "S08": ("S07", "S09", "S23"),
    "S10": ("S02", "S09", "S11"), "S02": ("S10", "S03", "S01"), "S09": ("S10", "S25", "S08"),
    "S11": ("S10", "S12", "S27"), "S13": ("S03", "S12", "S14"), "S03": ("S13", "S04", "S02"),
    "S12": ("S13", "S29", "S11"), "S14": ("S13", "S15", "S31"),
}
# fmt: on

tile_names: tuple[Tile, ...] = tuple(_BESIDE)
"""The name of each tile, by index. Indexes are not in the order of names."""

_INDEXES: dict[str, int] = {name: index for index, name in enumerate(tile_names)}
_NEIGHBOURS = tuple(tuple(_INDEXES[other] for other in _BESIDE[name]) for name in tile_names)
_OPPOSITES = tuple(_INDEXES[("S" if name[0] == "N" else "N") + name[1:]] for name in tile_names)


def tile_index(name: Tile) -> int:
    """Where a tile is in `view.board`."""
    if name not in _INDEXES:
        raise ValueError(f"there is no tile named {name!r}")
    return _INDEXES[name]


def tile_name(index: int) -> Tile:
    return tile_names[index]


def neighbours(index: int) -> tuple[int, ...]:
    """The indexes of the three tiles that share an edge with this one."""
    return _NEIGHBOURS[index]


def opposite(index: int) -> int:
    """The index of the tile on the far side of the globe: N17 faces S17."""
    return _OPPOSITES[index]


def level_at(board: Sequence[int], index: int) -> int:
    """0 to 4, whoever owns the tile."""
    return abs(board[index])


def owner_at(board: Sequence[int], index: int) -> int | None:
    """A seat, or None for an empty tile."""
    level = board[index]
    return None if level == 0 else 0 if level > 0 else 1
