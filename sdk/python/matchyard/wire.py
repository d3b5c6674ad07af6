"""A WebSocket to a server, which is dialled again whenever it drops. Only this module needs `websockets`."""

import contextlib
import inspect
import json
import random
import re
import threading
import time
from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit, urlunsplit

# A bot with a copy of this package beside it must pass mypy where `websockets` is not installed.
from websockets.exceptions import WebSocketException  # type: ignore[import-not-found, unused-ignore]
from websockets.sync.client import connect  # type: ignore[import-not-found, unused-ignore]
from websockets.sync.connection import Connection  # type: ignore[import-not-found, unused-ignore]

from .errors import Refusal
from .protocol import DEFAULT_SERVER, Message, serialise
from .text import quote

PING_SECONDS = 3.0
_PINGS_UNANSWERED = 3
# A server may die between taking a `join` and answering it. One that hangs up unheard this often is not an arena.
_MUTE_CONNECTIONS = 3

_FAILURES = (OSError, EOFError, WebSocketException)

# From version 15 the library uses the system's proxy, which a server on this machine is not behind. It also times
# pings of its own, which a debugger or a long call that holds the interpreter would make late.
_NEWER_OPTIONS: dict[str, Any] = {
    option: None for option in ("ping_interval", "proxy") if option in inspect.signature(connect).parameters
}


def socket_url(server: str) -> str:
    """Takes the address that `serve` prints, the socket's own, or just `host:port`."""
    with contextlib.suppress(ValueError):
        url = urlsplit(server if re.match("[a-z]+://", server, re.IGNORECASE) else f"ws://{server}")
        scheme = url.scheme.replace("http", "ws")
        if scheme in ("ws", "wss") and url.hostname and url.hostname.encode("idna") and url.port != 0:
            path = url.path if url.path.endswith("/play") else url.path.rstrip("/") + "/play"
            return urlunsplit((scheme, url.netloc, path, url.query, ""))
    raise Refusal(f"{quote(server)} is not a server's address; give one like {DEFAULT_SERVER}")


class Wire:
    """`greeting` gives the first message of each connection. `patience_ms` is how long to keep dialling.

    The first connection gets that patience only with `wait_for_server`.
    """

    def __init__(
        self,
        server: str,
        patience_ms: float,
        wait_for_server: bool,
        greeting: Callable[[], Message],
        log: Callable[[str], object],
    ) -> None:
        self._url = socket_url(server)
        self._patience = patience_ms / 1000
        self._greeting = greeting
        self._log = log
        self._socket: Connection | None = None
        self._held = contextlib.ExitStack()
        self._known = wait_for_server

    def send(self, message: Message) -> None:
        """A message that meets a dropped connection is lost."""
        text = serialise(message)
        if self._socket:
            with contextlib.suppress(*_FAILURES):
                self._socket.send(text)

    def receive(self) -> Message:
        """Raises a `Refusal` if the server cannot be reached, or does not come back."""
        if self._socket:
            with contextlib.suppress(*_FAILURES):
                return self._read(self._socket)
            self._log("the connection dropped; trying to rejoin")
            self.close()
            time.sleep(_pause(0))
        deadline, failures, mute = time.monotonic() + self._patience, 0, 0
        while True:
            try:
                return self._read(self._dial())
            except _FAILURES as error:
                why = getattr(error, "strerror", None) or str(error) or "it closed the connection"
            mute += self._socket is not None
            self.close()
            if not self._known and mute in (0, _MUTE_CONNECTIONS):
                raise Refusal(f'cannot reach a server at {self._url} ({why}); is "matchyard serve" running there?')
            if time.monotonic() > deadline:
                raise Refusal(f"the server at {self._url} is gone ({why}); gave up after {self._patience:g} s")
            if failures == 0:
                self._log(f"the server is away ({why}); waiting up to {self._patience:g} s for it to come back")
            failures += 1
            time.sleep(_pause(failures))

    def close(self) -> None:
        """Closes once what was sent has gone out, or after a second."""
        socket, self._socket = self._socket, None
        if socket is None:
            return
        # The server's reply to a close comes after any messages that are still unread.
        threading.Thread(target=_discard, args=(socket,), daemon=True).start()
        self._held.close()

    def _dial(self) -> Connection:
        self._socket = self._held.enter_context(
            connect(self._url, open_timeout=5, close_timeout=1, max_size=None, compression=None, **_NEWER_OPTIONS)
        )
        self.send(self._greeting())
        return self._socket

    def _read(self, socket: Connection) -> Message:
        text = _next_frame(socket)
        with contextlib.suppress(ValueError):
            message = json.loads(text)
            if isinstance(message, dict) and "type" in message:
                self._known = True
                return message
        raise Refusal(f"{self._url} does not speak the Matchyard protocol")


def _pause(failures: int) -> float:
    """Partly random, so that a server's bots do not all return at once. It draws nothing from the bot's `random`."""
    return min(0.025 * (1 << min(failures, 6)), 1) * random.SystemRandom().uniform(0.5, 1)


def _next_frame(socket: Connection) -> str | bytes:
    """Pings go out only while we wait, and are counted, not timed, so that no long think looks like silence."""
    pongs: list[threading.Event] = []
    while True:
        with contextlib.suppress(TimeoutError):
            frame: str | bytes = socket.recv(PING_SECONDS)
            return frame
        if any(pong.is_set() for pong in pongs):
            pongs.clear()
        if len(pongs) == _PINGS_UNANSWERED:
            raise TimeoutError("it fell silent")
        pongs.append(socket.ping())


def _discard(socket: Connection) -> None:
    with contextlib.suppress(*_FAILURES, RuntimeError):
        for _ in socket:
            pass
