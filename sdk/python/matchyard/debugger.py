"""Stopping in pdb at the start of one turn."""

import dataclasses
import functools
import inspect
import pdb
import sys
from types import CodeType, FrameType
from typing import Any

from .errors import Refusal
from .hooks import Hooks
from .text import quote


def _code_of(function: Any) -> CodeType | None:
    """The code that the bot's author wrote, under any decorators and partials."""
    while isinstance(function := inspect.unwrap(function), functools.partial):
        function = function.func
    return getattr(function, "__code__", None)


class _Debugger(pdb.Pdb):
    """Stops first in the given code, if there is any, and never steps into the SDK."""

    def __init__(self, code: CodeType | None) -> None:
        super().__init__(skip=["matchyard", "matchyard.*"])
        self._awaited = code
        self.was_quit = False

    def stop_here(self, frame: FrameType) -> bool:
        return (self._awaited is None or self._awaited is frame.f_code) and super().stop_here(frame)

    def user_call(self, frame: FrameType, argument_list: None) -> None:
        if self._awaited is None:
            super().user_call(frame, argument_list)

    def user_line(self, frame: FrameType) -> None:
        self._awaited = None
        super().user_line(frame)

    def set_quit(self) -> None:
        self.was_quit = True
        super().set_quit()


def breaking_in(turn: str, hooks: Hooks) -> Hooks:
    """The same bot, whose first call in that turn runs under pdb. Quitting pdb ends the process."""
    if not turn.isdecimal():
        raise Refusal(f"MATCHYARD_BREAK_TURN must be the number of a turn, not {quote(turn)}")
    waiting = True

    def call(now: Any) -> object:
        nonlocal waiting
        if not waiting or now.turn != int(turn):
            return hooks.turn(now)
        waiting = False
        debugger = _Debugger(_code_of(hooks.turn))
        answer = debugger.runcall(hooks.turn, now)
        if debugger.was_quit:
            sys.exit(0)
        return answer

    return dataclasses.replace(hooks, turn=call)
