import { selfPlay as play, type Report } from '../../arena/balance/self-play.ts';
import { inProcess, observing } from '../../arena/balance/tables.ts';
import type { Game } from '../../games/kit/game.ts';
import { resolveSettings } from '../../games/kit/settings.ts';
import { noClock } from '../../protocol/options.ts';
import type { Settings } from '../../protocol/values.ts';
import { type Bot, hooksOf } from '../../sdk/bot.ts';

/** Only ends its turns. Where it may not, it takes the first action that is legal. */
export const passer = ({ legal }) => legal.find(({ type }) => type === 'end') ?? legal[0];

export interface Options {
  matches: number;
  settings?: Settings;
  /** The default is one for each bot, or the fewest that the game takes. */
  seats?: number;
  seed?: string;
}

/**
 * Plays bots, given by name, through the real referee: `selfPlay(game, { starter, passer }, { matches: 20 })`.
 * It throws if a bot throws or sends an illegal action.
 */
export async function selfPlay(game: Game, bots: Record<string, Bot<never>>, options: Options): Promise<Report> {
  const field = Object.entries(bots).map(([name, bot]) => ({ name, hooks: hooksOf(bot) }));
  const { matches, seats = Math.max(field.length, game.seats.min), seed = 'self-play' } = options;
  const settings = resolveSettings(game, options.settings ?? {}, seats);
  const table = inProcess(game);
  return play(
    { game, settings, clock: noClock, seats, bots: field, matches, seed, jobs: 1 },
    observing(game, (seated, plan, log) =>
      table(seated, plan, {
        ...log,
        add(frame) {
          const [rejected] = frame.reports.flatMap((entry) => entry.rejected ?? []);
          if (rejected) throw new Error(`turn ${frame.turn}: ${rejected.action} was rejected: ${rejected.reason}`);
          log.add(frame);
        },
      }),
    ),
    {
      onMatch({ summary, error }) {
        if (!summary.result) throw new Error(`${summary.fault} (${JSON.stringify(options)})`, { cause: error });
      },
    },
  );
}
