import itertools
import json
import socket
import threading

import pytest
from arena import at_random, gamelog

from matchyard import Refusal, connect, to_json, wire
from matchyard.games import king_of_the_hill, volcanoes, winter


def story(server, address, types):
    """Plays a seeded match with a bot that uses both styles, and gives what happened."""
    events = []

    def bot(now):
        events.extend(now.events)
        action = types.End() if now.random.random() < 0.3 else at_random(now)
        if now.random.random() < 0.5:
            return action
        # An `end` that answers a rejoin does not say whether the last action was applied.
        outcome = now.act(action)
        assert outcome.ok or outcome.view.ending
        return None

    settings = {"round_limit": 4}
    end = connect(types.game, bot, address, opponents=["starter"], seed="drops", seat=0, settings=settings)
    frames = gamelog(server, end.match)["frames"]
    # The last turns are left out: a match that ends during a drop gives its end without events.
    happened = [seen["event"] for frame in frames[:-2] for seen in frame["events"] if 0 in seen.get("to", [0])]
    assert to_json(events + end.events)[: len(happened)] == happened
    return [[(step["seat"], step["action"]) for step in frame["steps"]] for frame in frames], end.result


@pytest.mark.parametrize(
    ("types", "lost"), [*itertools.product([winter, king_of_the_hill], ["act", "turn"]), (winter, "update")]
)
def test_losing_every_third_message_of_a_type_changes_nothing_and_repeats_no_event(server, relay, types, lost):
    count = itertools.count(1)
    flaky = relay(lambda message: None if message["type"] == lost and next(count) % 3 == 0 else message)
    assert story(server, flaky, types) == story(server, server, types)
    assert next(count) > 3


def test_losing_the_end_still_gives_the_result(server, relay):
    count, lines = itertools.count(), []
    flaky = relay(lambda message: None if message["type"] == "end" and next(count) == 0 else message)
    end = connect(volcanoes.game, at_random, flaky, opponents=["random"], log=lines.append)
    assert to_json(end.result) == gamelog(server, end.match)["result"]
    assert lines[1:] == ["the connection dropped; trying to rejoin"]


def test_a_server_that_answers_pings_is_waited_for(relay, monkeypatch):
    pings, enough, lines = itertools.count(1), threading.Event(), []
    ping = wire.Connection.ping

    def answered_ping(connection):
        pong = ping(connection)
        pong.wait(30)
        if next(pings) == 10:
            enough.set()
        return pong

    monkeypatch.setattr(wire, "PING_SECONDS", 0.01)
    monkeypatch.setattr(wire.Connection, "ping", answered_ping)
    slow = relay(lambda message: message if message["type"] != "turn" or enough.wait(30) else None)
    connect(volcanoes.game, at_random, slow, opponents=["random"], log=lines.append)
    assert (enough.is_set(), lines[1:]) == (True, [])


def test_a_server_that_falls_silent_is_given_up(listen, monkeypatch):
    connections, lines = itertools.count(), []

    def mute(bot):
        if next(connections) == 0:
            bot.send(json.dumps({"type": "waiting", "room": "lobby", "seated": 1, "seats": 2}))
        for _ in bot:
            pass

    def log(line):
        lines.append(line)
        monkeypatch.setattr(wire, "PING_SECONDS", 0.01)

    monkeypatch.setattr(wire.Connection, "ping", lambda _: threading.Event())
    with pytest.raises(Refusal, match=r"is gone \(it fell silent\); gave up after 0\.001 s"):
        connect(volcanoes.game, at_random, listen(mute), patience_ms=1, log=log)
    assert lines == ['waiting in room "lobby": 1 of 2 seated', "the connection dropped; trying to rejoin"]


def test_a_port_with_no_server_is_refused():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(Refusal, match='is "matchyard serve" running there'):
            connect(volcanoes.game, at_random, f"127.0.0.1:{unused.getsockname()[1]}")


def test_another_kind_of_server_is_refused(listen):
    def other(bot):
        for _ in bot:
            bot.send("hello")

    with pytest.raises(Refusal, match="does not speak the Matchyard protocol"):
        connect(volcanoes.game, at_random, listen(other))


def test_a_server_can_be_named_as_serve_prints_it_or_by_its_socket_or_by_host_and_port():
    for given in ["http://localhost:1", "http://localhost:1/", "ws://localhost:1/play", "localhost:1"]:
        assert wire.socket_url(given) == "ws://localhost:1/play"
    assert wire.socket_url("https://arena.example/cup") == "wss://arena.example/cup/play"
    for given in ["ftp://x", "", "localhost:port", "http://[", "a..b"]:
        with pytest.raises(Refusal, match="is not a server's address"):
            wire.socket_url(given)
