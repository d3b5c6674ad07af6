import { dirname, resolve } from 'node:path';
import { secureChance } from '../../games/kit/seeds.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { TournamentFile } from '../../protocol/tournament-file.ts';
import type { TournamentPlan } from '../tournament/plan.ts';
import { resume } from './resume.ts';
import { type SittingFlags, sit } from './sitting.ts';
import { sayJson, tell } from './terminal.ts';
import { type PlanFlags, planFromArguments, planFromFile } from './tournament-plan.ts';

interface TournamentFlags extends PlanFlags, SittingFlags {
  config?: string;
  schema?: boolean;
}

/** Someone who asks for many matches most likely wants many boards too. */
function warnOfOneLayout({ game, settings, structure }: TournamentPlan): void {
  const { format, seats, games, rounds } = structure;
  if (games <= 2 * seats || rounds !== 1 || format === 'swiss') return;
  const [one, another] = ['one', 'another'].map((layout) =>
    JSON.stringify(game.view(game.setup(settings, seats, secureChance(layout), secureChance('')), 'referee')),
  );
  if (one === another) return;
  tell(
    `note: the ${games} matches of a meeting share one layout; --rounds ${Math.ceil(games / seats)} would play as many on new ones`,
  );
}

function warnOfRematches({ structure: { format, count, seats, rounds } }: TournamentPlan): void {
  const most = count - 1 + (count % 2);
  if (format === 'swiss' && seats === 2 && (rounds ?? 0) > most)
    tell(`note: after ${most} rounds, ${count} bots must have rematches`);
}

async function fromFile(config: string, flags: TournamentFlags): Promise<[TournamentPlan, SittingFlags]> {
  const file = (await import('../records/tournament-file.ts')).readTournamentFile(config);
  const [csv, standings] = [file.values.csv, file.values.standings].map(
    (path) => path && resolve(dirname(config), path),
  );
  return [await planFromFile(config, file, flags), { csv, standings, jobs: file.values.jobs, ...flags }];
}

/** `flags` has only those that were given, and the database. */
export async function tournament(game: string | undefined, bots: string[], flags: TournamentFlags): Promise<void> {
  if (flags.schema) return sayJson(TournamentFile);
  if (flags.resume !== undefined) return resume('tournament', flags.resume, game, flags);
  if ((game === undefined) === (flags.config === undefined)) {
    throw new Refusal('give a game and its bots, or --config FILE, or --resume ID: one of the three');
  }
  if (/\.(json|ya?ml)$/i.test(game ?? ''))
    throw new Refusal(`to play the tournament in a file, write --config ${game}`);
  const [plan, sitting] =
    flags.config === undefined
      ? [await planFromArguments(game ?? '', bots, flags), flags]
      : await fromFile(flags.config, flags);
  warnOfOneLayout(plan);
  warnOfRematches(plan);
  await sit(plan, sitting);
}
