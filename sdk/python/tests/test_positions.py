import json
import random

import pytest
from arena import ROOT, at_random, plain_match, position_of

from matchyard import Highlight, Refusal, Search, ask, load_position, to_json
from matchyard.games import volcanoes
from matchyard.games.king_of_the_hill import End, Move, game


@pytest.fixture(scope="module")
def saved(server):
    messages = plain_match(server, game.id, opponents=["starter"], seed=1, seat=1, settings={"roundLimit": 2})
    return position_of(messages, next(index for index, message in enumerate(messages) if message.get("events")))


@pytest.fixture
def load(tmp_path):
    def written(document, encoding="utf-8", of=game):
        path = tmp_path / "position.json"
        path.write_text(document if isinstance(document, str) else json.dumps(document), encoding)
        return load_position(of, path)

    return written


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_position_is_typed_however_an_editor_saved_it(saved, load, encoding):
    position = load(saved, encoding)
    assert (position.seat, position.turn, position.settings.round_limit) == (1, saved["turn"]["turn"], 2)
    assert position.view.pieces[0].id == "BX"
    assert to_json(position.events) == saved["turn"]["events"]
    assert position.played == position.legal[-1:]


def test_ask_starts_the_bot_and_records_what_it_does(saved, load):
    class Bot:
        def start(self, match):
            self.seat = match.seat

        def turn(self, now):
            now.note(f"seat {self.seat}", marks=[Highlight("OX")])
            assert now.act(Move("O0", "inward")).over
            now.note("done", search=Search(depth=2))
            return [{"type": "end"}]

    reply = ask(Bot, load(saved))
    assert reply.actions == [Move("O0", "inward"), End()]
    assert (reply.notes.text, reply.notes.search, reply.notes.marks) == ("seat 1\ndone", Search(2), [Highlight("OX")])


def test_each_ask_starts_from_the_same_seed_and_lists(saved, load):
    def bot(now):
        action = at_random(now)
        now.legal.clear()
        return action

    position = load(saved)
    expected = [random.Random(saved["start"]["botSeed"]).choice(position.legal)]
    assert [ask(bot, position).actions for _ in range(3)] == [expected] * 3


def test_what_is_no_position_of_this_game_is_refused(saved, load, tmp_path):
    for document, complaint in [
        ((ROOT / "test/fixtures/recorded/volcanoes.json").read_text("utf-8"), "is a gamelog, not a position"),
        (saved | {"formatVersion": 2}, "is in format 2"),
        (saved | {"turn": {"turn": 1}}, 'its "turn" is missing or incomplete'),
        (saved | {"played": None}, 'its "played" is missing'),
        ([], "is not a position"),
        ("{", "is not JSON"),
    ]:
        with pytest.raises(Refusal, match=complaint):
            load(document)
    with pytest.raises(Refusal, match='a position of "king-of-the-hill", not of "volcanoes"'):
        load(saved, of=volcanoes.game)
    with pytest.raises(Refusal, match=r"cannot read .*none\.json: No such file"):
        load_position(game, tmp_path / "none.json")
