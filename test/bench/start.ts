// How long the built command line takes over a short match, beside a Node that does nothing.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { check } from './check.ts';
import { median, printTable } from './figures.ts';

const cli = fileURLToPath(new URL('../../dist/arena/cli/main.js', import.meta.url));
const runs = 41;
const target = 8;

// Both make every Node slower to start, which would flatter the ratio.
const { NODE_EXTRA_CA_CERTS: _certificates, NODE_OPTIONS: _options, ...env } = process.env;

interface Cost {
  wallMs: number;
  cpuMs: number;
}

/** Of one run of Node, with its threads and the processes that it waited for. Bash times it, to the millisecond. */
function costOf(args: string[], cwd: string): Cost {
  const timed = ['-c', 'TIMEFORMAT="%3R %3U %3S"; time "$@"', 'bash', process.execPath, ...args];
  const { status, stderr, error } = spawnSync('bash', timed, { cwd, env, encoding: 'utf8' });
  if (status !== 0) throw error ?? new Error(`node ${args.join(' ')} failed:\n${stderr}`);
  const [wall, user, system] = stderr.trim().split(/\s+/).slice(-3);
  // Always three decimals, after a point or the locale's comma.
  const ms = (seconds = ''): number => Number(seconds.replace(/\D/, ''));
  return { wallMs: ms(wall), cpuMs: ms(user) + ms(system) };
}

function medianOf(costs: Cost[]): Cost {
  return { wallMs: median(costs.map(({ wallMs }) => wallMs)), cpuMs: median(costs.map(({ cpuMs }) => cpuMs)) };
}

export async function benchStart(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'matchyard-bench-'));
  const [idle, played]: [Cost[], Cost[]] = [[], []];
  try {
    for (let run = 0; run < runs; run++) {
      idle.push(costOf(['-e', '0'], folder));
      played.push(costOf([cli, 'match', 'volcanoes', 'random', 'random'], folder));
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  const [bare, match] = [medianOf(idle), medianOf(played)];
  const [wall, cpu] = [match.wallMs / bare.wallMs, match.cpuMs / bare.cpuMs];
  printTable([
    [`median of ${runs} runs`, 'wall', 'CPU'],
    ['`node -e 0`', `${bare.wallMs} ms`, `${bare.cpuMs} ms`],
    ['`matchyard match volcanoes random random`', `${match.wallMs} ms`, `${match.cpuMs} ms`],
    ['ratio', wall.toFixed(1), cpu.toFixed(1)],
  ]);
  check(wall <= target, `a match from the command line takes at most ${target} times as long as node -e 0`);
}
