import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Type } from '@sinclair/typebox';
import { describe, expect, test } from 'vitest';
import { pythonModule, pythonModuleName } from '../arena/python/module.ts';
import { bundledGames } from '../games/catalog.ts';
import { Choice, Nullable } from '../protocol/values.ts';
import { auction } from './fixtures/auction.ts';
import { codeBlocks } from './support/bots.ts';
import { root, start } from './support/cli.ts';
import { needs } from './support/programs.ts';
import { scratch } from './support/scratch.ts';

const sdk = join(root, 'sdk/python');

test.each(bundledGames)('the module of $id is as `npm run python-types` would write it', (game) => {
  const file = join(sdk, 'matchyard/games', `${pythonModuleName(game.id)}.py`);
  expect(readFileSync(file, 'utf8')).toBe(pythonModule(game));
});

test('any id gives a module that can be imported', () => {
  const ids = ['snow-fight', '2048', 'pass', 'go.9'];
  expect(ids.map(pythonModuleName)).toEqual(['snow_fight', 'game_2048', 'pass_', 'go_9']);
});

const Int = Type.Integer();
const tagged = (type, fields = {}, options = {}) => Type.Object({ type: Type.Literal(type), ...fields }, options);
const hostile = `"""\nimport os\\N{x} \\ \u0000\u202e\ud800 ’сlose’ 石 ${'x'.repeat(150)} ends in a quote"`;
const oddKeys = ['class', 'int', 'str', 'tuple', 'self', 'mro', 'l', 'a-b', 'aB', 'a_b', '2nd', '', '石', '__init__'];
const Tree = Type.Recursive((Self) => Type.Object({ value: Int, children: Type.Array(Self) }));

const awkward = {
  id: 'awkward',
  title: hostile,
  version: 3,
  schemas: {
    settings: Type.Object({}),
    action: Type.Union([
      ...['none', 'turn', 'value-error', '2x', 'a"b\\', 'Literal'].map((tag) =>
        tagged(tag, {}, { description: hostile }),
      ),
      tagged('say', {
        loud: Type.Optional(Type.Boolean({ default: true })),
        to: Type.Optional(Type.Array(Int, { default: [1] })),
        wrong: Type.Optional(Type.Integer({ default: 'x' })),
        extra: Type.Record(Type.String(), Type.Unknown()),
      }),
    ]),
    event: Type.Union([tagged('turn'), tagged('say', { words: Type.String({ description: '\\' }) })]),
    view: Type.Object({
      odd: Type.Object(Object.fromEntries(oddKeys.map((key) => [key, Type.Array(Int, { description: key })]))),
      pair: Type.Tuple([Int, Type.Object({ x: Type.Number(), y: Type.Number() })]),
      nothing: Type.Tuple([]),
      either: Type.Array(
        Type.Union([
          Type.Object({ a: Int }),
          Type.Object({ a: Int, b: Int }),
          Type.Array(Type.String()),
          Type.Literal('none'),
          Type.Literal(7),
          Type.Null(),
        ]),
      ),
      shapes: Type.Array(Type.Union([true, false].map((ok) => Type.Object({ ok: Type.Literal(ok), size: Int })))),
      byNumber: Type.Record(
        Int,
        Nullable(Type.Object({ views: Choice(['it’s', hostile, hostile.replace('\ud800', '')]) })),
      ),
      both: Type.Intersect([Type.Object({ left: Int }), Type.Object({ right: Type.Literal(0.5) })]),
      level: Type.Enum({ low: 1, high: 2 }),
      warnings: Type.Array(Type.Object({ anything: Type.Unknown(), never: Type.Optional(Type.Never()) })),
      held: Type.Object({ weight: Int }, { title: 'magic item' }),
      tree: Tree,
      json: Type.Recursive((Self) => Type.Union([Int, Type.Array(Self)])),
    }),
  },
};

const view = {
  odd: Object.fromEntries(oddKeys.map((key, index) => [key, [index]])),
  pair: [1, { x: 0.5, y: 2 }],
  nothing: [],
  either: [{ a: 1 }, { a: 1, b: 2 }, ['x'], 'none', 7, null],
  shapes: [true, false].map((ok) => ({ ok, size: 1 })),
  byNumber: { 1: null, 2: { views: hostile } },
  both: { left: 1, right: 0.5 },
  level: 2,
  warnings: [{ anything: { deep: [1] } }],
  held: { weight: 1 },
  tree: { value: 1, children: [{ value: 2, children: [] }] },
  json: [1, [2]],
};

