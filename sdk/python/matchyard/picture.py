"""The match as the arena's messages have described it."""

from typing import Generic

from .game import A, E, Game, S, V
from .patches import apply_patch
from .protocol import Json, Message


class Picture(Generic[S, V, A, E]):
    """The current view, and each event once."""

    def __init__(self, game: Game[S, V, A, E]) -> None:
        self._game = game
        self._data: Json = None
        self._last: tuple[Json, V] | None = None
        self._events: list[E] = []
        self._answered: int | None = None
        self._seen_since_answer = 0
        self._repeats = 0

    def view(self) -> V:
        """Decoded only when it is asked for. After an aborted match it is the last that was seen."""
        self._last = (self._data, self._game.read_view(self._data, self._last))
        return self._last[1]

    def expect_repeats(self) -> None:
        """After a rejoin, the arena repeats every event since the last answer that it accepted."""
        self._repeats = self._seen_since_answer

    def absorb(self, news: Message) -> list[E]:
        """Returns the events that are new."""
        if news.get("patch") is not None:
            self._data = apply_patch(self._data, news["patch"])
        elif news.get("view") is not None:
            self._data = news["view"]
        if news.get("answered") != self._answered:
            self._seen_since_answer = self._repeats = 0
        fresh = news["events"][self._repeats :]
        self._answered = news.get("answered")
        self._repeats = 0
        self._seen_since_answer += len(fresh)
        events = self._game.read_events(fresh)
        self._events += events
        return events

    def take_events(self) -> list[E]:
        events, self._events = self._events, []
        return events
