"""Saying where a bot is when it takes very long, as in an endless loop."""

import dataclasses
import os
import sys
import threading
import traceback
from typing import Any

from .hooks import Hooks


def _say_where(thread: int) -> None:
    frames = traceback.extract_stack(sys._current_frames()[thread])
    own = [frame for frame in frames if os.path.dirname(frame.filename) != os.path.dirname(__file__)]
    print("It has been busy for a long time, and is now in", file=sys.stderr)
    print("".join(traceback.format_list(own)), end="", file=sys.stderr, flush=True)


def watched(patience_ms: float, hooks: Hooks) -> Hooks:
    """The same bot, whose stack is printed if one call of it takes longer than this."""

    def call(now: Any) -> object:
        timer = threading.Timer(patience_ms / 1000, _say_where, [threading.get_ident()])
        timer.daemon = True
        timer.start()
        try:
            return hooks.turn(now)
        finally:
            timer.cancel()

    return dataclasses.replace(hooks, turn=call)
