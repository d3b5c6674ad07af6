import json
import re
import sys

import pytest
from arena import GAMES, ROOT, bot_source, cli_json, plain_match, position_of, run

BLOCKS = re.findall(r"^```python\n(.*?)^```", (ROOT / "docs/python.md").read_text("utf-8"), re.MULTILINE | re.DOTALL)
*BOTS, TEST = BLOCKS


def game_of(source):
    return re.search(r"matchyard\.games\.(\w+)", source)[1].replace("_", "-")


OTHERS = [
    bot_source("now.random.shuffle(now.legal)", game_id=game_id)
    for game_id in GAMES
    if game_id not in map(game_of, BOTS)
]


@pytest.mark.parametrize("source", BOTS + OTHERS, ids=game_of)
def test_each_bot_of_the_page_and_one_for_each_other_game_plays_without_a_forfeit(tmp_path, source):
    (tmp_path / "bot.py").write_text(source)
    short = [] if game_of(source) == "volcanoes" else ["--set", "roundLimit=10"]
    match = cli_json(
        tmp_path, "match", game_of(source), "bot.py", "starter", "--seed", "docs", "--clock", "off", *short
    )
    assert (match["status"], match["forfeits"]) == ("finished", [])


def test_the_test_of_the_page_passes(tmp_path, server):
    (tmp_path / "bot.py").write_text(BOTS[0])
    (tmp_path / "test_bot.py").write_text(TEST)
    position = position_of(plain_match(server, "volcanoes", opponents=["random"]))
    (tmp_path / "position.json").write_text(json.dumps(position))
    assert "1 passed" in run(tmp_path, sys.executable, "-m", "pytest").stdout
