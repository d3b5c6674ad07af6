"""Calling a bot, whatever its form, and reading what it returns."""

import math
from collections.abc import Callable, Coroutine, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from .bot import Clock, Match, Outcome, Player, Rejection
from .decoding import decode
from .errors import BotError
from .game import A, E, Game, S, V
from .protocol import Message


@dataclass(frozen=True)
class Hooks:
    name: str | None
    start: Callable[[Any], object]
    turn: Callable[[Any], object]
    end: Callable[[Any], object]


def hooks_of(bot: object) -> Hooks:
    """The bot for one match. A class is made into a new object."""
    if isinstance(bot, type):
        bot = bot()

    def method(name: str, otherwise: Any) -> Any:
        found = getattr(bot, name, None)
        return found if callable(found) else otherwise

    turn = method("turn", bot)
    if not callable(turn):
        raise BotError("a bot is a function, or an object or a class with a turn method")
    name = getattr(bot, "name", None)
    return Hooks(name if isinstance(name, str) else None, method("start", _ignore), turn, method("end", _ignore))


def _ignore(_: object) -> None:
    return None


def match_of(game: Game[S, V, A, E], start: Message) -> Match[S]:
    return Match(
        match=start["match"],
        seat=start["seat"],
        players=decode(tuple[Player, ...], start["players"]),
        settings=game.read_settings(start["settings"]),
        clock=decode(Clock, start["clock"]),
        random=Random(start["botSeed"]),
    )


def time_of(turn: Message) -> float:
    return math.inf if turn.get("timeMs") is None else float(turn["timeMs"])


def rejection_of(news: Message) -> Rejection | None:
    rejected = news.get("rejected")
    return Rejection(rejected["index"], rejected["reason"]) if rejected else None


def actions_in(answer: object, legal: Sequence[object]) -> list[object]:
    """What a turn function's answer holds. What `act` gave is no second action."""
    if isinstance(answer, Coroutine):
        answer.close()
        raise BotError("a bot's function cannot be async: write def, and call now.act(action) without await")
    # A game's actions may be tuples themselves.
    several = isinstance(answer, list | Iterator) or (isinstance(answer, tuple) and answer not in legal)
    given: Any = answer if several else [answer]
    return [action for action in given if action is not None and not isinstance(action, Outcome)]
