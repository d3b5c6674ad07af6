"""What a bot says about its turn, for the replay."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal, TypeAlias

from .encoding import to_json
from .protocol import MESSAGE_BYTES, NOTE_CHARS_PER_TURN, Message, compact

Colour: TypeAlias = Literal["red", "orange", "yellow", "green", "blue", "purple"]

Place: TypeAlias = object
"""A tile, a piece or a card, as the game's actions and views have it: `"N17"`, `3`, `Tile(4, 9)`."""


@dataclass(frozen=True, slots=True)
class Highlight:
    """Lights a place up. Without a `colour` a mark has its seat's. `weight`, from 0 to 1, is how strongly."""

    type: ClassVar[Literal["highlight"]] = "highlight"
    at: Place
    colour: Colour | None = None
    weight: float | None = None


@dataclass(frozen=True, slots=True)
class Label:
    """Writes on a place."""

    type: ClassVar[Literal["label"]] = "label"
    at: Place
    text: str | float
    colour: Colour | None = None
    weight: float | None = None


@dataclass(frozen=True, slots=True)
class Arrow:
    """Points from one place to another."""

    type: ClassVar[Literal["arrow"]] = "arrow"
    from_: Place
    to: Place
    colour: Colour | None = None
    weight: float | None = None


Mark: TypeAlias = Highlight | Label | Arrow


@dataclass(frozen=True, slots=True)
class Search:
    """How far a search got."""

    depth: int | None = None
    nodes: int | None = None
    evaluation: float | None = None
    """How good the position is for your own seat, on any scale. Higher is better."""
    line: Sequence[object] | None = None
    """The actions that you expect, your own first."""


GivenSearch: TypeAlias = Search | Mapping[str, object]
GivenMark: TypeAlias = Mark | Mapping[str, object]


@dataclass
class Notes:
    """All that was noted for one action. Texts and marks add up, and a search replaces the last."""

    lines: list[str] = field(default_factory=list)
    search: GivenSearch | None = None
    marks: list[GivenMark] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    def add(self, text: object, search: GivenSearch | None, marks: GivenMark | Iterable[GivenMark]) -> None:
        if text is not None:
            self.lines.append(str(text))
        if search is not None:
            self.search = search
        self.marks.extend([marks] if isinstance(marks, Highlight | Label | Arrow | Mapping) else marks)


def fit_to_send(notes: Notes) -> Message | None:
    """The notes as JSON, cut so that they cannot make their message too large. None if there are none."""
    parts = {"text": notes.text, "search": notes.search, "marks": notes.marks}
    whole = fitted = to_json({key: part for key, part in parts.items() if part})
    chars = NOTE_CHARS_PER_TURN
    while len(compact(fitted)) > MESSAGE_BYTES // 2:
        fitted = _cut(whole, chars)
        chars //= 2
    return fitted or None


def _cut(notes: Message, chars: int) -> Message:
    """The part that fits in about `chars`, marked as cut: the text first, then the search, then marks."""
    text = notes.get("text", "")
    left = chars - len(text)

    def fits(part: object) -> bool:
        nonlocal left
        left -= len(compact(part)) + 1
        return left >= 0

    cut: Message = {"text": f"{text[:chars]}[… notes cut]"}
    if "search" in notes and fits(notes["search"]):
        cut["search"] = notes["search"]
    if marks := [mark for mark in notes.get("marks", ()) if fits(mark)]:
        cut["marks"] = marks
    return cut
