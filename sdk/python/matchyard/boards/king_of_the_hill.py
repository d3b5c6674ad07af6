"""The rings of King of the Hill. Ring r has 2**r sectors."""

from ..games.king_of_the_hill import Direction, Sector, Settings

directions: tuple[Direction, ...] = ("prograde", "retrograde", "inward", "outward")


def all_sectors(settings: Settings) -> list[Sector]:
    """Every sector, innermost ring first."""
    return [Sector(ring, index) for ring in range(1, settings.rings + 1) for index in range(1 << ring)]


def drifted(sector: Sector, drifts: int = 1) -> Sector:
    """Where a piece or a marker will be after this many drifts. A negative number looks back."""
    return Sector(sector.ring, (sector.index + drifts) % (1 << sector.ring))


def destination(sector: Sector, direction: Direction, settings: Settings) -> Sector | None:
    """Where a move leads, or None if it would leave the board."""
    if direction == "inward":
        return Sector(sector.ring - 1, sector.index // 2) if sector.ring > 1 else None
    if direction == "outward":
        return Sector(sector.ring + 1, sector.index * 2) if sector.ring < settings.rings else None
    return drifted(sector, 1 if direction == "prograde" else -1)


def is_adjacent(a: Sector, b: Sector) -> bool:
    """Whether two sectors share an edge."""
    if a.ring == b.ring:
        return abs(a.index - b.index) in (1, (1 << a.ring) - 1)
    inner, outer = (a, b) if a.ring < b.ring else (b, a)
    return outer.ring == inner.ring + 1 and outer.index // 2 == inner.index


def neighbours(sector: Sector, settings: Settings) -> list[Sector]:
    """The sectors that share an edge with this one, innermost first."""
    ring, index = sector.ring, sector.index
    inner = [Sector(ring - 1, index // 2)] if ring > 1 else []
    beside = [Sector(ring, other) for other in sorted({(index + step) % (1 << ring) for step in (-1, 1)})]
    outer = [Sector(ring + 1, 2 * index + half) for half in (0, 1)] if ring < settings.rings else []
    return inner + beside + outer
