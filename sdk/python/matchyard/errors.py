"""What can go wrong, and how it is shown."""

import contextlib
import io
import os
import sys
import threading
from types import TracebackType


class Refusal(Exception):
    """An option or a file cannot be used, or the arena turned the bot away or is gone."""

    def __init__(self, message: str, code: str | None = None) -> None:
        super().__init__(message)
        self.code = code
        """The protocol's error code, if the arena gave one."""


class BotError(Exception):
    """The bot used the SDK in a way that it cannot go on from, such as giving no action."""


_SDK_FOLDER = os.path.dirname(__file__) + os.sep
_stderr_lock = threading.Lock()


def _own_frames(trace: TracebackType | None) -> TracebackType | None:
    kept: list[TracebackType] = []
    # What lies below the wire is the `websockets` package.
    while trace and trace.tb_frame.f_code.co_filename != _SDK_FOLDER + "wire.py":
        frame = trace.tb_frame
        if not frame.f_code.co_filename.startswith(_SDK_FOLDER) and frame.f_globals.get("__name__") != "bdb":
            kept.append(trace)
        trace = trace.tb_next
    shown = None
    for entry in reversed(kept):
        shown = TracebackType(shown, entry.tb_frame, entry.tb_lasti, entry.tb_lineno)
    return shown


def traceback_of(error: BaseException) -> str:
    """What Python would print for the error, without the SDK's frames, unless the fault lies in them alone."""
    whole = error.__traceback__
    shown = _own_frames(whole)
    if shown is None and not isinstance(error, BotError | KeyboardInterrupt):
        shown = whole
    # Before 3.12 only the interpreter's own hook adds "Did you mean", and it writes nowhere but to stderr.
    with _stderr_lock, contextlib.redirect_stderr(io.StringIO()) as text:
        sys.__excepthook__(type(error), error.with_traceback(shown), shown)
    error.with_traceback(whole)
    return text.getvalue().rstrip()
