"""Text for a terminal."""

import json
import re
import sys

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def quote(value: object) -> str:
    """A JSON value, short enough to repeat in a message."""
    text = json.dumps(value, separators=(",", ":"), ensure_ascii=False)
    return text if len(text) <= 80 else text[:79] + "…"


def tell(line: str) -> None:
    """Prints one line on stderr. It may hold other people's words, which a terminal must show and not obey."""
    print(_UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", line), file=sys.stderr, flush=True)
