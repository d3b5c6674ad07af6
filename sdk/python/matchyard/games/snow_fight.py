# Generated from the game's schemas. Do not edit.
# fmt: off
"""The types of Snow Fight."""

from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias

import matchyard


@dataclass(frozen=True, slots=True)
class Hex:
    q: int
    """Rises to the east."""
    r: int
    """The row. It rises to the south-east."""


@dataclass(frozen=True, slots=True)
class Place:
    """Put a piece that is due on the board. It comes before anything else in your turn."""

    type: ClassVar[Literal["place"]] = "place"
    piece: int
    """The id of one of your pieces."""
    at: Hex
    """A free hex next to your home."""


@dataclass(frozen=True, slots=True)
class Move:
    """Take one step. Flags are taken and scored by themselves."""

    type: ClassVar[Literal["move"]] = "move"
    piece: int
    """The id of one of your pieces."""
    to: Hex
    """A free hex next to the piece."""


Card: TypeAlias = Literal["plain", "packed", "fastball", "lob", "ice"]


@dataclass(frozen=True, slots=True)
class Throw:
    """Throw a snowball."""

    type: ClassVar[Literal["throw"]] = "throw"
    piece: int
    """The id of one of your pieces."""
    target: int
    """The id of another seat's piece."""
    card: Card | None = None
    """The card to spend. Give it only when inventory is "cards"."""


@dataclass(frozen=True, slots=True)
class Make:
    """Give up a piece's whole movement for this turn, to make snowballs."""

    type: ClassVar[Literal["make"]] = "make"
    piece: int
    """The id of one of your pieces."""


@dataclass(frozen=True, slots=True)
class Gather:
    """Fill your inventory with a piece that is on or next to the pile."""

    type: ClassVar[Literal["gather"]] = "gather"
    piece: int
    """The id of one of your pieces."""


@dataclass(frozen=True, slots=True)
class End:
    """End your turn. Pieces that are still due are placed for you."""

    type: ClassVar[Literal["end"]] = "end"


Action: TypeAlias = Place | Move | Throw | Make | Gather | End


Movement: TypeAlias = Literal["each", "shared"]


@dataclass(frozen=True, slots=True)
class Settings:
    preset: Literal["playtest2", "playtest1", "v01"]
    """A bundle of values, which any other setting overrides."""
    movement: Movement
    """Whether each piece has stepsPerTurn, or a seat's pieces share them."""
    throwing: Movement
    """Whether each piece has throwsPerTurn, or a seat's pieces share them."""
    range: int
    """How many hexes a snowball flies."""
    flag_reach: Literal["adjacent", "enter"]
    """Whether a piece takes a flag or scores from the next hex, or must enter the hex. Only enter opens homes to
    pieces.
    """
    own_flag: Literal["carry", "touch"]
    """Whether your dropped flag must be carried home, or goes at a touch."""
    steps_per_turn: int
    """Steps in a turn."""
    throws_per_turn: int
    """Throws in a turn."""
    roll_at_range1: int
    """The least roll of a d20 that hits from 1 hex away."""
    roll_at_range2: int
    """The least roll of a d20 that hits from 2 hexes away."""
    roll_at_range3: int
    """The least roll of a d20 that hits from 3 hexes away, if range is 3."""
    missed_turns: int
    """How many of its seat's turns a piece misses when it is hit."""
    pieces_per_seat: int
    """Pieces for each seat."""
    captures_to_win: int
    """The first seat with this many captures wins."""
    round_limit: int
    """Turns for each seat, not counting extra turns, before the match is stopped."""
    barrier_percent: int
    """The most of the board that barriers cover."""
    no_move_after_throw: bool
    """A piece that throws may not move again in that turn."""
    inventory: Literal["unlimited", "counted", "cards"]
    """Whether a throw is free, spends one of its seat's snowballs, or spends a secret snowball card."""
    refill: Literal["both", "make", "pile"]
    """With an inventory: whether snowballs are made by giving up a piece's movement, gathered at a central pile, or
    both.
    """
    max_snowballs: int
    """With an inventory: the snowballs that a seat starts with, and can hold."""
    snowballs_made: int
    """With an inventory: the snowballs that one make action gives."""
    consequence_cards: bool
    """A piece that is hit draws a consequence card."""


@dataclass(frozen=True, slots=True)
class Row:
    r: int
    """The row."""
    min_q: int
    """Its westmost hex."""
    max_q: int
    """Its eastmost hex."""


@dataclass(frozen=True, slots=True)
class Board:
    """It never changes during a match."""

    rows: tuple[Row, ...]
    """Every hex of the board, as unbroken rows from north to south."""
    homes: tuple[Hex, ...]
    """By seat."""
    barriers: tuple[Hex, ...]
    """They stop pieces and snowballs."""
    pile: tuple[Hex, ...]
    """The central snowball pile, which can be walked on. Empty if there is none."""


Consequence: TypeAlias = Literal["dusted", "unfazed", "buried", "fumble", "stuck", "numb", "furious"]