const bare = {
  id: 'bare',
  title: '',
  version: 1,
  schemas: { settings: Type.Object({}), action: Int, view: Type.Array(Type.Array(Int)), event: Type.Unknown() },
};

const use = `import json

from matchyard import to_json
from matchyard.decoding import fits
from matchyard.games import auction, bare
from matchyard.games import awkward as g

with open("view.json", encoding="utf-8") as file:
    data = json.load(file)
view = g.game.read_view(data)
assert fits(g.View, data)
assert to_json(view) == data
assert hash(view) == hash(g.game.read_view(data))
assert (view.odd.class_, view.odd.int_, view.odd.a_b_2, view.odd.field_2_nd) == ((0,), (1,), (8,), (10,))
assert view.pair[1] == g.Point(0.5, 2)
assert view.either[:3] == (g.Either2(1), g.BEither(1, 2), ("x",))
assert [shape.ok for shape in view.shapes] == [True, False]
assert view.held == g.MagicItem(1)

say = g.game.read_action({"type": "say", "loud": True, "extra": {"a": [1]}})
assert say in {g.game.read_action({"type": "say", "to": [1], "extra": {"a": [1]}})}
assert to_json(g.Say({}, loud=False)) == {"type": "say", "extra": {}, "loud": False}
assert to_json([g.NoneAction(), g.TurnAction()]) == [{"type": "none"}, {"type": "turn"}]
assert g.game.read_events([{"type": "turn"}, {"type": "say", "words": ""}]) == [g.TurnEvent(), g.SayEvent("")]
assert auction.game.read_action({"type": "yield"}) == auction.Yield()
assert bare.game.read_view([[1]]) == ((1,),)


def card_of(action: auction.Action) -> int:
    match action:
        case auction.Bid(card):
            return card
    return action.victim if action.type == "rob" else 0


assert [card_of(auction.Bid(4)), card_of(auction.Rob(1)), card_of(auction.End())] == [4, 1, 0]
`;

describe("the modules of an organiser's games", () => {
  /** Runs a program beside a copy of the package that has these games and no others. */
  async function run(program: string, ...args: string[]) {
    const folder = scratch({ 'use.py': use, 'view.json': JSON.stringify(view) });
    const filter = (path) => !/(?:games|boards)[\\/][a-z]|__pycache__/.test(path.slice(sdk.length));
    cpSync(join(sdk, 'matchyard'), join(folder, 'matchyard'), { recursive: true, filter });
    const games = join(folder, 'matchyard/games');
    for (const game of [auction, awkward, bare]) writeFileSync(join(games, `${game.id}.py`), pythonModule(game));
    expect(readdirSync(games)).toHaveLength(4);
    const { code, stdout, stderr } = await start(program, args, folder).finished;
    expect(code, stdout + stderr).toBe(0);
  }

  test('read and write their JSON', async (context) => {
    needs('python3', context);
    await run('python3', '-W', 'error', 'use.py');
  });

  test("pass ruff, with our rules and with ruff's own", async (context) => {
    needs('ruff', context);
    await run('ruff', 'check', '--no-cache', '--config', join(sdk, 'pyproject.toml'), 'matchyard/games');
    await run('ruff', 'check', '--no-cache', '--isolated', 'matchyard/games');
  });

  test('pass strict mypy, which narrows their unions', { timeout: 180_000 }, async (context) => {
    needs('mypy', context);
    await run('mypy', '--strict', '--no-site-packages', 'use.py');
  });
});

test("the page's bots pass strict mypy, and a bot's slips do not", { timeout: 180_000 }, async (context) => {
  needs('mypy', context);
  const bots = codeBlocks(readFileSync(join(root, 'docs/python.md'), 'utf8'), 'python');
  const folder = scratch({
    ...Object.fromEntries(bots.map((source, index) => [`bot${index || ''}.py`, source])),
    'tile.py': bots[0].replace('now.random.choice(now.legal)', 'Action("N99")'),
    'other.py': bots[0].replace(', game\n', '\nfrom matchyard.games.winter import game\n'),
  });
  const { stdout } = await start('mypy', ['--strict', '.'], folder, { ...process.env, MYPYPATH: sdk }).finished;
  const blamed = [...stdout.matchAll(/^(\S+):\d+: error/gm)].map(([, file]) => file);
  expect(new Set(blamed), stdout).toEqual(new Set(['tile.py', 'other.py']));
});
