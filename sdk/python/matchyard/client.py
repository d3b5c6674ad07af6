"""One match, from `start` to `end`, over any link."""

from collections.abc import Callable
from typing import Generic

from .bot import Match, MatchEnd, Outcome, Result, Turn
from .decoding import decode
from .errors import BotError, Refusal
from .game import A, E, Game, S, V
from .hooks import Hooks, actions_in, match_of, rejection_of, time_of
from .legal import Legal
from .notes import Notes, fit_to_send
from .picture import Picture
from .protocol import ACTIONS_PER_MESSAGE, Json, Link, Message
from .text import quote

_DROPPED = "was dropped, because you were no longer to act"
_OVER = "your turn is over"


def check_progress(acts_in_vain: int) -> None:
    """Stops a bot that would otherwise call `act` for ever."""
    if acts_in_vain > ACTIONS_PER_MESSAGE:
        raise BotError("the bot keeps calling act() after its turn: return once an outcome is over")


class Client(Generic[S, V, A, E]):
    """Plays one match. The `join` must have asked for `legal` and `updates`.

    Messages are read only while the bot waits. An answer that crosses with one is settled by what follows it.
    """

    def __init__(self, game: Game[S, V, A, E], bot: Hooks, link: Link, warn: Callable[[str], object]) -> None:
        self._game = game
        self._bot = bot
        self._link = link
        self._say = warn
        self._picture = Picture(game)
        self._match: Match[S] | None = None
        self._open: Message | None = None
        self._legal: Legal[A] = Legal(game, [])
        self._end: Message | None = None
        self._notes = Notes()
        self._acts = 0
        self._acts_in_vain = 0
        self._last_call: tuple[int, list[Json]] | None = None
        self._last_warning = ""
        self._reminded: int | None = None
        self._stale = False

    def play(self) -> MatchEnd[V, E]:
        """Raises a `Refusal` if the arena turns us away, and whatever the bot raises."""
        while self._end is None:
            if self._match and self._open:
                self._call(self._match, self._open)
            else:
                self._hear()
        end: MatchEnd[V, E] = MatchEnd(
            match=self._end["match"],
            seat=self._end["seat"],
            result=decode(Result, self._end["result"]),
            fault=self._end.get("fault"),
            view=None if self._end.get("view") is None else self._picture.view(),
            events=self._picture.take_events(),
            replay=self._end["replay"],
        )
        self._bot.end(end)
        return end

    def _hear(self) -> tuple[Message, list[E]]:
        """Reads up to the next `turn`, `update` or `end`, and gives it with the events that are new."""
        while (message := self._link.receive())["type"] not in ("turn", "update", "end"):
            if message["type"] == "start":
                self._picture.expect_repeats()
                if self._match is None:
                    self._match = match_of(self._game, message)
                    if message["version"] != self._game.version:
                        self._warn_stale(f"the arena has version {message['version']}, not {self._game.version}")
                    self._bot.start(self._match)
            # These two answer an `act` that crossed with the end of its turn or its match.
            elif message["type"] == "error" and message["code"] not in ("out-of-turn", "not-seated"):
                raise Refusal(message["message"], message["code"])
        if message["type"] == "turn":
            self._open, self._legal = message, Legal(self._game, message["legal"])
        elif message["type"] == "end":
            self._open, self._end = None, message
        if type(view := message.get("view")) is dict and (lacking := self._game.view_keys - view.keys()):
            self._warn_stale(f"the view has no {', '.join(sorted(lacking))}")
        return message, self._picture.absorb(message)

    def _warn_stale(self, sign: str) -> None:
        """A field that the arena no longer sends reads as None, which would be hard to trace back to this."""
        if not self._stale:
            renew = "renew them with: matchyard games <game> --python"
            self._say(f"this bot's types of {self._game.id} are out of date ({sign}); {renew}")
        self._stale = True

    def _call(self, match: Match[S], asked: Message) -> None:
        turn, legal, acts = asked["turn"], self._legal, self._acts
        self._acts_in_vain = 0
        now: Turn[S, V, A, E] = Turn(
            **vars(match),
            turn=turn,
            view=self._picture.view(),
            legal=legal.offered(),
            events=self._picture.take_events(),
            time_ms=time_of(asked),
            rejected=rejection_of(asked),
            _act=lambda action: self._act(turn, action),
            _notes=lambda: self._notes,
        )
        actions = [self._legal.to_json(action) for action in actions_in(self._bot.turn(now), now.legal)]

        # Called again in one turn, it gave nothing, or what was just rejected: it seems to think its turn is over.
        last, self._last_call = self._last_call, (turn, actions)
        stuck = last is not None and last[0] == turn and (not actions or (now.rejected and last[1] == actions))
        ending = legal.ending() if stuck else None
        reminder = ending and f"your function is called until you end your turn, so return {ending} when you are done"
        if actions:
            if reminder and self._reminded != turn:
                self._reminded = turn
                self._say(f"turn {turn}: {reminder}")
            self._submit(turn, actions)
        elif self._acts == acts:
            raise BotError(f"the bot gave no action on turn {turn}: {reminder or 'return one, or send one with act()'}")

    def _open_in(self, turn: int) -> Message | None:
        return self._open if self._open and self._open["turn"] == turn else None

    def _act(self, turn: int, action: object) -> Outcome[V, A, E]:
        self._acts += 1
        reason, events = self._submit(turn, [self._legal.to_json(action)])
        asked = self._open_in(turn)
        return Outcome(
            ok=reason is None,
            reason=reason,
            over=asked is None,
            events=events,
            view=self._picture.view(),
            legal=self._legal.offered() if asked else [],
            time_ms=time_of(asked) if asked else 0,
        )

    def _submit(self, turn: int, actions: list[Json]) -> tuple[str | None, list[E]]:
        """Sends the actions and waits. Gives why they failed, if they did, and what has happened since."""
        events: list[E] = []
        if not self._open_in(turn):
            self._acts_in_vain += 1
            check_progress(self._acts_in_vain)
            if self._end is None:
                self._warn(turn, actions[0], _DROPPED)
            return _OVER, events

        notes, self._notes = fit_to_send(self._notes), Notes()
        # It goes round again if the act was lost with a connection, and the same turn is open once more.
        while asked := self._open_in(turn):
            self._open = None
            self._link.send(
                {"type": "act", "id": asked["id"], "actions": actions} | ({"notes": notes} if notes else {})
            )
            while True:
                news, fresh = self._hear()
                events += fresh
                heard = news.get("answered") == asked["id"]
                # While the turn goes on without us, another seat is deciding what comes of the action.
                if news["type"] != "update" or (heard and news["turn"] != turn):
                    break
            if heard:
                return self._judge(turn, actions, news), events
        return _OVER, events

    def _judge(self, turn: int, actions: list[Json], news: Message) -> str | None:
        if rejected := rejection_of(news):
            self._warn(turn, actions[rejected.index], f"was rejected: {rejected.reason}")
            return rejected.reason
        if news["type"] != "end" and news["applied"] < len(actions):
            self._warn(turn, actions[news["applied"]], _DROPPED)
        return _OVER if news["applied"] == 0 else None

    def _warn(self, turn: int, action: Json, what: str) -> None:
        """A bot that is stuck on one mistake is told of it once, not a hundred times."""
        line = f"turn {turn}: {quote(action)} {what}"
        if line != self._last_warning:
            self._say(line)
        self._last_warning = line
