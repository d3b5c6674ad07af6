"""The legal actions of one `turn` message."""

from typing import Generic

from .encoding import to_json
from .frozen import Unknown
from .game import A, E, Game, S, V
from .layout import is_record
from .protocol import Json


class Legal(Generic[A]):
    """Typed for the bot, and kept as they came, since that is the surest way to write one back."""

    def __init__(self, game: Game[S, V, A, E], data: list[Json]) -> None:
        self._data = data
        self._actions = [game.read_action(action) for action in data]

    def offered(self) -> list[A]:
        """A new list, without actions of a type that the module does not have, unless there are no others."""
        return [action for action in self._actions if type(action) is not Unknown] or list(self._actions)

    def to_json(self, given: object) -> Json:
        # Two actions may differ only in a field that the module does not have, so the very object comes first.
        for index, action in enumerate(self._actions):
            if action is given:
                return self._data[index]
        if is_record(type(given)):
            for index, action in enumerate(self._actions):
                if type(action) is type(given) and action == given:
                    return self._data[index]
        return to_json(given)

    def ending(self) -> A | None:
        """The action that ends a turn, if there is one."""
        return next((action for action in self._actions if getattr(action, "type", None) == "end"), None)
