"""The command line of a bot that is run by itself."""

import argparse
import json
import re
from collections.abc import Sequence
from typing import Any, NoReturn

from .bot import Clock
from .errors import Refusal
from .protocol import CLOCK_MS, DEFAULT_SERVER, PATIENCE_MS
from .text import quote

_SECONDS = r"([0-9]+(?:\.[0-9]+)?|\.[0-9]+)"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal(f"{message.removeprefix('argument ')}; see --help")


def _whole_number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text):
        raise argparse.ArgumentTypeError(f"{quote(text)} is not a whole number")
    return int(text)


def _milliseconds(seconds: str, least: int = 1) -> int:
    if not re.fullmatch(_SECONDS, seconds):
        raise argparse.ArgumentTypeError(f"{quote(seconds)} is not a number of seconds")
    rounded = float(seconds) * 1000 + 0.5
    if not least <= rounded < CLOCK_MS + 1:
        raise argparse.ArgumentTypeError(
            f"{seconds} seconds is out of range; give from {least / 1000:g} to {CLOCK_MS // 1000}"
        )
    return int(rounded)


def _clock(text: str) -> Clock:
    if text == "off":
        return Clock(None)
    found = re.fullmatch(rf"{_SECONDS}(?:\+{_SECONDS})?", text)
    if not found:
        raise argparse.ArgumentTypeError(
            f'{quote(text)} is not a clock; write seconds as BANK+INCREMENT, like 10+0.1, or "off"'
        )
    return Clock(_milliseconds(found[1]), _milliseconds(found[2] or "0", least=0))


def _setting(pair: str) -> tuple[str, object]:
    """A value is JSON where it parses as JSON, and text otherwise."""
    key, equals, value = pair.partition("=")
    if not key or not equals:
        raise argparse.ArgumentTypeError(f"{quote(pair)} is not a setting; write key=value")
    try:
        return key, json.loads(value, parse_constant=str)
    except ValueError:
        return key, value


def _parser() -> _Parser:
    parser = _Parser(
        usage="%(prog)s [SERVER] [options]", description="Plays on a Matchyard server.", allow_abbrev=False
    )
    add = parser.add_argument
    add("address", nargs="*", metavar="SERVER", help=f"its address (default: {DEFAULT_SERVER})")
    add("--server", default=DEFAULT_SERVER, help=argparse.SUPPRESS)
    add(
        "--opponent",
        action="append",
        dest="opponents",
        metavar="BOT",
        help="play a house bot, such as random or starter (repeat it for more seats)",
    )
    add("--room", metavar="NAME", help="meet other bots in this room (default: the game's lobby)")
    add("--password", metavar="TEXT", help="the room's password")
    add("--token", help="your team's token, on a contest's server")
    add("--name", help="the name to play under (default: the file's name)")
    add("--seat", type=_whole_number, metavar="N", help="ask for this seat, from 0")
    add("--seats", type=_whole_number, metavar="N", help="how many seats the match has")
    add("--set", type=_setting, action="append", metavar="KEY=VALUE", help="a setting of the game (repeatable)")
    add("--clock", type=_clock, metavar="BANK+INC|off", help="in seconds, such as 10+0.1")
    add("--seed", metavar="TEXT", help="against house bots: the same seed gives the same match")
    add("--matches", type=_whole_number, default=1, metavar="N", help="play this many, one after another (default: 1)")
    add(
        "--patience",
        type=_milliseconds,
        default=PATIENCE_MS,
        dest="patience_ms",
        metavar="SECONDS",
        help=f"how long to wait for a server that has gone away (default: {PATIENCE_MS // 1000})",
    )
    return parser


def read_arguments(arguments: Sequence[str]) -> tuple[int, dict[str, Any]]:
    """How many matches to play, and the options for `connect`. `--help` prints and exits."""
    options = vars(_parser().parse_intermixed_args(arguments))
    addresses, pairs, matches = options.pop("address"), options.pop("set"), options.pop("matches")
    if len(addresses) > 1:
        raise Refusal(f"give one server address, not {quote(addresses)}; see --help")
    return matches, options | {"server": (addresses or [options["server"]])[0], "settings": pairs and dict(pairs)}
