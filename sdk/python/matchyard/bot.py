"""What a bot is, and what it is given."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Generic, Protocol, TypeAlias

from .game import A, E, S, V
from .notes import GivenMark, GivenSearch, Notes


@dataclass(frozen=True)
class Player:
    name: str


@dataclass(frozen=True)
class Clock:
    bank_ms: int | None
    """Time for the whole match; None is no limit."""
    increment_ms: int = 0
    """Added for each turn acted in."""
    turn_ms: int | None = None
    """The most that one turn may take; None is no limit."""


@dataclass(frozen=True)
class Result:
    ranks: tuple[int, ...]
    """By seat. 1 is best, and ties share a rank."""
    scores: tuple[float, ...]
    """By seat, in the game's own units."""
    reason: str


@dataclass(frozen=True)
class Rejection:
    index: int
    """Which action of your answer was illegal. Those before it were applied."""
    reason: str


@dataclass(frozen=True)
class Match(Generic[S]):
    """What stays the same through a match."""

    match: str
    """The match's id."""
    seat: int
    """Yours, from 0."""
    players: tuple[Player, ...]
    """By seat."""
    settings: S
    clock: Clock
    random: Random = field(repr=False)
    """Seeded by the arena, so that a match played again with the same seed goes the same way."""


@dataclass(frozen=True)
class Outcome(Generic[V, A, E]):
    """What came of an action that was sent with `act`."""

    ok: bool
    """Whether it was applied."""
    reason: str | None
    """Why it was not."""
    over: bool
    """True once this turn is over for you. Return then: you are called again for your next."""
    events: list[E]
    """What it caused."""
    view: V
    legal: list[A]
    """Empty once the turn is over."""
    time_ms: float


@dataclass(frozen=True)
class Turn(Match[S], Generic[S, V, A, E]):
    """What your function is called with. It stays as it is after an `act`, whose outcome has the news."""

    turn: int
    view: V
    """What your seat sees."""
    legal: list[A]
    """Every legal action. Never empty."""
    events: list[E]
    """All that you have seen happen since you were last called."""
    time_ms: float
    """The time that was left for this answer when it was asked for. `math.inf` with the clock off."""
    rejected: Rejection | None
    """Set if your last answer had an illegal action."""
    _act: Callable[[object], Outcome[V, A, E]] = field(repr=False)
    _notes: Callable[[], Notes] = field(repr=False)

    def act(self, action: A | Mapping[str, object]) -> Outcome[V, A, E]:
        """Sends one action now, and waits for what comes of it. If that is up to another seat, for that seat too."""
        return self._act(action)

    def note(
        self, text: object = None, *, search: GivenSearch | None = None, marks: GivenMark | Iterable[GivenMark] = ()
    ) -> None:
        """Attaches text, search progress or marks to your next action, for the replay."""
        self._notes().add(text, search, marks)


@dataclass(frozen=True)
class MatchEnd(Generic[V, E]):
    match: str
    seat: int
    result: Result | None
    """None if the match was aborted, which is nobody's loss."""
    fault: str | None
    """Why it was aborted."""
    view: V | None
    """None if the match was aborted."""
    events: list[E]
    replay: str
    """The address of the replay."""


Answer: TypeAlias = A | Mapping[str, object] | Sequence[A | Mapping[str, object]] | None
"""An action, or several to apply in order, or nothing if they were sent with `act`."""


class TakesTurns(Protocol[S, V, A, E]):
    """It may also have a `name`, `start(match)` and `end(end)`."""

    def turn(self, now: Turn[S, V, A, E], /) -> Answer[A] | Outcome[V, A, E]: ...


Bot: TypeAlias = (
    Callable[[Turn[S, V, A, E]], Answer[A] | Outcome[V, A, E]] | TakesTurns[S, V, A, E] | type[TakesTurns[S, V, A, E]]
)
"""A function, an object with a `turn` method, or a class of such objects, of which each match gets a new one."""
