# Generated from the game's schemas. Do not edit.
# fmt: off
"""The types of King of the Hill."""

from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias

import matchyard

PieceId: TypeAlias = Literal[
    "BX", "B0", "B1", "B2", "B3", "B4", "B5", "B6", "B7", "B8", "B9", "OX", "O0", "O1", "O2", "O3", "O4", "O5", "O6",
    "O7", "O8", "O9",
]


Direction: TypeAlias = Literal["prograde", "retrograde", "inward", "outward"]


@dataclass(frozen=True, slots=True)
class Move:
    """In a move phase: move one sector."""

    type: ClassVar[Literal["move"]] = "move"
    piece: PieceId
    """Your piece that takes the order."""
    direction: Direction
    """Prograde is counter-clockwise, the way that everything drifts."""


@dataclass(frozen=True, slots=True)
class Shoot:
    """In an engage phase: fire an escort's only shot."""

    type: ClassVar[Literal["shoot"]] = "shoot"
    piece: PieceId
    """Your piece that takes the order."""
    target: PieceId
    """An enemy piece in the same or an adjacent sector."""
    boost: bool = False
    """Pay more fuel for better odds, if settings.boosts is on."""


@dataclass(frozen=True, slots=True)
class Collide:
    """In an engage phase: ram the target. A hit destroys both pieces."""

    type: ClassVar[Literal["collide"]] = "collide"
    piece: PieceId
    """Your piece that takes the order."""
    target: PieceId
    """An enemy piece in the same or an adjacent sector."""
    boost: bool = False
    """Pay more fuel for better odds, if settings.boosts is on."""


@dataclass(frozen=True, slots=True)
class Guard:
    """In an engage phase: try to take an attack that is aimed at the target."""

    type: ClassVar[Literal["guard"]] = "guard"
    piece: PieceId
    """Your piece that takes the order."""
    target: PieceId
    """Another piece of yours, in the same or an adjacent sector."""


@dataclass(frozen=True, slots=True)
class Intercept:
    """While view.incoming is set: take that attack with this piece."""

    type: ClassVar[Literal["intercept"]] = "intercept"
    piece: PieceId
    """Another piece of yours in the target's sector."""


@dataclass(frozen=True, slots=True)
class End:
    """End your turn. While view.incoming is set: let that attack go on to its target."""

    type: ClassVar[Literal["end"]] = "end"


Action: TypeAlias = Move | Shoot | Collide | Guard | Intercept | End


@dataclass(frozen=True, slots=True)
class Settings:
    preset: Literal["amended", "classic"]
    """A bundle of values for the other settings, each of which overrides it."""
    turn_structure: Literal["simultaneous", "alternating"]
    """Both seats give secret orders at once, or they take turns."""
    rings: int
    """Rings on the board. The markers are always in ring 4."""
    round_limit: int
    """The match ends after this many rounds."""
    marker_points: int
    """Points a round for an asset on its marker."""
    adjacent_points: int
    """Points a round for an asset in a sector adjacent to its marker."""
    destroy_points: int
    """Points for an attack that destroys the enemy asset."""
    starting_fuel: int
    """Fuel that each piece starts with."""
    drift_fuel: int
    """Fuel that each drift takes from each piece."""
    radial_fuel: int
    """Fuel for a move inward or outward."""
    azimuthal_fuel: int
    """Fuel for a move prograde or retrograde."""
    azimuthal_fuel_per_ring: int
    """Added to azimuthalFuel for each ring outside ring 1."""
    shot_fuel: int
    """Fuel for a shot."""
    shot_odds: int
    """Percent odds of a shot within a sector."""
    adjacent_shot_odds: int
    """Percent odds of a shot from an adjacent sector."""
    collision_fuel: int
    """Fuel for a collision within a sector."""
    collision_odds: int
    """Percent odds of a collision within a sector."""
    adjacent_collisions: bool
    """A piece may collide from an adjacent sector."""
    adjacent_collision_fuel: int
    """Fuel for a collision from an adjacent sector."""
    adjacent_collision_odds: int
    """Percent odds of a collision from an adjacent sector."""
    boosts: bool
    """An attack may be boosted: better odds for more fuel."""
    boost_fuel: int
    """Fuel that a boost adds to an attack."""
    boost_odds: int
    """Percentage points that a boost adds to an attack."""
    defence: Literal["guard", "intercept"]
    """Guard orders given in advance, or a question to the defender at each attack, which needs alternating turns."""
    guard_fuel: int
    """Fuel for a guard order."""
    guard_odds: int
    """Percent odds that a guard in the same sector intercepts."""
    adjacent_guards: bool
    """A piece may guard from an adjacent sector."""
    adjacent_guard_odds: int
    """Percent odds that a guard from an adjacent sector intercepts."""
    intercept_penalty: int
    """Fuel lost by a piece that intercepted an attack which then missed."""
    debris_fields: bool
    """A sector where a piece is destroyed becomes a debris field."""
    debris_odds: int
    """Percent odds that a piece fails when it drifts into a debris field."""
    adjacent_debris_odds: int
    """Percent odds that a piece fails when it drifts to a sector adjacent to one."""


