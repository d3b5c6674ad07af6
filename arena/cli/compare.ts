import { resolveSettings } from '../../games/kit/settings.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { Sprt } from '../../protocol/tournament.ts';
import { loadGame } from '../game-folders/load.ts';
import { resolveEntrant, withDistinctNames } from '../runner/entrants.ts';
import { comparisonStructure } from '../tournament/comparison.ts';
import { usualMaxPairs, usualSprt } from './flags.ts';
import { resume } from './resume.ts';
import { type SittingFlags, sit } from './sitting.ts';
import { checkedId, type PlanFlags, termsOf } from './tournament-plan.ts';

interface CompareFlags extends PlanFlags, SittingFlags, Partial<Sprt> {
  maxPairs?: number;
}

/** `flags` has only those that were given, and the database. */
export async function compare(
  gameId: string | undefined,
  bots: (string | undefined)[],
  flags: CompareFlags,
): Promise<void> {
  if (flags.resume !== undefined) return resume('compare', flags.resume, gameId, flags);
  const [newer, older] = bots;
  if (gameId === undefined || newer === undefined || older === undefined) {
    throw new Refusal('give a game, the new bot and the old one, or --resume ID');
  }
  const { model, elo0, elo1, alpha, beta } = { ...usualSprt, ...flags };
  if (elo1 <= elo0) throw new Refusal(`--elo1 is ${elo1}, and must be more than --elo0, which is ${elo0}`);

  const game = await loadGame(gameId);
  const plan = {
    id: checkedId(flags.id),
    game,
    settings: resolveSettings(game, flags.set ?? {}, 2),
    entrants: withDistinctNames([newer, older].map((bot) => resolveEntrant(bot, game.id))),
    structure: comparisonStructure({ model, elo0, elo1, alpha, beta }, flags.maxPairs ?? usualMaxPairs),
    ...termsOf(flags),
  };
  await sit(plan, flags);
}
