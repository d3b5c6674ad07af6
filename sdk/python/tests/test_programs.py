import json
import shutil
import signal
import socket
import subprocess
import sys

import pytest
from arena import ENV, ROOT, SDK, bot_source, cli_json, gamelog, launched_match, plain_match, reported, run

from matchyard import Clock, Refusal, protocol
from matchyard.arguments import read_arguments


def test_a_launched_bot_needs_only_a_copy_of_the_package_with_its_own_game(tmp_path):
    others = shutil.ignore_patterns("ascension.py", "king_of_the_hill.py", "snow_fight.py", "winter.py", "__pycache__")
    shutil.copytree(SDK / "matchyard", tmp_path / "mine/matchyard", ignore=others)
    said = 'print(\'{"type": "resign"}\', now.turn, "é")'
    (tmp_path / "mine/bot.py").write_text(bot_source(said, top="import matchyard.boards.volcanoes"), "utf-8")
    # These flags hide PYTHONPATH and every installed package.
    (tmp_path / "mine/bot.json").write_text(json.dumps({"command": [sys.executable, "-E", "-S", "bot.py"]}))
    log = launched_match(tmp_path, "volcanoes", "mine", "random")
    assert log["forfeits"] == []
    assert reported(log, "output")[:2] == ['{"type": "resign"} 1 é\n', '{"type": "resign"} 4 é\n']


def test_a_launched_bot_stays_warm_and_its_class_starts_afresh(tmp_path):
    (tmp_path / "bot.py").write_text("""import os
from matchyard import play
from matchyard.games.volcanoes import game

class Bot:
    matches = 0

    def start(self, match):
        self.matches += 1
        with open("seen", "a") as file:
            print(os.getpid(), self.matches, os.environ.get("MATCHYARD_FD"), file=file)

    def turn(self, now):
        return now.legal[0]

play(game, Bot)
""")
    cli_json(tmp_path, "tournament", "volcanoes", "bot.py", "random", "--games", "4", "--jobs", "1", "--clock", "off")
    seen = (tmp_path / "seen").read_text().splitlines()
    assert (len(seen), len(set(seen))) == (4, 1)
    assert seen[0].endswith(" 1 None")


def test_a_launched_bot_that_raises_shows_its_own_frames_only(tmp_path):
    (tmp_path / "bot.py").write_text(bot_source("worth(now)", top="def worth(now):\n    return 1 / now.seat\n"))
    log = launched_match(tmp_path, "volcanoes", "bot.py", "random")
    [output] = reported(log, "lastOutput")
    assert log["forfeits"][0]["cause"] == "crash"
    assert [line.split()[-1] for line in output.splitlines() if line.startswith("  File")] == ["turn", "worth"]
    assert "    return 1 / now.seat\n" in output
    assert output.endswith("ZeroDivisionError: division by zero\n")


@pytest.mark.parametrize(("commands", "answers"), [("p now.turn\nc\n", 3), ("p now.turn\nq\n", 1)])
def test_a_break_turn_stops_once_at_the_first_line_of_the_bots_own_function(tmp_path, server, commands, answers):
    top = "import functools\ndef wrap(f):\n    return functools.wraps(f)(lambda now: f(now))\n@wrap"
    (tmp_path / "bot.py").write_text(bot_source("first = 1", top=top))
    start, one, two, *_ = plain_match(server, "volcanoes", opponents=["random"], seat=0)
    again = two | {"id": 3, "answered": 2, "applied": 0, "rejected": {"index": 0, "reason": "no"}}
    ours, theirs = socket.socketpair()
    with ours:
        with theirs:
            ours.sendall("".join(json.dumps(message) + "\n" for message in (start, one, two, again)).encode())
            ours.shutdown(socket.SHUT_WR)
            env = ENV | {"MATCHYARD_FD": str(theirs.fileno()), "MATCHYARD_BREAK_TURN": str(two["turn"])}
            options = {"capture_output": True, "text": True, "timeout": 60, "pass_fds": [theirs.fileno()]}
            done = subprocess.run([sys.executable, "bot.py"], cwd=tmp_path, env=env, input=commands, **options)
        with ours.makefile() as lines:
            assert [json.loads(line)["type"] for line in lines] == ["join"] + ["act"] * answers
    assert done.returncode == 0, done.stderr
    assert done.stdout.splitlines()[1:3] == ["-> first = 1", f"(Pdb) {two['turn']}"]
    assert done.stdout.count("->") == 1


