"""Write bots for the Matchyard arena: give `play` a game from `matchyard.games`, and a function."""

import sys

if sys.version_info < (3, 10):  # noqa: UP036
    sys.exit("Matchyard needs Python 3.10 or later, and " + sys.executable + " is " + sys.version.split()[0])

from .bot import Answer, Bot, Clock, Match, MatchEnd, Outcome, Player, Rejection, Result, Turn
from .encoding import to_json
from .errors import BotError, Refusal
from .game import Game
from .notes import Arrow, Highlight, Label, Mark, Notes, Search
from .positions import Position, Reply, ask, load_position
from .program import play
from .remote import connect

__all__ = [
    "Answer",
    "Arrow",
    "Bot",
    "BotError",
    "Clock",
    "Game",
    "Highlight",
    "Label",
    "Mark",
    "Match",
    "MatchEnd",
    "Notes",
    "Outcome",
    "Player",
    "Position",
    "Refusal",
    "Rejection",
    "Reply",
    "Result",
    "Search",
    "Turn",
    "ask",
    "connect",
    "load_position",
    "play",
    "to_json",
]