@dataclass(frozen=True, slots=True)
class Piece:
    id: int
    """Its place in pieces. It never changes."""
    seat: int
    """Its owner."""
    at: Hex | None
    """null while it is off the board."""
    carrying: int | None
    """The flag that it carries, or null."""
    steps_left: int
    """Steps that it may still take this turn. Shared steps show on every piece that can use them."""
    throws_left: int
    """Throws that it may still make this turn. Shared throws show on every piece that can use them."""
    return_round: int | None
    """The round in which it is placed; null on the board, or after a forfeit."""
    consequence: Consequence | None
    """The card that it drew when hit, until its first turn back ends."""


@dataclass(frozen=True, slots=True)
class Flag:
    seat: int
    """Its owner, and its place in flags."""
    status: Literal["home", "carried", "dropped", "gone"]
    """It is gone once its seat has forfeited."""
    at: Hex | None
    """Where it stands, lies or is carried; null if it is gone."""
    carrier: int | None
    """The piece that carries it, or null."""


@dataclass(frozen=True, slots=True)
class Team:
    seat: int
    """Its place in teams. 0 is Blue, 1 Orange, 2 Green and 3 Purple."""
    captures: int
    """Flags of other seats that it has brought home."""
    snowballs: int | None
    """The snowballs or snowball cards that it holds; null if unlimited."""
    hand: tuple[Card, ...] | None
    """Its snowball cards; null if secret from you, or not in play."""


@dataclass(frozen=True, slots=True)
class Discards:
    """The cards played since each deck was last reshuffled."""

    snowballs: tuple[Card, ...]
    """Snowball cards thrown, oldest first."""
    consequences: tuple[Consequence, ...]
    """Consequence cards drawn, oldest first."""


@dataclass(frozen=True, slots=True)
class Ending:
    by: Literal["captures", "round-limit", "forfeit"]
    """What ended the match."""
    winners: tuple[int, ...]
    """The seats of rank 1. Several can tie at the round limit."""


@dataclass(frozen=True, slots=True)
class View:
    turn: int
    """Counts every seat's turns, extra turns included."""
    round: int
    """Each seat has one ordinary turn in a round."""
    to_act: int | None
    """The seat whose turn it is; null once the match is over."""
    is_extra_turn: bool
    """Whether this turn was earned by a 20."""
    extra_turns: int
    """Extra turns that the seat to act has earned and not yet begun."""
    board: Board
    """It never changes during a match."""
    pieces: tuple[Piece, ...]
    """By id, whether on the board or off it."""
    flags: tuple[Flag, ...]
    """By seat."""
    teams: tuple[Team, ...]
    """By seat."""
    discards: Discards
    """The cards played since each deck was last reshuffled."""
    forfeited: tuple[int, ...]
    """The seats that have left the match, earliest first."""
    ending: Ending | None
    """null until the match is over."""
    settings: Settings


@dataclass(frozen=True, slots=True)
class PlaceEvent:
    """A piece comes onto the board."""

    type: ClassVar[Literal["place"]] = "place"
    seat: int
    """The seat that owns the piece."""
    piece: int
    """The piece's id."""
    at: Hex
    """Where the piece is."""


@dataclass(frozen=True, slots=True)
class MoveEvent:
    """A piece takes one step."""

    type: ClassVar[Literal["move"]] = "move"
    seat: int
    """The seat that owns the piece."""
    piece: int
    """The piece's id."""
    from_: Hex
    """Where it was."""
    to: Hex
    """Where it is."""
    carrying: int | None
    """The flag that moves with it, or null."""


@dataclass(frozen=True, slots=True)
class ThrowEvent:
    """A piece throws a snowball."""

    type: ClassVar[Literal["throw"]] = "throw"
    seat: int
    """The seat that owns the piece."""
    piece: int
    """The piece's id."""
    from_: Hex
    """Where the thrower is."""
    target: int
    """The target's id."""
    target_seat: int
    """The seat that owns the target."""
    to: Hex
    """Where the target is."""
    range: int
    """The distance between them."""
    card: Card | None
    """The snowball card spent, or null."""
    snowballs: int | None
    """Snowballs that the seat has left; null if unlimited."""
    needed: int
    """The least roll that would hit."""
    roll: int
    """The d20."""
    hit: bool
    """Whether it hit. If so, an out event follows."""
    extra_turn: bool
    """Whether it earned an extra turn, as a 20 does."""


@dataclass(frozen=True, slots=True)
class ConsequenceEvent:
    """A piece that was hit draws a card."""

    type: ClassVar[Literal["consequence"]] = "consequence"
    seat: int
    """The seat that owns the piece."""
    piece: int
    """The piece's id."""
    at: Hex
    """Where the piece is."""
    card: Consequence
    """The card."""


@dataclass(frozen=True, slots=True)
class DropEvent:
    """A piece that was hit, or whose seat forfeited, drops a flag."""

    type: ClassVar[Literal["drop"]] = "drop"
    seat: int
    """The seat that owns the piece."""
    piece: int
    """The piece's id."""
    at: Hex
    """Where the piece is."""
    flag: int
    """The seat that owns the flag."""


