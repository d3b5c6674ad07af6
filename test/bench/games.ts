import { gzipSync } from 'node:zlib';
import { inProcess } from '../../dist/arena/balance/tables.js';
import { columns } from '../../dist/arena/cli/columns.js';
import { inMemory } from '../../dist/arena/store/database.js';
import { openStore } from '../../dist/arena/store/store.js';
import { bundledGames } from '../../dist/games/catalog.js';
import { fastChance } from '../../dist/games/kit/chance.js';
import { type Game, isResult } from '../../dist/games/kit/game.js';
import { matchSeeds } from '../../dist/games/kit/seeds.js';
import { resolveSettings } from '../../dist/games/kit/settings.js';
import { defaultClock } from '../../dist/protocol/options.js';
import { houseBots } from '../../dist/sdk/bots/house.js';
import { playOut, randomPolicy } from '../../dist/sdk/search/playout.js';
import { check } from './check.ts';
import { shown } from './figures.ts';

type Figures = Record<'turns' | 'actions' | 'playouts' | 'firstView' | 'starterLog' | 'randomLog', number>;

const targets: { game: string; figure: keyof Figures; least?: number; under?: number }[] = [
  { game: 'volcanoes', figure: 'playouts', least: 30_000 },
  { game: 'king-of-the-hill', figure: 'turns', least: 10_000 },
  { game: 'winter', figure: 'firstView', under: 20 },
  { game: 'winter', figure: 'starterLog', under: 300 },
  { game: 'winter', figure: 'randomLog', under: 300 },
];

const titles: Record<keyof Figures, string> = {
  turns: 'Turns/CPU-s',
  actions: 'Actions/CPU-s',
  playouts: 'Playouts/CPU-s',
  firstView: 'First view, KB',
  starterLog: 'Starter log, KB gz',
  randomLog: 'Random log, KB gz',
};

/** Zombies soon end a match of random bots. Without them it runs to the round limit, and makes the largest log. */
const randomSettings: Record<string, Record<string, unknown>> = { winter: { zombiesPerSide: 0 } };

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Whole matches through the public contract, set-up included, for this much CPU time. */
function randomPlay(game: Game, seconds: number): Pick<Figures, 'turns' | 'actions'> {
  const [settings, chance] = [resolveSettings(game, {}, 2), fastChance('bench')];
  const start = cpuSeconds();
  let [turns, actions] = [0, 0];
  while (cpuSeconds() - start < seconds) {
    const state = game.setup(settings, 2, chance, chance);
    let turn: number | undefined;
    for (let status = game.status(state); !isResult(status); status = game.status(state)) {
      if (status.turn !== turn) turns++;
      turn = status.turn;
      const [seat = 0] = status.toAct;
      game.apply(state, seat, chance.pick(game.legal(state, seat)), chance);
      actions++;
    }
  }
  const spent = cpuSeconds() - start;
  return { turns: turns / spent, actions: actions / spent };
}

/** Whole matches a CPU-second, set-up included, by the loop that `mcts` uses: `status`, `sample` or `legal`, `apply`. */
function playoutRate(game: Game, seconds: number): number {
  const [settings, chance, policy] = [resolveSettings(game, {}, 2), fastChance('bench'), randomPolicy(game)];
  const start = cpuSeconds();
  let playouts = 0;
  while (cpuSeconds() - start < seconds) {
    // Reading the CPU time is a system call, which would show beside the shortest playouts.
    for (let batch = 0; batch < 20; batch++, playouts++) {
      playOut(game, game.setup(settings, 2, chance, chance), chance, policy, () => false);
    }
  }
  return playouts / (cpuSeconds() - start);
}

/** The largest first view and gzipped gamelog among some refereed matches of one bot against itself, in KB. */
async function sizes(
  game: Game,
  name: string,
  matches: number,
  given = {},
): Promise<{ firstView: number; log: number }> {
  const store = openStore(inMemory);
  const [bot, settings] = [{ name, hooks: houseBots(game.id).get(name) }, resolveSettings(game, given, 2)];
  const largest = { firstView: 0, log: 0 };
  for (let match = 0; match < matches; match++) {
    const plan = { settings, clock: defaultClock, seeds: matchSeeds(`bench ${match}`, 2) };
    const { summary } = await inProcess(game)([bot, bot], plan, store.writer.newLog());
    if (!summary.result || summary.forfeits.length > 0) throw new Error(`cut short: ${JSON.stringify(summary)}`);
    const log = store.matches.gamelog(summary.id);
    largest.firstView = Math.max(largest.firstView, Buffer.byteLength(JSON.stringify(log.firstView)) / 1000);
    largest.log = Math.max(largest.log, gzipSync(JSON.stringify(log)).length / 1000);
  }
  store.close();
  return largest;
}

/** The speed of each game's rules, and the size of its views and gamelogs, with two seats. */
export async function benchGames(): Promise<void> {
  const measured = new Map<string, Figures>();
  for (const game of bundledGames) {
    randomPlay(game, 0.5);
    playoutRate(game, 0.5);
    const speed = { ...randomPlay(game, 3), playouts: playoutRate(game, 3) };
    const starter = await sizes(game, 'starter', 10);
    const random = await sizes(game, 'random', 3, randomSettings[game.id]);
    measured.set(game.id, { ...speed, firstView: starter.firstView, starterLog: starter.log, randomLog: random.log });
  }
  const rows = [...measured].map(([id, figures]) => [id, ...Object.values(figures).map(shown)]);
  console.log(`${columns([['Game', ...Object.values(titles)], ...rows], [0])}\n`);

  for (const { game, figure, least = 0, under = Number.POSITIVE_INFINITY } of targets) {
    const value = measured.get(game)?.[figure] ?? Number.NaN;
    const met = value >= least && value < under;
    const target = least > 0 ? `at least ${shown(least)}` : `under ${shown(under)}`;
    check(met, `${game}: ${titles[figure]} ${target}`);
  }
}