def test_by_itself_a_bot_plays_on_the_server_that_its_command_line_names(tmp_path, server):
    (tmp_path / "mine.py").write_text(bot_source())
    flags = "--opponent starter --matches 2 --seat 1 --seed 5 --clock 500+0.25 --set eruptionsSeedEmptyTiles=false"
    done = run(tmp_path, sys.executable, "mine.py", server, *flags.split())
    lines = done.stderr.splitlines()
    assert (done.returncode, len(lines)) == (0, 6), done.stderr
    log = gamelog(server, lines[2].split("/")[-1])
    verdict = ["won", "lost"][log["result"]["ranks"][1] - 1]
    assert lines[:2] == [f"match {log['id']}: starter vs mine, in seat 1", f"{verdict}: {log['result']['reason']}"]
    assert log["clock"] == {"bankMs": 500_000, "incrementMs": 250, "turnMs": None}
    assert log["settings"] == {"eruptionsSeedEmptyTiles": False}


def test_ctrl_c_while_waiting_shows_no_plumbing(tmp_path, server):
    # A process that is started in the background inherits an ignored SIGINT.
    top = "import signal\nsignal.signal(signal.SIGINT, signal.default_int_handler)"
    (tmp_path / "bot.py").write_text(bot_source(top=top))
    command = [sys.executable, "bot.py", server, "--room", "empty"]
    with subprocess.Popen(command, cwd=tmp_path, env=ENV, stderr=subprocess.PIPE, text=True) as bot:
        first = bot.stderr.readline()
        bot.send_signal(signal.SIGINT)
        assert (first, bot.stderr.read()) == ('waiting in room "empty": 1 of 2 seated\n', "KeyboardInterrupt\n")
    assert bot.returncode == 130


def test_without_websockets_a_bot_says_what_to_install(tmp_path, server):
    (tmp_path / "bot.py").write_text(bot_source())
    done = run(tmp_path, sys.executable, "-S", "bot.py", server)
    assert done.returncode == 1
    assert done.stderr.startswith("error: playing on a server needs the websockets package")


def test_an_old_python_is_told_so(tmp_path):
    done = run(tmp_path, sys.executable, "-c", "import sys; sys.version_info = (3, 9); import matchyard")
    assert done.stderr.startswith("Matchyard needs Python 3.10 or later")


def exported(path, name):
    script = f"console.log(JSON.stringify((await import('./dist/{path}.js')).{name}))"
    return json.loads(run(ROOT, "node", "--input-type=module", "-e", script).stdout)


def test_the_flags_are_those_of_a_typescript_bot(capsys):
    def flags(text):
        return {line.split()[0] for line in text.splitlines() if line.startswith("  --")}

    with pytest.raises(SystemExit):
        read_arguments(["--help"])
    assert flags(capsys.readouterr().out) == flags(exported("sdk/arguments", "usage"))


def test_the_limits_are_the_arenas():
    limits = {name.upper(): value for name, value in exported("protocol/limits", "limits").items()}
    ours = {name.replace("_", ""): value for name, value in vars(protocol).items() if isinstance(value, int)}
    # A bot keeps dialling for as long as a restarted server waits for it.
    ours["REJOINMS"] = ours.pop("PATIENCEMS")
    assert len(ours) == 7
    assert ours.items() <= limits.items()


def test_flags_are_read_as_the_arena_reads_them():
    matches, options = read_arguments(["--set", "a=x=y", "host:1", "--set=b=[1]", "--clock=off", "--patience", ".5"])
    assert (matches, options["server"], options["settings"]) == (1, "host:1", {"a": "x=y", "b": [1]})
    assert (options["clock"], options["patience_ms"]) == (Clock(None), 500)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--seat one", '--seat: "one" is not a whole number'),
        ("--clock 10s", "is not a clock"),
        ("--clock 0", "out of range"),
        ("--set fog", "write key=value"),
        ("--oponent random", "--oponent"),
        ("a:1 b:2", "give one server address"),
    ],
)
def test_a_bad_flag_is_refused(arguments, complaint):
    with pytest.raises(Refusal, match=complaint):
        read_arguments(arguments.split())
