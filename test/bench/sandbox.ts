// The CPU time that it takes to start each template of `matchyard new bot`, in the sandbox and without one.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { loadGame } from '../../arena/game-folders/load.ts';
import { packagePath } from '../../arena/installation.ts';
import { statOf } from '../../arena/process-stat.ts';
import { resolveEntrant } from '../../arena/runner/entrants.ts';
import { Runner } from '../../arena/runner/runner.ts';
import { sandboxProblem } from '../../arena/sandbox/availability.ts';
import { usualSandbox } from '../../arena/sandbox/limits.ts';

const starts = 15;
const watchedMs = 3000;

const problem = await sandboxProblem();
if (problem) throw new Error(problem);
const game = await loadGame('volcanoes');
const folder = mkdtempSync(join(tmpdir(), 'matchyard-bench-'));

function descendants(): number[] {
  const all = readdirSync('/proc').filter((name) => /^\d+$/.test(name));
  const [stats, found] = [all.map(statOf), [process.pid]];
  for (const pid of found) found.push(...stats.filter(({ parent }) => parent === pid).map((stat) => stat.pid));
  return found.slice(1);
}

/** Of its threads to the nanosecond, and of the children that it has waited for to the clock tick. */
function cpuMsOf(pid: number): number {
  const read = (file: string) => readFileSync(`/proc/${pid}/${file}`, 'utf8');
  const threads = readdirSync(`/proc/${pid}/task`).map((task) => Number.parseInt(read(`task/${task}/schedstat`), 10));
  const [user, system] = read('stat').split(') ')[1].split(' ').slice(13, 15).map(Number);
  return threads.reduce((sum, ns) => sum + ns / 1e6, 10 * (user + system));
}

async function arenaMs(work: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function measure(bot: string) {
  const entrant = resolveEntrant(bot, game.id, folder);
  const sides = [undefined, usualSandbox].map((sandbox) => ({
    runner: new Runner({ game, startupMs: null, sandbox }),
    bot: [] as number[],
    arena: [] as number[],
  }));
  for (const { runner } of sides) await runner.build(entrant);
  // The two take turns, so that both meet the same machine. A process that has joined stays, and can be read.
  for (let round = 0; round < starts; round++) {
    for (const side of sides) {
      const before = descendants();
      const start = async () => {
        const failed = await side.runner.tryOut({ ...entrant });
        if (failed) throw new Error(`${bot} ${failed.what}\n${failed.output}`);
      };
      side.arena.push(await arenaMs(start));
      const added = descendants().filter((pid) => !before.includes(pid));
      side.bot.push(added.reduce((sum, pid) => sum + cpuMsOf(pid), 0));
    }
  }
  const watchMs = (await arenaMs(() => sleep(watchedMs))) / starts / (watchedMs / 1000);
  await Promise.all(sides.map(({ runner }) => runner.close()));
  const [plain, confined] = sides.map((side) => `${median(side.bot).toFixed(0)} + ${median(side.arena).toFixed(0)}`);
  return { bot, 'plain (bot + arena, ms)': plain, sandboxed: confined, 'watching (ms a second)': watchMs.toFixed(1) };
}

try {
  const languages = ['typescript', 'python', 'cpp', 'java'];
  for (const language of languages) {
    const args = ['new', 'bot', language, '--game', game.id, '--language', language];
    execFileSync(process.execPath, [packagePath('dist/arena/cli/main.js'), ...args], { cwd: folder });
  }
  const esbuild = await import('esbuild');
  await esbuild.build({ entryPoints: [join(folder, 'typescript/bot.ts')], outfile: join(folder, 'javascript.js') });
  const rows = [];
  for (const bot of [...languages, 'javascript.js']) rows.push(await measure(bot));
  console.log(`Node ${process.version} on ${cpus()[0].model}, the median of ${starts} starts`);
  console.table(rows);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
