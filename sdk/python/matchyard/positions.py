"""Saved positions, for a bot's unit tests."""

import json
import os
from dataclasses import dataclass, field
from random import Random
from typing import Generic

from .bot import Bot, Clock, Match, Outcome, Player, Rejection, Turn
from .client import check_progress
from .decoding import fits
from .encoding import to_json
from .errors import Refusal
from .game import A, E, Game, S, V
from .hooks import actions_in, hooks_of, match_of, rejection_of, time_of
from .legal import Legal
from .notes import Notes
from .protocol import Message
from .text import quote

_FORMAT_VERSION = 1
_SAVE = 'save one with "matchyard rerun --save FILE"'


@dataclass(frozen=True)
class Position(Generic[S, V, A, E]):
    """What a seat was given at one moment of a match. The fields are as in a `Turn`."""

    game: Game[S, V, A, E]
    match: str
    seat: int
    players: tuple[Player, ...]
    settings: S = field(repr=False)
    clock: Clock
    bot_seed: str
    turn: int
    view: V = field(repr=False)
    legal: list[A] = field(repr=False)
    events: list[E] = field(repr=False)
    time_ms: float
    rejected: Rejection | None
    played: list[A]
    """What the seat played from here to the end of the turn."""


@dataclass(frozen=True)
class Reply(Generic[A]):
    """What a bot did when it was asked."""

    actions: list[A]
    """Those that it sent with `act`, and then those that it returned."""
    notes: Notes


@dataclass(frozen=True)
class _SavedStart:
    game: str
    match: str
    seat: int
    players: tuple[Player, ...]
    settings: object
    clock: Clock
    bot_seed: str


@dataclass(frozen=True)
class _SavedTurn:
    turn: int
    view: object
    legal: tuple[object, ...]
    events: tuple[object, ...]
    time_ms: float | None = None
    rejected: Rejection | None = None


def _read(path: str) -> Message:
    try:
        with open(path, "rb") as file:
            # From bytes, json finds the encoding itself: UTF-8 or UTF-16, with or without a byte order mark.
            saved = json.loads(file.read())
    except OSError as error:
        raise Refusal(f"cannot read {path}: {error.strerror}") from None
    except (ValueError, RecursionError) as error:
        raise Refusal(f"{path} is not JSON ({error}); {_SAVE}") from None
    if isinstance(saved, dict) and "frames" in saved:
        raise Refusal(f"{path} is a gamelog, not a position; {_SAVE}")
    if not isinstance(saved, dict) or saved.get("format") != "matchyard-position":
        raise Refusal(f"{path} is not a position; {_SAVE}")
    version = saved.get("formatVersion")
    if isinstance(version, int) and version > _FORMAT_VERSION:
        raise Refusal(f"{path} is in format {version}, and this SDK reads up to {_FORMAT_VERSION}; use a later SDK")
    for key, hint in {"formatVersion": int, "start": _SavedStart, "turn": _SavedTurn, "played": list}.items():
        if not fits(hint, saved.get(key)):
            raise Refusal(f"{path} is damaged: its {quote(key)} is missing or incomplete; {_SAVE}")
    return saved


def load_position(game: Game[S, V, A, E], path: str | os.PathLike[str]) -> Position[S, V, A, E]:
    """Reads a file that `matchyard rerun --save` wrote. Raises a `Refusal` if it is none, or is another game's."""
    saved = _read(os.fspath(path))
    start, turn = saved["start"], saved["turn"]
    if start["game"] != game.id:
        raise Refusal(f"{os.fspath(path)} is a position of {quote(start['game'])}, not of {quote(game.id)}")
    match = match_of(game, start)
    return Position(
        game=game,
        match=match.match,
        seat=match.seat,
        players=match.players,
        settings=match.settings,
        clock=match.clock,
        bot_seed=start["botSeed"],
        turn=turn["turn"],
        view=game.read_view(turn["view"]),
        legal=Legal(game, turn["legal"]).offered(),
        events=game.read_events(turn["events"]),
        time_ms=time_of(turn),
        rejected=rejection_of(turn),
        played=[game.read_action(action) for action in saved["played"]],
    )


def ask(bot: Bot[S, V, A, E], position: Position[S, V, A, E]) -> Reply[A]:
    """Calls the bot's `start`, then its `turn` once. No rules run: an `act` is recorded, and its outcome is over."""
    hooks = hooks_of(bot)
    given: list[object] = []
    notes = Notes()

    def act(action: object) -> Outcome[V, A, E]:
        check_progress(len(given))
        given.append(action)
        return Outcome(ok=True, reason=None, over=True, events=[], view=position.view, legal=[], time_ms=0)

    random = Random(position.bot_seed)
    match = Match(position.match, position.seat, position.players, position.settings, position.clock, random)
    hooks.start(match)
    now: Turn[S, V, A, E] = Turn(
        **vars(match),
        turn=position.turn,
        view=position.view,
        legal=list(position.legal),
        events=list(position.events),
        time_ms=position.time_ms,
        rejected=position.rejected,
        _act=act,
        _notes=lambda: notes,
    )
    returned = actions_in(hooks.turn(now), position.legal)
    return Reply([position.game.read_action(to_json(action)) for action in given + returned], notes)
