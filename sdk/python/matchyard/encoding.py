"""From a bot's values to JSON."""

import enum
import math
import reprlib
from collections.abc import Iterable, Mapping

from .layout import is_record, layout_of
from .protocol import Json

_DEEPEST = 28
"""A message may nest 32 deep, and has a few levels of its own."""


def to_json(value: object) -> Json:
    """A view, an action or an event as the protocol writes it: dicts and lists, with camelCase keys.

    An optional field is left out where it has its default. What JSON cannot hold does no harm: an infinite number
    becomes None, and any other object its `repr`.
    """
    return _encode(value, ())


def _encode(value: object, within: tuple[int, ...]) -> Json:
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if id(value) in within or len(within) >= _DEEPEST:
        return "…"
    within = (*within, id(value))
    cls: type = type(value)
    if is_record(cls):
        constants, slots = layout_of(cls)
        data = {key: _encode(constant, within) for key, constant in constants.items()}
        for slot in slots:
            part = _encode(getattr(value, slot.attribute), within)
            if not slot.optional or part != _encode(slot.default, within):
                data[slot.key] = part
        return data
    if isinstance(value, Mapping):
        return {str(key): _encode(part, within) for key, part in value.items()}
    if isinstance(value, enum.Enum):
        return _encode(value.value, within)
    if callable(tolist := getattr(value, "tolist", None)) and not isinstance(value, type):
        return _encode(tolist(), within)  # NumPy's numbers and arrays.
    if isinstance(value, Iterable) and hasattr(value, "__len__"):
        return [_encode(part, within) for part in value]
    return reprlib.repr(value)
