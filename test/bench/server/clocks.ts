import { fork, spawn } from 'node:child_process';
import { fastChance } from '../../../dist/games/kit/chance.js';
import { check } from '../check.ts';
import { printTable, shown } from '../figures.ts';
import { type Pace, withPair } from './load.ts';
import { startArena } from './subject.ts';

const width = 500;
const rows = [
  { turnMs: 1000, wanted: 100_000, flooded: false },
  { turnMs: 100, wanted: 100_000, flooded: false },
  { turnMs: 100, wanted: 20_000, flooded: true },
];

interface Tally {
  /** Answers that were sent within half the limit, and the others. */
  prompt: number;
  late: number;
  /** Matches lost on time, by which of those the last answer was. */
  wronged: number;
  deserved: number;
  mostChargedMs: number;
}

/** Bots that think for up to half the limit. Each times itself, from reading a `turn` to sending its `act`. */
async function play(url: string, turnMs: number, wanted: number): Promise<Tally> {
  const tally = { prompt: 0, late: 0, wronged: 0, deserved: 0, mostChargedMs: 0 };
  const chance = fastChance('clocks');
  const terms = { game: 'volcanoes', legal: true, clock: { bankMs: null, turnMs } };
  async function lane(playMatch): Promise<void> {
    while (tally.prompt < wanted) {
      let last = Promise.resolve(true);
      const pace: Pace = (answer, { chargedMs }) => {
        const readAt = performance.now();
        tally.mostChargedMs = Math.max(tally.mostChargedMs, chargedMs);
        last = new Promise((resolve) => {
          setTimeout(
            () => {
              answer();
              const prompt = performance.now() - readAt <= turnMs / 2;
              tally[prompt ? 'prompt' : 'late']++;
              resolve(prompt);
            },
            chance.int(turnMs / 2),
          );
        });
      };
      const { result } = await playMatch(terms, pace);
      if (result.reason.startsWith('timeout')) tally[(await last) ? 'wronged' : 'deserved']++;
    }
  }
  await Promise.all(Array.from({ length: width }, () => withPair(url, lane)));
  return tally;
}

/** Whether prompt bots lose on time on a crowded server, while another process keeps a core busy. */
export async function benchClocks(): Promise<void> {
  const arena = await startArena();
  const spin = `const parent = process.ppid; while (process.ppid === parent) for (let n = 0; n < 1e8; n++);`;
  const hog = spawn(process.execPath, ['-e', spin], { stdio: 'ignore' });
  const tallies: Tally[] = [];
  try {
    for (const { turnMs, wanted, flooded } of rows) {
      const flood = flooded ? fork(new URL('flood.mjs', import.meta.url), [arena.url], { execArgv: [] }) : undefined;
      tallies.push(await play(arena.url, turnMs, wanted).finally(() => flood?.kill('SIGKILL')));
    }
  } finally {
    hog.kill('SIGKILL');
    await arena.stop();
  }
  const titles = rows.map(({ turnMs, flooded }) => `${shown(turnMs)} ms${flooded ? ', beside a flood' : ''}`);
  printTable([
    [`${width} matches, limit a turn`, 'answers within half of it', 'of those, lost on time', 'most charged, ms'],
    ...tallies.map(({ prompt, wronged, mostChargedMs }, row) => [
      titles[row],
      prompt.toLocaleString('en'),
      String(wronged),
      shown(mostChargedMs),
    ]),
  ]);
  for (const [row, { wronged }] of tallies.entries()) {
    check(wronged === 0, `${titles[row]}: no bot that answers within half its limit loses on time`);
  }
}