@dataclass(frozen=True, slots=True)
class OutEvent:
    """A piece that was hit leaves the board."""

    type: ClassVar[Literal["out"]] = "out"
    seat: int
    """The seat that owns the piece."""
    piece: int
    """The piece's id."""
    at: Hex
    """Where the piece is."""
    return_round: int
    """The round in which it will be placed again."""


@dataclass(frozen=True, slots=True)
class TakeEvent:
    """A piece picks up a flag."""

    type: ClassVar[Literal["take"]] = "take"
    seat: int
    """The seat that owns the piece."""
    piece: int
    """The piece's id."""
    at: Hex
    """Where the piece is."""
    flag: int
    """The seat that owns the flag."""
    from_: Hex
    """Where the flag was."""


@dataclass(frozen=True, slots=True)
class CaptureEvent:
    """A piece scores with another seat's flag, which goes back to its own home."""

    type: ClassVar[Literal["capture"]] = "capture"
    seat: int
    """The seat that owns the piece."""
    piece: int
    """The piece's id."""
    at: Hex
    """Where the piece is."""
    flag: int
    """The seat that owns the flag."""
    home: Hex
    """The scorer's home."""
    to: Hex
    """The flag's home."""
    captures: int
    """The captures that the seat now has."""


@dataclass(frozen=True, slots=True)
class RecoverEvent:
    """A flag goes home, and nobody scores."""

    type: ClassVar[Literal["recover"]] = "recover"
    flag: int
    """The seat that owns the flag."""
    from_: Hex
    """Where it was."""
    to: Hex
    """Its home."""
    by: Literal["carry", "touch", "fumble", "drop"]
    """Its owner carried or touched it, or it was fumbled or fell there."""
    piece: int
    """The piece that did so."""


@dataclass(frozen=True, slots=True)
class MakeEvent:
    """A piece gives up its movement, and makes snowballs."""

    type: ClassVar[Literal["make"]] = "make"
    seat: int
    """The seat that owns the piece."""
    piece: int
    """The piece's id."""
    at: Hex
    """Where the piece is."""
    gained: int
    """Snowballs gained."""
    snowballs: int
    """Snowballs that the seat now has."""


@dataclass(frozen=True, slots=True)
class GatherEvent:
    """A piece gathers snowballs at the pile."""

    type: ClassVar[Literal["gather"]] = "gather"
    seat: int
    """The seat that owns the piece."""
    piece: int
    """The piece's id."""
    at: Hex
    """Where the piece is."""
    gained: int
    """Snowballs gained."""
    snowballs: int
    """Snowballs that the seat now has."""


@dataclass(frozen=True, slots=True)
class DrawEvent:
    """The snowball cards that a make or a gather gave. Only their seat sees this."""

    type: ClassVar[Literal["draw"]] = "draw"
    seat: int
    """The seat that drew."""
    cards: tuple[Card, ...]
    """The cards."""


@dataclass(frozen=True, slots=True)
class ReshuffleEvent:
    """A deck has run out, and its discards go back into it."""

    type: ClassVar[Literal["reshuffle"]] = "reshuffle"
    deck: Literal["snowballs", "consequences"]
    """The deck."""


@dataclass(frozen=True, slots=True)
class EndEvent:
    """A seat ends its turn."""

    type: ClassVar[Literal["end"]] = "end"
    seat: int
    """The seat."""


@dataclass(frozen=True, slots=True)
class ExtraTurnEvent:
    """A seat begins a turn that a 20 earned."""

    type: ClassVar[Literal["extraTurn"]] = "extraTurn"
    seat: int
    """The seat."""


@dataclass(frozen=True, slots=True)
class ForfeitPiece:
    piece: int
    """The piece's id."""
    at: Hex
    """Where it was."""


@dataclass(frozen=True, slots=True)
class ForfeitEvent:
    """A seat leaves the match, with its pieces and its flag."""

    type: ClassVar[Literal["forfeit"]] = "forfeit"
    seat: int
    """The seat."""
    pieces: tuple[ForfeitPiece, ...]
    """Its pieces that were on the board."""
    flag_at: Hex
    """Where its flag was."""


Event: TypeAlias = (
    PlaceEvent | MoveEvent | ThrowEvent | ConsequenceEvent | DropEvent | OutEvent | TakeEvent | CaptureEvent
    | RecoverEvent | MakeEvent | GatherEvent | DrawEvent | ReshuffleEvent | EndEvent | ExtraTurnEvent | ForfeitEvent
)


Match: TypeAlias = matchyard.Match[Settings]
Turn: TypeAlias = matchyard.Turn[Settings, View, Action, Event]
Outcome: TypeAlias = matchyard.Outcome[View, Action, Event]
MatchEnd: TypeAlias = matchyard.MatchEnd[View, Event]

game: matchyard.Game[Settings, View, Action, Event] = matchyard.Game(
    "snow-fight", version=1, settings=Settings, view=View, action=Action, event=Event
)
