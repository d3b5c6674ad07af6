import copy
import dataclasses
import gzip
import json
import pickle

import pytest
from arena import GAMES, ROOT, at_random, gamelog, module_of, plain_match

from matchyard import Refusal, connect, to_json
from matchyard.decoding import fits
from matchyard.games import ascension, king_of_the_hill, winter
from matchyard.patches import apply_patch

RECORDED = sorted(path for path in (ROOT / "test/fixtures/recorded").iterdir() if path.name.startswith(tuple(GAMES)))


def normal(data):
    """Without the one field of the bundled games that may be sent with its default."""
    if isinstance(data, list):
        return [normal(part) for part in data]
    if not isinstance(data, dict):
        return data
    order = data.keys() == {"type", "piece", "target", "boost"} and data["boost"] is False
    return {key: normal(part) for key, part in data.items() if not (order and key == "boost")}


def read_log(path):
    return json.loads(gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes())


@pytest.mark.parametrize("game_id", GAMES)
def test_a_bot_sees_through_patches_and_types_just_what_a_plain_client_sees(server, game_id):
    settings = {"volcanoes": {}, "winter": {"roundLimit": 6, "fogOfWar": True}}.get(game_id, {"roundLimit": 7})
    wishes = {"opponents": ["starter"], "seed": "types", "settings": settings}
    _, *turns, last = plain_match(server, game_id, **wishes)
    calls = []

    def bot(now):
        calls.append(now)
        return at_random(now)

    end = connect(module_of(game_id).game, bot, server, **wishes)
    assert len(calls) == len(turns) > 5
    for now, message in zip(calls, turns, strict=True):
        assert to_json([now.view, now.legal, now.events]) == normal(
            [message[key] for key in ("view", "legal", "events")]
        )
    assert to_json([end.view, end.events, end.result]) == normal([last["view"], last["events"], last["result"]])
    assert to_json(calls[0].settings) == gamelog(server, end.match)["settings"]


@pytest.mark.parametrize("path", RECORDED, ids=lambda path: path.name)
def test_all_of_a_recorded_match_fits_its_types_and_comes_back_from_them(path):
    log = read_log(path)
    types = module_of(log["game"])
    data, view = log["firstView"], types.game.read_view(log["firstView"])
    for frame in log["frames"]:
        patched = apply_patch(data, frame["patch"])
        data, view = patched, types.game.read_view(patched, (data, view))
        assert frame["turn"] % 5 or view == types.game.read_view(data)
        events = [sighting["event"] for sighting in frame["events"]]
        assert all(fits(types.Event, event) for event in events)
        assert to_json(types.game.read_events(events)) == events
        for step in frame["steps"]:
            action = types.game.read_action(step["action"])
            assert isinstance(action, types.Action)
            assert to_json(action) == normal(step["action"])
    assert fits(types.View, data)
    assert to_json(view) == normal(data)


def test_a_view_shares_what_a_patch_left_alone_and_can_be_copied_but_not_changed():
    data = read_log(ROOT / "test/fixtures/recorded/ascension.json.gz")["firstView"]
    before = ascension.game.read_view(data)
    patched = apply_patch(data, [{"op": "replace", "path": "/houses/1/solidi", "value": 99}])
    after = ascension.game.read_view(patched, (data, before))
    assert after.content is before.content
    assert after.houses[0] is before.houses[0]
    assert (after.houses[1].solidi, to_json(before)) == (99, data)
    assert len({after, copy.deepcopy(after), pickle.loads(pickle.dumps(after))}) == 1
    with pytest.raises(dataclasses.FrozenInstanceError):
        after.round = 3
    with pytest.raises(TypeError):
        after.content.cards["new"] = None


def test_actions_are_equal_by_value_whether_or_not_a_default_is_written():
    shot = {"type": "shoot", "piece": "B0", "target": "OX"}
    legal = {king_of_the_hill.game.read_action(action) for action in (shot, shot | {"boost": False})}
    assert legal == {king_of_the_hill.Shoot("B0", "OX")}
    assert king_of_the_hill.Collide("B0", "OX") not in legal
    assert king_of_the_hill.Shoot("B0", "OX", boost=True) not in legal


def test_what_a_later_server_adds_does_not_reach_the_bot(server, relay):
    sent = []

    def later(message):
        if message["type"] == "act":
            sent.extend(message["actions"])
        if message["type"] != "turn":
            return message | {"news": 1}
        if "view" in message:
            message["view"]["weather"] = {"wind": 3}
        legal = [{"type": "fly"}, *(action | {"style": "new"} for action in message["legal"])]
        return message | {"legal": legal, "events": [{"type": "blizzard"}, *message["events"]]}

    def bot(now):
        assert all(isinstance(action, winter.Action) for action in now.legal)
        assert all(isinstance(event, winter.Event) for event in now.events)
        return winter.End()

    connect(winter.game, bot, relay(later), opponents=["random"], settings={"round_limit": 2})
    assert sent == [{"type": "end", "style": "new"}] * 2


def test_patches_add_remove_and_replace_without_changing_the_original():
    document = {"a/b": [1, 2, 3], "~": {"x": 1}}
    patch = [
        {"op": "remove", "path": "/a~1b/0"},
        {"op": "add", "path": "/a~1b/1", "value": 7},
        {"op": "add", "path": "/a~1b/-", "value": 8},
        {"op": "remove", "path": "/~0/x"},
        {"op": "add", "path": "/~0/0", "value": None},
    ]
    assert apply_patch(document, patch) == {"a/b": [2, 7, 3, 8], "~": {"0": None}}
    assert document == {"a/b": [1, 2, 3], "~": {"x": 1}}
    assert apply_patch(document, [{"op": "replace", "path": "", "value": 4}]) == 4
    with pytest.raises(Refusal, match="no such place"):
        apply_patch(document, [{"op": "replace", "path": "/b/c", "value": 4}])
