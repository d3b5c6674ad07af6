// What a large tournament costs the arena: `npm run bench:tournaments`. It needs Linux, and measures the built code.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Sqlite from 'better-sqlite3';
import { statOf } from '../../dist/arena/process-stat.js';
import { Schedule } from '../../dist/arena/tournament/schedule.js';
import { standingsOf } from '../../dist/arena/tournament/standings.js';
import { structureOf } from '../../dist/arena/tournament/structure.js';
import { fastChance } from '../../dist/games/kit/chance.js';
import { limits } from '../../dist/protocol/limits.js';
import { check } from './check.ts';

const trivialBot = `import { createInterface } from 'node:readline';
const send = (message) => console.log(JSON.stringify(message));
const join = () => send({ type: 'join', protocol: 1, game: 'volcanoes', name: 'trivial', legal: true });
join();
for await (const line of createInterface({ input: process.stdin })) {
  const { type, id, legal } = JSON.parse(line);
  if (type === 'end') join();
  if (type === 'turn') send({ type: 'act', id, actions: [legal[Math.floor(Math.random() * legal.length)]] });
}`;

/** Resident memory depends on when garbage was last collected, so the arena also reports what survives a full collection. */
const heapProbe = "setInterval(() => { gc(); console.error('heap', process.memoryUsage().heapUsed); }, 2000).unref();";

function cpuSecondsOf(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** Plays imagined matches, and gives the CPU time of the slowest round to pair, and of the final standings. */
function pairing(options): { pairing: number; standings: number } {
  const schedule = new Schedule(structureOf({ title: '', seats: { min: 2, max: 5 } }, 256, options));
  const chance = fastChance('bench');
  let slowest = 0;
  for (let pending = [{}]; pending.length > 0; ) {
    slowest = Math.max(
      slowest,
      cpuSecondsOf(() => schedule.extend()),
    );
    pending = schedule.pending();
    for (const slot of pending) slot.ranks = slot.bots.map(() => 1 + chance.int(slot.bots.length));
  }
  return {
    pairing: slowest,
    standings: cpuSecondsOf(() => standingsOf(schedule, Array(256).fill({ name: '' }), new Map())),
  };
}

/** Runs the real command, and looks at it ten times a second. */
async function roundRobin(bots: number, jobs: number): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'matchyard-'));
  writeFileSync(join(folder, 'bot.mjs'), trivialBot);
  const cli = fileURLToPath(new URL('../../dist/arena/cli/main.js', import.meta.url));
  const probe = ['--expose-gc', '--import', `data:text/javascript,${encodeURIComponent(heapProbe)}`];
  const args = [...probe, cli, 'tournament', 'volcanoes', ...Array(bots).fill('bot.mjs'), '--jobs', `${jobs}`];
  const arena = spawn(process.execPath, args, { cwd: folder, stdio: ['ignore', 'ignore', 'pipe'] });
  let heapMb = 0;
  arena.stderr.on('data', (text) => {
    heapMb = /heap (\d+)/.exec(text)?.[1] / 1e6 || heapMb;
  });
  await once(arena.stderr, 'data');

  const db = new Sqlite(join(folder, 'matchyard.db'));
  const finished = db.prepare("SELECT count(*) FROM matches WHERE status = 'finished'").pluck();
  const [total, started, startedAt] = [bots * (bots - 1), new Set<number>(), performance.now()];
  const peakMb = [0, 0, 0, 0];
  let [mostAlive, ticks, residentMb] = [0, 0, 0];
  const timer = setInterval(() => {
    const quarter = Math.floor((4 * finished.get()) / total);
    if (quarter === 4) return;
    const children = readdirSync('/proc')
      .filter((name) => /^\d+$/.test(name))
      .map(statOf)
      .filter(({ parent, alive }) => alive && parent === arena.pid);
    for (const { pid } of children) started.add(pid);
    // One child is the reaper.
    mostAlive = Math.max(mostAlive, children.length - 1);
    const stat = readFileSync(`/proc/${arena.pid}/stat`, 'utf8').split(' ').map(Number);
    ticks = stat[13] + stat[14];
    residentMb = Math.max(residentMb, Math.round((stat[23] * 4096) / 1e6));
    peakMb[quarter] = Math.max(peakMb[quarter], Number(heapMb.toFixed(1)));
  }, 100);
  const [code] = await once(arena, 'close');
  clearInterval(timer);

  const seconds = Math.round((performance.now() - startedAt) / 1000);
  const cost = `${((10 * ticks) / total).toFixed(1)} ms of the arena's CPU a match, ${started.size - 1} processes started`;
  console.log(`\n${bots} bots, --jobs ${jobs}: ${seconds} s, ${cost}`);
  const bound = limits.warmBots + 4 + 2 * jobs;
  check(code === 0 && finished.get() === total, `all ${total} matches have a result`);
  check(mostAlive <= bound, `at most ${bound} bot processes at once: ${mostAlive}`);
  check(
    peakMb[3] < 1.1 * peakMb[0],
    `the live heap is flat: ${peakMb.join(', ')} MB by quarter, of ${residentMb} MB resident`,
  );
  db.close();
  rmSync(folder, { recursive: true });
}

console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model}.\n`);
for (const [name, options] of Object.entries({
  'Swiss, 12 rounds': { format: 'swiss', rounds: 12, games: 1 },
  'Swiss at 4 seats': { format: 'swiss', seats: 4 },
  'triple elimination': { format: 'elimination', lives: 3 },
  'round robin': {},
})) {
  const seconds = pairing(options);
  const figures = `${seconds.pairing.toFixed(2)} s (standings: ${seconds.standings.toFixed(2)} s)`;
  check(seconds.pairing < 1, `256 bots, ${name}: the slowest pairing takes under a second of CPU: ${figures}`);
}
for (const jobs of [1, 2]) await roundRobin(64, jobs);