@dataclass(frozen=True, slots=True)
class Sector:
    ring: int
    """1 is the innermost."""
    index: int
    """Counter-clockwise from 0. Ring r has 2^r sectors."""


@dataclass(frozen=True, slots=True)
class Guarding:
    target: PieceId
    """The piece that it guards."""
    odds: int
    """Percent odds that it intercepts."""


@dataclass(frozen=True, slots=True)
class Piece:
    id: PieceId
    """B for Blue or O for Orange, then X for the asset or an escort's digit."""
    seat: int
    """0 is Blue and 1 is Orange."""
    kind: Literal["asset", "escort"]
    """Only the asset scores, and only escorts shoot."""
    sector: Sector
    """Where it is."""
    fuel: int
    """At 0 it takes no orders."""
    has_shot: bool
    """Whether it is an escort that has not fired yet."""
    guarding: Guarding | None
    """A guard order that stands, under alternating turns. Otherwise null."""


Order: TypeAlias = Move | Shoot | Collide | Guard


Attack: TypeAlias = Literal["shoot", "collide"]


@dataclass(frozen=True, slots=True)
class Incoming:
    type: Attack
    """The kind of attack."""
    piece: PieceId
    """The attacker."""
    target: PieceId
    """The piece that it is aimed at."""
    boost: bool
    """Whether it is boosted."""
    odds: int
    """Percent odds that it hits, whichever piece takes it."""


@dataclass(frozen=True, slots=True)
class Ending:
    by: Literal["destruction", "fuel", "round-limit", "forfeit"]
    """If one asset is lost each way, destruction."""
    winner: int | None
    """null in a draw."""
    assets: tuple[Literal["working", "destroyed", "out-of-fuel"], ...]
    """By seat: how its asset ended."""


@dataclass(frozen=True, slots=True)
class View:
    turn: int
    """Each phase is a turn."""
    round: int
    """In a round, each seat moves, engages, drifts and scores once."""
    phase: Literal["move", "engage"]
    """Drift and scoring close the engage phase."""
    active_seat: int | None
    """Whose turn it is, under alternating turns. Otherwise null."""
    to_act: tuple[int, ...]
    """Who is to act. A seat that has ended in secret is still listed to others."""
    pieces: tuple[Piece, ...]
    """The pieces on the board, in the order BX, B0 to B9, OX, O0 to O9."""
    markers: tuple[Sector, ...]
    """By seat: the sector where its asset scores most."""
    scores: tuple[int, ...]
    """By seat."""
    debris: tuple[Sector, ...]
    """Oldest first. Empty unless settings.debrisFields."""
    orders: tuple[Order, ...]
    """This turn's orders: under simultaneous turns only your own, which are not carried out yet."""
    incoming: Incoming | None
    """The attack that the defender is being asked about. Otherwise null."""
    ending: Ending | None
    """null until the match is over."""
    settings: Settings


@dataclass(frozen=True, slots=True)
class MoveEvent:
    """A piece moves."""

    type: ClassVar[Literal["move"]] = "move"
    seat: int
    """0 is Blue and 1 is Orange."""
    piece: PieceId
    """The piece that this is about, which belongs to the seat."""
    direction: Direction
    """Prograde is counter-clockwise, the way that everything drifts."""
    from_: Sector
    """Where it was."""
    to: Sector
    """Where it is now."""
    cost: int
    """Fuel spent."""
    fuel: int
    """Fuel left."""


