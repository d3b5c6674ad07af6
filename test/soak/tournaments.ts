import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { fastChance } from '../../games/kit/chance.ts';
import { matchyard, within } from './processes.ts';
import { shortSettings, stallMs } from './tables.ts';
import type { Testimony } from './testimony.ts';

const habits = ['launched-steady', 'parent-steady', 'launched-crashes', 'launched-hangs', 'launched-floods'];
const bot = fileURLToPath(new URL('launched-bot.mjs', import.meta.url));

export const matchesPerRound = habits.length * (habits.length - 1);

/** What the launched bots wrote down: their processes, and a testimony for each `end`. */
export function readDiary(folder: string): { pids: number[]; testimonies: Testimony[] } {
  const file = join(folder, 'diary');
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
  const entries: { pid?: number; testimony?: Testimony }[] = lines.map((line) => JSON.parse(line));
  return {
    pids: entries.flatMap(({ pid }) => pid ?? []),
    testimonies: entries.flatMap(({ testimony }) => testimony ?? []),
  };
}

/** Plays a round robin, which is killed in play and resumed. Gives how often it was killed. */
async function playTournament(folder: string, seed: string, game: string, rounds: number): Promise<number> {
  const chance = fastChance(`${seed} ${game}`);
  const settings = Object.entries(shortSettings[game] ?? {}).flatMap(([key, value]) => ['--set', `${key}=${value}`]);
  const terms = ['--rounds', `${rounds}`, '--seed', seed, '--clock', '600', '--turn-limit', `${stallMs / 1000}`];
  let args = [game, ...habits.map((habit) => `${habit}=${bot}`), '--id', game, ...terms, ...settings];
  for (let kills = 0; ; kills++) {
    const { child, output, exited } = matchyard(folder, ['tournament', ...args, '--jobs', '3', '--json']);
    if (kills <= Math.min(rounds, 3)) {
      const target = readDiary(folder).testimonies.length + 1 + chance.int((rounds * matchesPerRound) / 4);
      await within(120_000, () => child.exitCode !== null || readDiary(folder).testimonies.length >= target);
      await sleep(chance.int(100));
      child.kill('SIGKILL');
    }
    const code = await exited;
    if (code === 0) return kills;
    if (code !== null) throw new Error(`the tournament of ${game} ended with code ${code}: ${output.stderr}`);
    args = ['--resume', game];
  }
}

/** Shares the rounds out among the games, and plays their tournaments one after another. */
export async function playTournaments(folder: string, seed: string, rounds: number): Promise<number> {
  const games = fastChance(seed).shuffle(Object.keys(shortSettings));
  let kills = 0;
  for (const [index, game] of games.entries()) {
    const share = Math.ceil((rounds - index) / games.length);
    if (share > 0) kills += await playTournament(folder, seed, game, share);
  }
  return kills;
}
