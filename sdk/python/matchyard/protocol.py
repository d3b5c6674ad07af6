"""The protocol's constants, and what carries its messages."""

import json
from typing import Any, Protocol, TypeAlias

from .errors import BotError

Json: TypeAlias = Any
Message: TypeAlias = dict[str, Json]

DEFAULT_SERVER = "http://127.0.0.1:8080"
PATIENCE_MS = 5 * 60 * 1000

EXTRAS: Message = {"protocol": 1, "legal": True, "patches": True, "updates": True}
"""Part of every `join` and `rejoin`."""

MESSAGE_BYTES = 256 * 1024
NOTE_CHARS_PER_TURN = 64 * 1024
LAST_OUTPUT_CHARS = 4 * 1024
ACTIONS_PER_MESSAGE = 1000
NAME_LENGTH = 64
CLOCK_MS = 24 * 3600 * 1000


class Link(Protocol):
    """A way to the arena."""

    def send(self, message: Message) -> None: ...

    def receive(self) -> Message:
        """Waits for the next message."""


def compact(value: Json) -> str:
    """JSON in ASCII, so that its length is its size in bytes."""
    return json.dumps(value, separators=(",", ":"))


def serialise(message: Message) -> str:
    text = compact(message)
    if len(text) > MESSAGE_BYTES:
        raise BotError(f"the bot's {message['type']} is a message of more than {MESSAGE_BYTES} bytes")
    return text