@dataclass(frozen=True, slots=True)
class GuardEvent:
    """A guard order takes effect."""

    type: ClassVar[Literal["guard"]] = "guard"
    seat: int
    """0 is Blue and 1 is Orange."""
    piece: PieceId
    """The piece that this is about, which belongs to the seat."""
    target: PieceId
    """The piece that it guards."""
    from_: Sector
    """The piece's sector."""
    to: Sector
    """The target's sector."""
    odds: int
    """Percent odds that it intercepts."""
    cost: int
    """Fuel spent."""
    fuel: int
    """Fuel left."""


@dataclass(frozen=True, slots=True)
class IncomingEvent:
    """An attack waits while the defender is asked whether to intercept."""

    type: ClassVar[Literal["incoming"]] = "incoming"
    seat: int
    """0 is Blue and 1 is Orange."""
    piece: PieceId
    """The piece that this is about, which belongs to the seat."""
    target: PieceId
    """The piece that it is aimed at."""
    from_: Sector
    """The piece's sector."""
    to: Sector
    """The target's sector."""
    boost: bool
    """Whether it is boosted."""
    odds: int
    """Percent odds of a hit."""
    attack: Attack
    """The kind of attack."""


@dataclass(frozen=True, slots=True)
class InterceptEvent:
    """A piece tries to take an attack in its target's place."""

    type: ClassVar[Literal["intercept"]] = "intercept"
    seat: int
    """0 is Blue and 1 is Orange."""
    piece: PieceId
    """The piece that this is about, which belongs to the seat."""
    target: PieceId
    """The piece that it defends."""
    attacker: PieceId
    """The piece whose attack it is."""
    from_: Sector
    """The piece's sector."""
    to: Sector
    """The target's sector."""
    odds: int
    """Percent odds of success."""
    roll: int | None
    """null for an intercept action, which always works."""
    success: bool
    """Whether the attack is now aimed at this piece."""


@dataclass(frozen=True, slots=True)
class ShotEvent:
    """An escort fires."""

    type: ClassVar[Literal["shot"]] = "shot"
    seat: int
    """0 is Blue and 1 is Orange."""
    piece: PieceId
    """The piece that this is about, which belongs to the seat."""
    target: PieceId
    """The piece that it is aimed at."""
    from_: Sector
    """The piece's sector."""
    to: Sector
    """The target's sector."""
    boost: bool
    """Whether it is boosted."""
    odds: int
    """Percent odds of a hit."""
    interceptor: PieceId | None
    """The piece that took the attack in the target's place, or null."""
    roll: int
    """It succeeds if it is no higher than the odds."""
    hit: bool
    """If so, a destroyed event follows for each piece that is lost."""
    cost: int
    """Fuel spent."""
    fuel: int
    """Fuel left."""


@dataclass(frozen=True, slots=True)
class CollisionEvent:
    """A piece tries to ram another."""

    type: ClassVar[Literal["collision"]] = "collision"
    seat: int
    """0 is Blue and 1 is Orange."""
    piece: PieceId
    """The piece that this is about, which belongs to the seat."""
    target: PieceId
    """The piece that it is aimed at."""
    from_: Sector
    """The piece's sector."""
    to: Sector
    """The target's sector."""
    boost: bool
    """Whether it is boosted."""
    odds: int
    """Percent odds of a hit."""
    interceptor: PieceId | None
    """The piece that took the attack in the target's place, or null."""
    roll: int
    """It succeeds if it is no higher than the odds."""
    hit: bool
    """If so, a destroyed event follows for each piece that is lost."""
    cost: int
    """Fuel spent."""
    fuel: int
    """Fuel left."""


@dataclass(frozen=True, slots=True)
class CalledOffEvent:
    """A piece does not collide, because the piece that it would hit is already gone."""

    type: ClassVar[Literal["calledOff"]] = "calledOff"
    seat: int
    """0 is Blue and 1 is Orange."""
    piece: PieceId
    """The piece that this is about, which belongs to the seat."""
    target: PieceId
    """The piece that is gone."""


