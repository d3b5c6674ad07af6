import { check } from '../check.ts';
import { printTable, shown } from '../figures.ts';
import { type Pace, playMatches, withPair } from './load.ts';
import { type Subject, startArena } from './subject.ts';

const terms = { game: 'volcanoes', legal: true, patches: true, updates: true, clock: { bankMs: 3_600_000 } };
const sizes = [200, 2000];
const heldTurn = 8;

interface Cost {
  cpuMs: number;
  /** Of the whole process, in the middle of the matches. */
  rssMb: number;
  liveMb: number;
  /** What the matches added to the heap and buffers. */
  addedMb: number;
}

/** Starts all the matches, plays them together up to a turn, reads the memory there, and plays them out. */
async function crowd(arena: Subject, matches: number): Promise<Cost> {
  const before = await arena.usage(true);
  const startUs = (await arena.usage()).cpuUs;
  let [holdAt, held, over] = [1, [], 0];
  let changed = (): void => {};
  const pace: Pace = (answer, { turn }) => {
    if (turn < holdAt) return answer();
    held.push(answer);
    changed();
  };
  async function until(count: number): Promise<void> {
    while (held.length + over < count) await new Promise<void>((resolve) => (changed = resolve));
  }
  function ended(): void {
    over++;
    changed();
  }
  function release(turn: number): void {
    holdAt = turn;
    for (const answer of held.splice(0)) answer();
  }

  const played = [];
  for (let started = 1; started <= matches; started++) {
    played.push(withPair(arena.url, (play) => play(terms, pace)).then(ended));
    // In batches that the listen queue can hold.
    if (started % 100 === 0) await until(started);
  }
  release(heldTurn);
  await until(matches);
  const [full, live] = [await arena.usage(true), held.length];
  const collectingUs = (await arena.usage()).cpuUs - full.cpuUs;
  release(Number.POSITIVE_INFINITY);
  await Promise.all(played);
  const cpuMs = ((await arena.usage()).cpuUs - startUs - collectingUs) / 1000;
  if (live < matches * 0.95) throw new Error(`only ${live} matches lasted until turn ${heldTurn}`);
  return { cpuMs, rssMb: full.rss / 1e6, liveMb: full.live / 1e6, addedMb: (full.live - before.live) / 1e6 };
}

/** What many matches at once cost, each size on a new server that has been warmed up. */
export async function benchCrowd(): Promise<void> {
  const costs: Cost[] = [];
  for (const matches of sizes) {
    const arena = await startArena();
    await playMatches(arena.url, terms, 20, 30_000);
    costs.push(await crowd(arena, matches));
    await arena.stop();
  }
  const [few, many] = costs;
  const keys = ['cpuMs', 'rssMb', 'liveMb', 'addedMb'] as const;
  printTable([
    ['Volcanoes matches at once', 'CPU, ms', 'resident, MB', 'heap and buffers, MB', 'of that, added by the matches'],
    ...sizes.map((size, row) => [shown(size), ...keys.map((key) => shown(costs[row][key]))]),
    ['ratio', ...keys.map((key) => shown(many[key] / few[key]))],
  ]);
  // The resident size of an idle server is no baseline: it holds the warm-up's garbage, which the matches then reuse.
  const kbEach = (key: keyof Cost): number => (1000 * (many[key] - few[key])) / (sizes[1] - sizes[0]);
  console.log(
    `A further match takes ${shown(kbEach('rssMb'))} KB resident, ${shown(kbEach('liveMb'))} KB of it in use.\n`,
  );
  check(kbEach('rssMb') < 100, 'a match takes under 100 KB of resident memory');
  check(many.cpuMs <= 10 * few.cpuMs, 'ten times the matches take at most ten times the CPU');
  check(many.rssMb <= 10 * few.rssMb, 'ten times the matches take at most ten times the memory');
}
