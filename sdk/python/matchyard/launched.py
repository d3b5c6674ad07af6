"""Playing for the arena that started this process."""

import contextlib
import io
import json
import os
import sys

from .client import Client
from .game import A, E, Game, S, V
from .hooks import hooks_of
from .protocol import EXTRAS, Message, serialise
from .text import tell


class _HungUp(BaseException):
    """The runner is gone. It is no `Exception`, so that it passes through a bot's own handlers."""


class Pipe:
    """The descriptor that the runner opened for messages. It leaves stdin and stdout to the bot."""

    def __init__(self, descriptor: int) -> None:
        os.set_inheritable(descriptor, False)
        self._reader = open(descriptor, "rb", closefd=False)  # noqa: SIM115
        self._descriptor = descriptor

    def send(self, message: Message) -> None:
        data = (serialise(message) + "\n").encode()
        # What was printed before an answer is stored with that turn.
        with contextlib.suppress(OSError, ValueError):
            sys.stdout.flush()
            sys.stderr.flush()
        # If the runner has hung up, the next read says so.
        with contextlib.suppress(ConnectionError):
            while data:
                data = data[os.write(self._descriptor, data) :]

    def receive(self) -> Message:
        with contextlib.suppress(ConnectionError):
            if (line := self._reader.readline()).endswith(b"\n"):
                message: Message = json.loads(line)
                return message
        raise _HungUp


def runner_pipe() -> Pipe | None:
    """The pipe, if the runner started this process."""
    # A process that this bot starts does not have the pipe, and must not think it does.
    descriptor = os.environ.pop("MATCHYARD_FD", None)
    return None if descriptor is None else Pipe(int(descriptor))


def play_launched(pipe: Pipe, game: Game[S, V, A, E], name: str, bot: object) -> None:
    """Plays match after match, until the runner hangs up."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # The arena reads UTF-8 whatever the locale, and a bot that is stopped for time has no chance to flush.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", line_buffering=True)
    break_turn = os.environ.get("MATCHYARD_BREAK_TURN")
    with contextlib.suppress(_HungUp):
        while True:
            hooks = hooks_of(bot)
            if break_turn:
                from .debugger import breaking_in  # pdb is slow to import.

                hooks = breaking_in(break_turn, hooks)
            elif slow_ms := os.environ.get("MATCHYARD_SLOW_MS"):
                from .watchdog import watched

                hooks = watched(float(slow_ms), hooks)
            pipe.send({"type": "join", **EXTRAS, "game": game.id, "name": name})
            Client(game, hooks, pipe, tell).play()
