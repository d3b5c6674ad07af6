"""JSON that cannot be changed, so that views can share their parts and actions can be hashed."""

from collections.abc import Iterator, Mapping

from .protocol import Json


class FrozenMap(Mapping[str, Json]):
    """A dict that is read-only and hashable. Unlike a mapping proxy, it can be copied and pickled."""

    __slots__ = ("_items",)

    def __init__(self, items: dict[str, Json]) -> None:
        self._items = items

    def __getitem__(self, key: str) -> Json:
        return self._items[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __hash__(self) -> int:
        return hash(frozenset(self._items.items()))

    def __repr__(self) -> str:
        return repr(self._items)


class Unknown(FrozenMap):
    """A member of a union that the game's module does not have, as from a later server."""

    __slots__ = ()

    @property
    def type(self) -> object:
        return self.get("type")


def freeze(data: Json) -> Json:
    if type(data) is list:
        return tuple(map(freeze, data))
    if type(data) is dict:
        return FrozenMap({key: freeze(value) for key, value in data.items()})
    return data
