import { type Game, isResult, type Seat } from '../../games/kit/game.ts';
import { secureChance } from '../../games/kit/seeds.ts';
import type { Seeds, Step, Summary } from '../../protocol/gamelog.ts';
import { isRecord } from '../../protocol/patch.ts';
import { endingCause } from '../match/forfeits.ts';

/** What a finished match shows of its game, besides the result. */
export interface Course {
  endedBy: string;
  /** Each kind of action that was legal at some point, with how often it was chosen. */
  chosen: Map<string, number>;
  /** If the game has rounds: the one that it ended in. */
  round?: number;
  /** If the game has sides: by seat. */
  sides?: (string | undefined)[];
}

function kindOf(game: Game, state: unknown, seat: Seat, action: unknown): string {
  if (game.kindOf) return game.kindOf(state, seat, action);
  return isRecord(action) && typeof action.type === 'string' ? action.type : 'action';
}

/** A game that does not say how a match ended is judged by its reason, less what varies from match to match. */
function endedBy(game: Game, state: unknown, summary: Summary): string {
  const cause = endingCause(summary);
  if (cause) return `forfeit: ${cause}`;
  return game.endedBy?.(state) ?? (summary.result?.reason ?? '').replace(/\d+/g, 'N');
}

/** Plays a finished match's steps through the rules again, to see what was legal at each. */
export function courseOf(game: Game, summary: Summary, seeds: Seeds, steps: readonly Step[]): Course {
  const chance = secureChance(seeds.chance);
  const state = game.setup(summary.settings, summary.players.length, secureChance(seeds.layout), chance);
  const chosen = new Map<string, number>();
  const count = (kind: string, times: number): unknown => chosen.set(kind, (chosen.get(kind) ?? 0) + times);
  for (const step of steps) {
    if ('cause' in step) {
      if (!isResult(game.status(state))) game.forfeit(state, step.seat, chance);
      continue;
    }
    for (const action of game.legal(state, step.seat)) count(kindOf(game, state, step.seat, action), 0);
    count(kindOf(game, state, step.seat, step.action), 1);
    game.apply(state, step.seat, step.action, chance);
  }
  const sides = summary.players.map((_, seat) => game.sides?.of(state, seat));
  return { endedBy: endedBy(game, state, summary), chosen, round: game.roundOf?.(state), sides };
}
