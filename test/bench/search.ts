// How strong `mcts` is, against the house bots of every game: `npm run bench:search [game...]`.
// It measures the built code through the real referee. The bot's 100 ms are CPU time, so that a busy machine gives
// the same figures as a quiet one.
import { cpus } from 'node:os';
import { inProcess } from '../../dist/arena/balance/tables.js';
import { columns } from '../../dist/arena/cli/columns.js';
import { bundledGames } from '../../dist/games/catalog.js';
import type { Game } from '../../dist/games/kit/game.js';
import { matchSeeds } from '../../dist/games/kit/seeds.js';
import { resolveSettings } from '../../dist/games/kit/settings.js';
import { noClock } from '../../dist/protocol/options.js';
import { hooksOf } from '../../dist/sdk/bot.js';
import { houseBots } from '../../dist/sdk/bots/house.js';
import { mcts } from '../../dist/sdk/search/mcts.js';
import { sharesOf } from '../../dist/sdk/search/playout.js';

interface Pairing {
  game: string;
  rival: 'starter' | 'random';
  matches: number;
  /** The default is two. The rival takes all but one. */
  seats?: number;
  settings?: Record<string, unknown>;
  /** The least score that will do. Against `random`, the whole error bar must also be above a fair share. */
  least?: number;
}

const pairings: Pairing[] = [
  { game: 'volcanoes', rival: 'starter', matches: 200, least: 0.8 },
  { game: 'volcanoes', rival: 'random', matches: 20, least: 0.8 },
  { game: 'king-of-the-hill', rival: 'starter', matches: 20 },
  { game: 'king-of-the-hill', rival: 'random', matches: 20, least: 0.8 },
  { game: 'snow-fight', rival: 'starter', matches: 12 },
  { game: 'snow-fight', rival: 'random', matches: 20, least: 0.8 },
  { game: 'winter', rival: 'starter', matches: 8 },
  { game: 'winter', rival: 'random', matches: 20, least: 0.8 },
  { game: 'winter', rival: 'random', matches: 20, least: 0.8, settings: { fogOfWar: true } },
  { game: 'ascension', rival: 'starter', matches: 12 },
  { game: 'ascension', rival: 'random', matches: 12, least: 0.8 },
  { game: 'ascension', rival: 'random', matches: 8, least: 0.75, seats: 4 },
];

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Its mean share of the win. It takes each seat in turn, and each match has a board of its own. */
async function scoreIn(game: Game, { rival, matches, seats = 2, settings: given = {} }: Pairing): Promise<number> {
  const searcher = { name: 'mcts', hooks: hooksOf(mcts(game, { ms: 100, now: cpuMs })) };
  const other = { name: rival, hooks: houseBots(game.id).get(rival) };
  const [table, settings] = [inProcess(game), resolveSettings(game, given, seats)];
  let total = 0;
  for (let match = 0; match < matches; match++) {
    const own = match % seats;
    const bots = Array.from({ length: seats }, (_, seat) => (seat === own ? searcher : other));
    const terms = { settings, clock: noClock, seeds: matchSeeds(`search bench ${match}`, seats) };
    const { summary } = await table(bots, terms, { open() {}, add() {}, close() {} });
    if (!summary.result || summary.forfeits.length > 0) throw new Error(`cut short: ${JSON.stringify(summary)}`);
    total += sharesOf(summary.result)[own];
  }
  return total / matches;
}

/** Wilson's 95% interval. Draws only narrow the true one. */
function intervalOf(score: number, matches: number): [number, number] {
  const k = 1.96 ** 2 / matches;
  const arm = Math.sqrt(k * score * (1 - score) + (k * k) / 4);
  return [Math.max(0, (score + k / 2 - arm) / (1 + k)), (score + k / 2 + arm) / (1 + k)];
}

const percent = (share: number): string => `${Math.round(1000 * share) / 10}%`;

const wanted = process.argv.slice(2);
const unknown = wanted.find((id) => !pairings.some(({ game }) => game === id));
if (unknown)
  throw new Error(`there is no game "${unknown}"; give any of ${bundledGames.map(({ id }) => id).join(', ')}`);

console.log(`Node ${process.version} on ${cpus()[0]?.model}. mcts has 100 ms of CPU time a turn.\n`);
const rows = [['Game', 'Against', 'Matches', 'Score', '95% interval', 'Target', '']];
for (const pairing of pairings.filter(({ game }) => wanted.length === 0 || wanted.includes(game))) {
  const { game, rival, matches, seats = 2, settings = {}, least } = pairing;
  const score = await scoreIn(bundledGames.find(({ id }) => id === game) as Game, pairing);
  const [low, high] = intervalOf(score, matches);
  const met = least === undefined || (score >= least && (rival !== 'random' || low > 1 / seats));
  const name = [game, ...Object.entries(settings).map((pair) => pair.join('='))].join(' ');
  const target = least === undefined ? ['', ''] : [percent(least), met ? 'met' : 'MISSED'];
  const against = seats > 2 ? `${seats - 1} × ${rival}` : rival;
  rows.push([name, against, String(matches), percent(score), `${percent(low)} to ${percent(high)}`, ...target]);
  console.error(`${name} against ${against}: ${percent(score)}`);
  if (!met) process.exitCode = 1;
}
console.log(columns(rows, [0, 1]));
