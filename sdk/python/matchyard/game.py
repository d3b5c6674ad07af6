"""A game, as a bot knows it: its id, and how to read its JSON."""

from typing import Generic, TypeVar, cast

from .decoding import decoder_for
from .frozen import Unknown
from .layout import is_record, layout_of
from .protocol import Json

S = TypeVar("S")
V = TypeVar("V")
A = TypeVar("A")
E = TypeVar("E")


class Game(Generic[S, V, A, E]):
    """The `game` of a module in `matchyard.games`. Its type arguments are the settings, view, action and event."""

    def __init__(self, id: str, *, version: int, settings: object, view: object, action: object, event: object) -> None:
        self.id = id
        self.version = version
        self.setting_keys = {slot.attribute: slot.key for slot in layout_of(settings).slots}
        """Each setting's name in JSON, by its name in Python."""
        self.view_keys = {slot.key for slot in layout_of(view).slots if not slot.optional} if is_record(view) else set()
        """The fields that every view has, by their names in JSON."""
        self._settings = decoder_for(settings)
        self._view = decoder_for(view)
        self._action = decoder_for(action)
        self._event = decoder_for(event)

    def __repr__(self) -> str:
        return f"<game {self.id}, version {self.version}>"

    def read_settings(self, data: Json) -> S:
        return cast(S, self._settings(data, None, None))

    def read_view(self, data: Json, last: tuple[Json, V] | None = None) -> V:
        """`last` is an earlier view and its data. What the two data share, the two views share too."""
        if last is not None and data is last[0]:
            return last[1]
        return cast(V, self._view(data, *(last or (None, None))))

    def read_action(self, data: Json) -> A:
        return cast(A, self._action(data, None, None))

    def read_events(self, data: list[Json]) -> list[E]:
        """Leaves out those of a type that the module does not have."""
        events = [self._event(event, None, None) for event in data]
        return [event for event in events if type(event) is not Unknown]
