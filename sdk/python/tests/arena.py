"""The built arena, as the tests reach it."""

import importlib
import json
import os
import random
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from websockets.sync.client import connect

from matchyard.wire import _NEWER_OPTIONS, socket_url

SDK = Path(__file__).parents[1]
ROOT = SDK.parents[1]
CLI = ["node", str(ROOT / "dist/arena/cli/main.js")]
GAMES = ["volcanoes", "king-of-the-hill", "snow-fight", "winter", "ascension"]

# The arena launches whichever python3 comes first, which must be the one under test.
ENV = os.environ | {"PYTHONPATH": str(SDK), "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}


def module_of(game_id):
    return importlib.import_module(f"matchyard.games.{game_id.replace('-', '_')}")


def run(folder, *command):
    return subprocess.run(command, cwd=folder, env=ENV, capture_output=True, text=True, timeout=120, check=False)


def cli_json(folder, *arguments):
    done = run(folder, *CLI, *arguments, "--json")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def launched_match(folder, game_id, *arguments):
    """The gamelog of a match."""
    summary = cli_json(folder, "match", game_id, *arguments, "--seed", "python", "--clock", "off")
    return json.loads(run(folder, *CLI, "export", summary["id"]).stdout)


def fetch(server, path):
    with build_opener(ProxyHandler({})).open(f"{server}/api/{path}") as response:
        return json.load(response)


def gamelog(server, match):
    return fetch(server, f"matches/{match}/gamelog")


def reported(log, field, seat=0):
    """That field of each of a seat's reports that has it."""
    reports = [report for frame in log["frames"] for report in frame["reports"] if report["seat"] == seat]
    return [report[field] for report in reports if field in report]


def dial(server):
    return connect(socket_url(server), max_size=None, **_NEWER_OPTIONS)


def plain_match(server, game_id, **wishes):
    """Every message of a match that is played at random, without the SDK and without patches."""
    messages = []
    with dial(server) as socket:
        join = {"type": "join", "protocol": 1, "game": game_id, "name": "bot", "legal": True}
        socket.send(json.dumps(join | wishes))
        for message in map(json.loads, socket):
            assert message["type"] != "error", message
            messages.append(message)
            if message["type"] == "start":
                chance = random.Random(message["botSeed"])
            elif message["type"] == "turn":
                actions = [chance.choice(message["legal"])]
                socket.send(json.dumps({"type": "act", "id": message["id"], "actions": actions}))
            elif message["type"] == "end":
                break
    return messages


def position_of(messages, index=1):
    """The document that `rerun --save` would write for one of a match's turn messages."""
    return {
        "format": "matchyard-position",
        "formatVersion": 1,
        "start": messages[0] | {"ticket": ""},
        "turn": messages[index],
        "played": messages[index]["legal"][-1:],
    }


def bot_source(*lines, game_id="volcanoes", top=""):
    """A bot that runs these lines, and then plays its first legal action."""
    body = "".join(f"    {line}\n" for line in (*lines, "return now.legal[0]"))
    imports = f"from matchyard import play\nfrom matchyard.games.{game_id} import game\n"
    return f"{imports}{top}\ndef turn(now):\n{body}\nplay(game, turn)\n"


def at_random(now):
    return now.random.choice(now.legal)
