import dataclasses
import inspect
import json
import subprocess
from itertools import product

from arena import ROOT, module_of, plain_match

from matchyard import to_json
from matchyard.boards import king_of_the_hill, snow_fight, volcanoes, winter
from matchyard.games.snow_fight import Hex
from matchyard.games.winter import Tile

# A view or settings would be most of each call, so they are sent once and named by their place.
SCRIPT = """
import { readFileSync } from 'node:fs';
const { game, shared, calls } = JSON.parse(readFileSync(0, 'utf8'));
const helpers = await import(`./dist/games/${game}/index.js`);
const answers = calls.map(([name, given]) => {
  const helper = helpers[name.replace(/_(.)/g, (_, letter) => letter.toUpperCase())];
  return given ? helper(...given.map((one) => shared[one?.shared] ?? one)) : helper;
});
console.log(JSON.stringify(answers));
"""


def assert_agrees(board, shared, constants, **arguments):
    """Checks every function of a board module against its TypeScript namesake, on each list of arguments."""
    functions = {name for name, one in inspect.getmembers(board, inspect.isfunction) if inspect.getmodule(one) is board}
    assert functions - {"__annotate__"} == arguments.keys()
    calls = [(name, given) for name, lists in arguments.items() for given in lists]
    places = {id(one): {"shared": index} for index, one in enumerate(shared)}
    sent = [(name, [places.get(id(one), one) for one in given]) for name, given in calls]
    game = board.__name__.split(".")[-1].replace("_", "-")
    request = to_json({"game": game, "shared": shared, "calls": sent + [(name, None) for name in constants]})
    command = ["node", "--input-type=module", "-e", SCRIPT]
    theirs = json.loads(subprocess.check_output(command, cwd=ROOT, input=json.dumps(request), text=True))
    ours = [getattr(board, name)(*given) for name, given in calls] + [getattr(board, name) for name in constants]
    for call, one, other in zip(calls + constants, to_json(ours), theirs, strict=True):
        assert one == other, call


def view_of(server, game_id, **settings):
    messages = plain_match(server, game_id, opponents=["random"], seed="boards", settings=settings)
    return module_of(game_id).game.read_view(messages[-2]["view"])


def test_volcanoes(server):
    board = view_of(server, "volcanoes").board
    indexes = list(product(range(80)))
    assert_agrees(
        volcanoes,
        [board],
        ["tile_names"],
        tile_index=product(volcanoes.tile_names),
        tile_name=indexes,
        neighbours=indexes,
        opposite=indexes,
        level_at=product([board], range(80)),
        owner_at=product([board], range(80)),
    )


def test_king_of_the_hill(server):
    settings = view_of(server, "king-of-the-hill", roundLimit=1).settings
    sectors = king_of_the_hill.all_sectors(settings)
    assert_agrees(
        king_of_the_hill,
        [settings],
        ["directions"],
        all_sectors=[(settings,)],
        neighbours=product(sectors, [settings]),
        is_adjacent=product(sectors, sectors),
        destination=product(sectors, king_of_the_hill.directions, [settings]),
        drifted=product(sectors, [-3, 1, 40]),
    )


def test_snow_fight(server):
    view = view_of(server, "snow-fight", roundLimit=1, barrierPercent=15)
    views = [view, dataclasses.replace(view, settings=dataclasses.replace(view.settings, flag_reach="enter"))]
    hexes = [*snow_fight.all_hexes(view), Hex(40, 0), Hex(0, -40)]
    assert view.board.barriers
    assert_agrees(
        snow_fight,
        views,
        ["directions"],
        distance=product(hexes[::9], hexes),
        neighbours=product(hexes),
        all_hexes=[(view,)],
        terrain_at=product([view], hexes),
        is_walkable=product(views, hexes),
        line_of_sight=product([view], hexes[::9], hexes),
    )


def test_winter(server):
    view = view_of(server, "winter", roundLimit=1, fogOfWar=True)
    tiles = [Tile(x, y) for x in range(-1, 41) for y in range(-1, 21)]
    assert_agrees(
        winter,
        [view],
        ["width", "height"],
        tile_of=product(view.survivors),
        distance=product(view.survivors[:1], tiles),
        is_on_map=product(tiles),
        neighbours=product(tiles),
        terrain_at=product([view], tiles),
    )
