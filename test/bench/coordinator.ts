// What a match on a worker costs its coordinator: `npm run bench:coordinator`. It needs Linux and redis-server, and
// measures the built code. BENCH_SECONDS sets how long each row is watched for.
import { cpus } from 'node:os';
import { bundledGames } from '../../dist/games/catalog.js';
import { defaultClock } from '../../dist/protocol/options.js';
import { check } from './check.ts';
import { type Costs, heartbeatCost, ladderCosts, replayTimes, tournamentCosts } from './coordinator/scenes.ts';
import { Yard } from './coordinator/yard.ts';
import { printTable, shown } from './figures.ts';

const seconds = Number(process.env.BENCH_SECONDS ?? 10);
const yard = await Yard.open();
try {
  console.log(
    `Node ${process.version} and Redis ${yard.redisVersion} on ${cpus().length} cores of ${cpus()[0]?.model}.\n`,
  );
  const rows = new Map<string, Costs>();
  for (const { id, title } of bundledGames) rows.set(title, await tournamentCosts(yard, id, 'starter', seconds));
  rows.set('Volcanoes, talkative', await tournamentCosts(yard, 'volcanoes', 'talkative.mjs', seconds));
  rows.set('Volcanoes, ladder', await ladderCosts(yard, 2 * seconds));

  printTable([
    [
      'for each match',
      'matches',
      'turns',
      'gamelog, KB',
      'sent, KB',
      'coordinator, ms',
      'Redis, ms',
      'worker, ms',
      'bots, ms',
      'wall, ms',
    ],
    ...[...rows].map(
      ([name, { matches, turns, storedKb, sentKb, coordinatorMs, redisMs, workerMs, botsMs, wallMs }]) => [
        name,
        ...[matches, turns, storedKb, sentKb, coordinatorMs, redisMs, workerMs, botsMs, wallMs].map(shown),
      ],
    ),
  ]);

  // Each worker also costs its heartbeat, whether or not it plays.
  const heartbeatMs = await heartbeatCost(yard);
  const fed = ({ coordinatorMs, redisMs }: Costs, matchMs: number): number =>
    Math.floor(1000 / ((1000 / matchMs) * Math.max(coordinatorMs, redisMs) + heartbeatMs));
  // On a busy machine the wall time would flatter the coordinator.
  const instantMs = ({ wallMs, workerMs, botsMs }: Costs): number => Math.min(wallMs, workerMs + botsMs);
  const thinkingMs = ({ turns }: Costs): number => defaultClock.bankMs + defaultClock.incrementMs * turns;
  console.log(`Each worker's heartbeat costs the coordinator ${shown(heartbeatMs)} ms a second.\n`);
  printTable([
    [
      'one core of a coordinator',
      'matches a second',
      'workers, instant bots',
      'a match on the clock, s',
      'workers, on the clock',
    ],
    ...[...rows].map(([name, costs]) => [
      name,
      ...[
        1000 / costs.coordinatorMs,
        fed(costs, instantMs(costs)),
        thinkingMs(costs) / 1000,
        fed(costs, thinkingMs(costs)),
      ].map(shown),
    ]),
  ]);

  const times = await replayTimes(yard, 3);
  const listed = times.map((ms) => (ms / 1000).toFixed(1)).join(', ');
  check(Math.max(...times) < 15_000, `a killed worker's match starts again within 15 s: ${listed} s`);
} finally {
  await yard.close();
}
