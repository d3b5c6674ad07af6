import contextlib
import itertools
import json
import re
import signal
import subprocess
import time

import pytest
from arena import CLI, ENV, ROOT, at_random, bot_source, fetch, gamelog, reported, run

from matchyard import Refusal, connect
from matchyard.games import volcanoes

WAIT = """
import os, sys, time

def wait_for(file):
    print("waiting for", file, file=sys.stderr, flush=True)
    while not os.path.exists(file):
        time.sleep(0.01)
"""

ORDERS_BOT = f"""{WAIT}
import json
from matchyard import play, to_json
from matchyard.games.king_of_the_hill import End, game

class Bot:
    def start(self, match):
        print("start")

    def turn(self, now):
        order = next(action for action in now.legal if action != End())
        print(json.dumps([now.turn, to_json(order)]))
        assert now.act(order).ok
        if now.turn == 3:
            wait_for("open")
        print(json.dumps([now.turn, to_json(End())]))
        return End()

play(game, Bot)
"""

TYPESCRIPT_BOT = f"""
import {{ kingOfTheHill }} from '{ROOT}/dist/games/king-of-the-hill/index.js';
import {{ play }} from '{ROOT}/dist/sdk/index.js';
play(kingOfTheHill, ({{ legal }}) => legal.find(({{ type }}) => type === 'end'));
"""


@pytest.fixture
def start(tmp_path):
    """Starts a process in the test's folder, which is killed when the test ends."""
    with contextlib.ExitStack() as stack:

        def started(*command):
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
            process = stack.enter_context(subprocess.Popen(command, cwd=tmp_path, env=ENV, text=True, **pipes))
            stack.callback(process.kill)
            return process

        yield started


def read_to(stream, pattern):
    lines = []
    for line in stream:
        if found := re.search(pattern, line):
            return found
        lines.append(line)
    raise AssertionError(f"it ended without printing {pattern}: {lines}")


def serve(start, url=":0"):
    """The process and its address. Given an address, it takes that port."""
    process = start(*CLI, "serve", "--port", url.rpartition(":")[2], "--log-level", "error")
    return process, read_to(process.stdout, r"http://\S+")[0]


def test_a_python_and_a_typescript_bot_play_on_after_kill_9_and_the_downtime_costs_nothing(tmp_path, start):
    (tmp_path / "bot.py").write_text(ORDERS_BOT)
    (tmp_path / "rival.mts").write_text(TYPESCRIPT_BOT)
    server, url = serve(start)
    bank_ms = 5000
    terms = [url, "--clock", f"{bank_ms / 1000}", "--set", "roundLimit=5"]
    bot = start("python3", "bot.py", *terms, "--seat", "0")
    rival = start(
        "node", "--import", str(ROOT / "node_modules/tsx/dist/loader.mjs"), "rival.mts", *terms, "--seat", "1"
    )
    match = read_to(bot.stderr, r"match (\w+):")[1]
    read_to(bot.stderr, "waiting for open")
    server.kill()
    (tmp_path / "open").touch()
    read_to(bot.stderr, r"the server is away \(.*\); waiting up to 300 s")
    time.sleep(bank_ms / 1000 + 0.5)
    serve(start, url)

    read_to(bot.stderr, "rejoined the match")
    assert (bot.wait(60), rival.wait(60)) == (0, 0)
    log = gamelog(url, match)
    assert (log["status"], log["forfeits"], log["turns"]) == ("finished", [], 10)
    own = [[frame["turn"], step["action"]] for frame in log["frames"] for step in frame["steps"] if step["seat"] == 0]
    first, *chosen = bot.stdout.read().splitlines()
    assert (first, [json.loads(line) for line in chosen]) == ("start", own)
    for seat in (0, 1):
        charged_ms = sum(reported(log, "ms", seat))
        assert charged_ms < bank_ms
        assert reported(log, "bankMs", seat)[-1] == pytest.approx(bank_ms - charged_ms, abs=1)
    assert run(tmp_path, *CLI, "verify").stdout == "1 match verified.\n"


def test_a_bot_plays_on_against_a_house_bot_after_sigterm_and_waits_between_two_matches(tmp_path, start):
    top = f"{WAIT}\ndef end(_):\n    wait_for('next')\n"
    source = bot_source("if now.turn > 6: wait_for('open')", top=top).replace("play(game", "turn.end = end\nplay(game")
    (tmp_path / "bot.py").write_text(source)
    server, url = serve(start)
    bot = start("python3", "bot.py", url, "--opponent", "starter", "--matches", "2", "--clock", "off")
    for gate in ("open", "next"):
        read_to(bot.stderr, f"waiting for {gate}")
        server.terminate()
        assert server.wait(60) == 0
        (tmp_path / gate).touch()
        read_to(bot.stderr, "the server is away")
        server, _ = serve(start, url)
    assert bot.wait(60) == 0
    matches = fetch(url, "matches")["items"]
    assert [(match["status"], match["forfeits"]) for match in matches] == [("finished", [])] * 2
    assert run(tmp_path, *CLI, "verify").stdout == "2 matches verified.\n"


def test_a_bot_goes_back_to_its_room_and_ctrl_c_ends_its_wait_for_a_server(tmp_path, start):
    # A shell's background job inherits SIGINT as ignored.
    top = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    (tmp_path / "bot.py").write_text(bot_source(top=top))
    server, url = serve(start)
    patient, impatient = (start("python3", "bot.py", url, "--room", room) for room in ("ours", "theirs"))
    for bot in (patient, impatient):
        read_to(bot.stderr, "waiting in room")
    server.kill()
    read_to(impatient.stderr, "the server is away")
    impatient.send_signal(signal.SIGINT)
    assert impatient.wait(60) == 130

    serve(start, url)
    read_to(patient.stderr, 'waiting in room "ours": 1 of 2')
    assert connect(volcanoes.game, at_random, url, room="ours").seat == 1
    assert patient.wait(60) == 0


def test_a_join_that_is_never_answered_is_sent_again_but_not_for_long_to_what_is_no_arena(relay, listen):
    joins = itertools.count()
    flaky = relay(lambda message: None if message["type"] == "start" and next(joins) == 0 else message)
    assert connect(volcanoes.game, at_random, flaky, opponents=["random"]).result
    assert next(joins) == 2

    with pytest.raises(Refusal, match=r"cannot reach a server .*members only"):
        connect(volcanoes.game, at_random, listen(lambda bot: bot.close(1008, "members only")))
