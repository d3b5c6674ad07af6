"""From JSON to a game's types. Nothing is validated: what does not fit its type is passed on as frozen JSON."""

import functools
from collections.abc import Callable, Mapping
from types import UnionType
from typing import Any, Literal, TypeAlias, Union, get_args, get_origin

from .frozen import FrozenMap, Unknown, freeze
from .layout import is_record, layout_of
from .protocol import Json

Decoder: TypeAlias = Callable[[Json, Json, Any], Any]
"""Takes data, then the data that was last in its place and what that gave, or None twice.

A part that is the very same object as last time is not decoded again.
"""


def decode(hint: Any, data: Json) -> Any:
    return decoder_for(hint)(data, None, None)


@functools.cache
def decoder_for(hint: Any) -> Decoder:
    origin, arguments = get_origin(hint), get_args(hint)
    if is_record(hint):
        return _record(hint)
    if origin is tuple:
        return _sequence(arguments[0]) if arguments[-1:] == (...,) else _tuple(arguments)
    if origin is Mapping:
        return _mapping(arguments[1])
    if origin in (Union, UnionType):
        return _union(arguments)
    return _as_it_is


def _as_it_is(data: Json, _old_data: Json, _old: Any) -> Any:
    return freeze(data)


def _record(cls: Any) -> Decoder:
    slots = [(slot.attribute, slot.key, slot.default, decoder_for(slot.hint)) for slot in layout_of(cls).slots]

    def record(data: Json, old_data: Json, old: Any) -> Any:
        if type(data) is not dict:
            return freeze(data)
        known = type(old) is cls
        values = []
        for attribute, key, default, decoder in slots:
            value = data.get(key, default)
            if type(value) is dict or type(value) is list:
                if known:
                    before, was = old_data.get(key), getattr(old, attribute)
                    value = was if value is before else decoder(value, before, None if before is None else was)
                else:
                    value = decoder(value, None, None)
            values.append(value)
        return cls(*values)

    return record


def _sequence(item: Any) -> Decoder:
    decoder = decoder_for(item)

    def sequence(data: Json, old_data: Json, old: Any) -> Any:
        if type(data) is not list:
            return freeze(data)
        pairs = zip(data, old_data, old, strict=False) if type(old) is tuple else ()
        values = [was if part is before else decoder(part, before, was) for part, before, was in pairs]
        values += [decoder(part, None, None) for part in data[len(values) :]]
        return tuple(values)

    return sequence


def _tuple(items: tuple[Any, ...]) -> Decoder:
    decoders = [decoder_for(item) for item in items]

    def fixed(data: Json, _old_data: Json, _old: Any) -> Any:
        if type(data) is not list or len(data) != len(decoders):
            return freeze(data)
        return tuple(decoder(part, None, None) for decoder, part in zip(decoders, data, strict=True))

    return fixed


def _mapping(item: Any) -> Decoder:
    decoder = decoder_for(item)

    def mapping(data: Json, old_data: Json, old: Any) -> Any:
        if type(data) is not dict:
            return freeze(data)
        if type(old) is not FrozenMap:
            old_data = old = {}
        values = {}
        for key, part in data.items():
            before, was = old_data.get(key), old.get(key)
            values[key] = was if part is before else decoder(part, before, was)
        return FrozenMap(values)

    return mapping


def _union(members: tuple[Any, ...]) -> Decoder:
    structured = [member for member in members if decoder_for(member) is not _as_it_is]
    if len(structured) < 2:
        return decoder_for(structured[0]) if structured else _as_it_is
    decoders = {member: decoder_for(member) for member in structured}
    choose = _by_tag(structured) or functools.partial(_by_fit, structured)

    # The member may not be the one of last time, so nothing inside it is reused.
    def union(data: Json, _old_data: Json, _old: Any) -> Any:
        member = choose(data)
        if member is not None:
            return decoders[member](data, None, None)
        return Unknown(dict(freeze(data))) if type(data) is dict else freeze(data)

    return union


def _by_tag(members: list[Any]) -> Callable[[Json], Any] | None:
    """A quick way to tell the members apart, if one key does."""
    if not all(is_record(member) for member in members):
        return None
    for key in layout_of(members[0]).constants:
        tagged = {layout_of(member).constants.get(key): member for member in members}
        if len(tagged) == len(members) and None not in tagged:
            return lambda data: tagged.get(freeze(data.get(key))) if type(data) is dict else None
    return None


def _by_fit(members: list[Any], data: Json) -> Any:
    """The member that fits the data and leaves least of it unread."""

    def unread(member: Any) -> int:
        if not is_record(member):
            return 0
        constants, slots = layout_of(member)
        return len(data.keys() - constants.keys() - {slot.key for slot in slots})

    return min((member for member in members if fits(member, data)), key=unread, default=None)


def fits(hint: Any, data: Json) -> bool:
    """Whether the data is of this type. Unknown keys are allowed."""
    origin, arguments = get_origin(hint), get_args(hint)
    if is_record(hint):
        constants, slots = layout_of(hint)
        return (
            type(data) is dict
            and all(data.get(key) == value for key, value in constants.items())
            and all(fits(slot.hint, data[slot.key]) if slot.key in data else slot.optional for slot in slots)
        )
    if origin is tuple:
        if type(data) is not list:
            return False
        items = arguments[:1] * len(data) if arguments[-1:] == (...,) else [one for one in arguments if one != ()]
        return len(items) == len(data) and all(map(fits, items, data))
    if origin is Mapping:
        return type(data) is dict and all(fits(arguments[1], part) for part in data.values())
    if origin in (Union, UnionType):
        return any(fits(member, data) for member in arguments)
    if origin is Literal:
        return any(type(data) is type(value) and data == value for value in arguments)
    return hint is object or type(data) is (hint or type(None)) or (hint is float and type(data) is int)
