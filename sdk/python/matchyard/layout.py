"""How a dataclass lies in JSON. Both directions read it from the class, so a game's module holds types alone."""

import dataclasses
import functools
import re
from typing import Any, ClassVar, NamedTuple, get_origin


class Slot(NamedTuple):
    attribute: str
    key: str
    hint: Any
    optional: bool
    default: object


class Layout(NamedTuple):
    constants: dict[str, object]
    """The class variables, such as a tag, by JSON key."""
    slots: tuple[Slot, ...]
    """In the order of the constructor's arguments."""


def is_record(hint: object) -> bool:
    return isinstance(hint, type) and dataclasses.is_dataclass(hint)


@functools.cache
def layout_of(cls: Any) -> Layout:
    """A key is its attribute in camelCase, unless the class has it in `_json_keys`."""
    odd: dict[str, str] = getattr(cls, "_json_keys", {})

    def key_of(name: str) -> str:
        return odd.get(name, re.sub("_+(.?)", lambda found: found[1].upper(), name))

    constants = {
        key_of(name): field.default
        for name, field in cls.__dataclass_fields__.items()
        if get_origin(field.type) is ClassVar and not name.startswith("_")
    }
    slots = []
    for field in dataclasses.fields(cls):
        optional = field.default is not dataclasses.MISSING
        slots.append(Slot(field.name, key_of(field.name), field.type, optional, field.default if optional else None))
    return Layout(constants, tuple(slots))
