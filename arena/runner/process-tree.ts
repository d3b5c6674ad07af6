import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { readProc, statOf } from '../process-stat.ts';

/** A bot's process and all that it started. */
export interface Tree {
  /** Of the first process, which leads a process group of its own. */
  pid: number;
  /** The value of `markVariable` in its environment. It finds the children that left the group. */
  mark: string;
}

export const markVariable = 'MATCHYARD_PROCESS';

/** How long a tree has to flush and exit after SIGTERM. */
const graceMs = 1000;

function signal(pid: number, name: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, name);
  } catch {
    return false;
  }
}

/** What to signal to reach all of the tree that still runs. `known` holds the members found a moment ago. */
function members({ pid, mark }: Tree, known: readonly number[]): number[] {
  if (process.platform !== 'linux') return [process.platform === 'win32' ? pid : -pid].filter((id) => signal(id, 0));
  const since = statOf('self').startedAt;
  const younger = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map(statOf)
    .filter(({ alive, startedAt }) => alive && startedAt >= since)
    .sort((a, b) => a.startedAt - b.startedAt);
  const found: number[] = [];
  for (const other of younger) {
    const related = other.group === pid || known.includes(other.pid) || found.includes(other.parent);
    if (related || readProc(String(other.pid), 'environ').includes(`${markVariable}=${mark}\0`)) found.push(other.pid);
  }
  return found;
}

/** Asks every process of a tree to end, then kills those that stay. It never waits much longer than the grace. */
export async function endTree(tree: Tree): Promise<void> {
  let left = members(tree, []);
  for (const pid of left) signal(pid, 'SIGTERM');
  for (let waitedMs = 0, pauseMs = 5; left.length > 0 && waitedMs < graceMs; waitedMs += pauseMs, pauseMs += 10) {
    await sleep(pauseMs);
    left = members(tree, left);
  }
  // More than once, because a process may fork between being found and being killed.
  for (let round = 0; left.length > 0 && round < 10; round++) {
    for (const pid of left) signal(pid, 'SIGKILL');
    await sleep(10);
    left = members(tree, left);
  }
}
