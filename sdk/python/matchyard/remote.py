"""Playing on a server."""

import sys
from collections.abc import Callable, Mapping, Sequence

from .bot import Bot, Clock, MatchEnd
from .client import Client
from .encoding import to_json
from .errors import Refusal, traceback_of
from .game import A, E, Game, S, V
from .hooks import hooks_of
from .protocol import DEFAULT_SERVER, EXTRAS, LAST_OUTPUT_CHARS, PATIENCE_MS, Message
from .text import quote


class _Seat:
    """A link that takes its seat again after a drop, and says what is worth telling the bot's author."""

    def __init__(
        self, join: Message, server: str, patience_ms: float, wait_for_server: bool, log: Callable[[str], object]
    ):
        try:
            from .wire import Wire
        except ImportError as error:
            if not (error.name or "").startswith("websockets"):
                raise
            install = f'{sys.executable} -m pip install "websockets>=12"'
            raise Refusal(f"playing on a server needs the websockets package, 12 or later; run: {install}") from None
        self._join = join
        self._log = log
        self._ticket: str | None = None
        self.wire = Wire(server, patience_ms, wait_for_server, self._greeting, log)

    def _greeting(self) -> Message:
        return {"type": "rejoin", **EXTRAS, "ticket": self._ticket} if self._ticket else self._join

    def send(self, message: Message) -> None:
        self.wire.send(message)

    def receive(self) -> Message:
        message = self.wire.receive()
        if message["type"] == "waiting":
            self._log(f"waiting in room {quote(message['room'])}: {message['seated']} of {message['seats']} seated")
        elif message["type"] == "start" and self._ticket:
            self._log("rejoined the match")
        elif message["type"] == "start":
            self._ticket = message["ticket"]
            players = " vs ".join(player["name"] for player in message["players"])
            self._log(f"match {message['match']}: {players}, in seat {message['seat']}")
        elif message["type"] == "end":
            self.wire.close()
        return message


def connect(
    game: Game[S, V, A, E],
    bot: Bot[S, V, A, E],
    server: str = DEFAULT_SERVER,
    *,
    name: str | None = None,
    opponents: Sequence[str] | None = None,
    room: str | None = None,
    password: str | None = None,
    seat: int | None = None,
    seats: int | None = None,
    settings: Mapping[str, object] | None = None,
    clock: Clock | None = None,
    seed: str | int | None = None,
    token: str | None = None,
    patience_ms: float = PATIENCE_MS,
    wait_for_server: bool = False,
    log: Callable[[str], object] = lambda _: None,
) -> MatchEnd[V, E]:
    """Plays one match on a server, rejoining for up to `patience_ms` if the connection drops or the server restarts.

    The first connection must work at once, unless `wait_for_server` is set, as it may be between two matches.
    `settings` may be named as in Python or as in JSON. `log` is told what is going on, a line at a time.
    Raises a `Refusal` if the server refuses or is gone. If the bot raises an error, it forfeits and the error goes on.
    """
    hooks = hooks_of(bot)
    wishes = {
        "name": name or hooks.name or "bot",
        "opponents": [opponents] if isinstance(opponents, str) else opponents,
        "room": room,
        "password": password,
        "seat": seat,
        "seats": seats,
        "settings": settings and {game.setting_keys.get(key, key): value for key, value in settings.items()},
        "clock": clock,
        "seed": seed,
        "token": token,
    }
    given = to_json({key: wish for key, wish in wishes.items() if wish is not None})
    link = _Seat({"type": "join", **EXTRAS, "game": game.id, **given}, server, patience_ms, wait_for_server, log)
    try:
        return Client(game, hooks, link, log).play()
    except Refusal:
        raise
    except Exception as error:
        # A traceback has its point at the end.
        link.send({"type": "resign", "crash": traceback_of(error)[-LAST_OUTPUT_CHARS:]})
        raise
    except (KeyboardInterrupt, SystemExit):
        link.send({"type": "resign"})
        raise
    finally:
        link.wire.close()
