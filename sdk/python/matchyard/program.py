"""A bot as a whole program."""

import os
import sys

from .bot import Bot, MatchEnd
from .errors import Refusal, traceback_of
from .game import A, E, Game, S, V
from .launched import play_launched, runner_pipe
from .protocol import NAME_LENGTH
from .remote import connect
from .text import tell


def _verdict(end: MatchEnd[V, E]) -> str:
    if end.result is None:
        return f"aborted: {end.fault}"
    ranks = end.result.ranks
    rank = ranks[end.seat]
    if rank == 1:
        return f"{'drew' if ranks.count(1) > 1 else 'won'}: {end.result.reason}"
    return f"{'lost' if rank == max(ranks) else f'ranked {rank}'}: {end.result.reason}"


def _name_of(file: str) -> str:
    """A bot goes by its folder where that has a bot.json, and otherwise by its file."""
    folder, name = os.path.split(os.path.abspath(file))
    return os.path.basename(folder) if os.path.exists(os.path.join(folder, "bot.json")) else os.path.splitext(name)[0]


def _run(game: Game[S, V, A, E], bot: Bot[S, V, A, E]) -> None:
    name = getattr(bot, "name", None)
    if not isinstance(name, str):
        name = _name_of(sys.argv[0])[:NAME_LENGTH] or "bot"
    if pipe := runner_pipe():
        play_launched(pipe, game, name, bot)
        return

    from .arguments import read_arguments  # A launched bot need not wait for argparse.

    matches, options = read_arguments(sys.argv[1:])
    options["name"] = options["name"] or name
    for played in range(matches):
        end = connect(game, bot, wait_for_server=played > 0, log=tell, **options)
        tell(_verdict(end))
        tell(f"replay: {end.replay}")


def play(game: Game[S, V, A, E], bot: Bot[S, V, A, E]) -> None:
    """Makes this file a bot. Started by `matchyard match` or `tournament`, it plays there.

    Run by itself, it plays on the server that its command line names (try `--help`). If it cannot go on, it says why
    and exits with code 1.
    """
    if not isinstance(game, Game):
        raise TypeError("play takes the game first, as in: from matchyard.games.<id> import game; play(game, turn)")
    try:
        _run(game, bot)
    except Refusal as refusal:
        tell(f"error: {refusal}")
        sys.exit(1)
    except (Exception, KeyboardInterrupt) as error:
        sys.stdout.flush()
        print(traceback_of(error), file=sys.stderr, flush=True)
        sys.exit(130 if isinstance(error, KeyboardInterrupt) else 1)