@dataclass(frozen=True, slots=True)
class PenaltyEvent:
    """A piece loses fuel, because the attack that it intercepted missed."""

    type: ClassVar[Literal["penalty"]] = "penalty"
    seat: int
    """0 is Blue and 1 is Orange."""
    piece: PieceId
    """The piece that this is about, which belongs to the seat."""
    cost: int
    """Fuel spent."""
    fuel: int
    """Fuel left."""


@dataclass(frozen=True, slots=True)
class CloseInEvent:
    """A guard or a collider from an adjacent sector ends in its target's."""

    type: ClassVar[Literal["closeIn"]] = "closeIn"
    seat: int
    """0 is Blue and 1 is Orange."""
    piece: PieceId
    """The piece that this is about, which belongs to the seat."""
    from_: Sector
    """Where it was."""
    to: Sector
    """Where it is now."""


@dataclass(frozen=True, slots=True)
class StandDownEvent:
    """Guard orders that stood through a turn of the other seat lapse."""

    type: ClassVar[Literal["standDown"]] = "standDown"
    seat: int
    """0 is Blue and 1 is Orange."""
    pieces: tuple[PieceId, ...]
    """The guards that were never needed."""


@dataclass(frozen=True, slots=True)
class DestroyedEvent:
    """A piece leaves the board."""

    type: ClassVar[Literal["destroyed"]] = "destroyed"
    seat: int
    """0 is Blue and 1 is Orange."""
    piece: PieceId
    """The piece that this is about, which belongs to the seat."""
    sector: Sector
    """Where it happened."""
    by: Literal["shot", "collision", "debris"]
    """What destroyed it."""


@dataclass(frozen=True, slots=True)
class DebrisEvent:
    """A sector becomes a debris field."""

    type: ClassVar[Literal["debris"]] = "debris"
    sector: Sector
    """The new field."""


@dataclass(frozen=True, slots=True)
class DriftPiece:
    seat: int
    """0 is Blue and 1 is Orange."""
    piece: PieceId
    """The piece that this is about, which belongs to the seat."""
    from_: Sector
    """Where it was."""
    to: Sector
    """Where it is now."""
    cost: int
    """Fuel spent."""
    fuel: int
    """Fuel left."""


@dataclass(frozen=True, slots=True)
class Marker:
    seat: int
    """0 is Blue and 1 is Orange."""
    from_: Sector
    """Where it was."""
    to: Sector
    """Where it is now."""


@dataclass(frozen=True, slots=True)
class DriftEvent:
    """Pieces and markers go one sector prograde."""

    type: ClassVar[Literal["drift"]] = "drift"
    pieces: tuple[DriftPiece, ...]
    """Each piece that drifts."""
    markers: tuple[Marker, ...]
    """Each marker that drifts."""


@dataclass(frozen=True, slots=True)
class FailureEvent:
    """A piece fails in or beside a debris field. A destroyed event follows."""

    type: ClassVar[Literal["failure"]] = "failure"
    seat: int
    """0 is Blue and 1 is Orange."""
    piece: PieceId
    """The piece that this is about, which belongs to the seat."""
    sector: Sector
    """Where it drifted to."""
    odds: int
    """Percent odds of the failure."""
    roll: int
    """It succeeds if it is no higher than the odds."""


@dataclass(frozen=True, slots=True)
class ScoreEvent:
    """A seat gains points."""

    type: ClassVar[Literal["score"]] = "score"
    seat: int
    """0 is Blue and 1 is Orange."""
    source: Literal["marker", "adjacent", "destruction", "fuel"]
    """What they are for."""
    points: int
    """Points gained."""
    total: int
    """The seat's score with them."""


Event: TypeAlias = (
    MoveEvent | GuardEvent | IncomingEvent | InterceptEvent | ShotEvent | CollisionEvent | CalledOffEvent | PenaltyEvent
    | CloseInEvent | StandDownEvent | DestroyedEvent | DebrisEvent | DriftEvent | FailureEvent | ScoreEvent
)


Match: TypeAlias = matchyard.Match[Settings]
Turn: TypeAlias = matchyard.Turn[Settings, View, Action, Event]
Outcome: TypeAlias = matchyard.Outcome[View, Action, Event]
MatchEnd: TypeAlias = matchyard.MatchEnd[View, Event]

game: matchyard.Game[Settings, View, Action, Event] = matchyard.Game(
    "king-of-the-hill", version=1, settings=Settings, view=View, action=Action, event=Event
)
