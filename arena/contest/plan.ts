import { dirname } from 'node:path';
import { resolveSettings } from '../../games/kit/settings.ts';
import type { ContestLimits } from '../../protocol/contest.ts';
import { usualContestLimits, usualLadder } from '../../protocol/contest-file.ts';
import { limits } from '../../protocol/limits.ts';
import { defaultClock, parseClock } from '../../protocol/options.ts';
import { Refusal, rethrowAt, unknownName, within } from '../../protocol/refusal.ts';
import type { Clock } from '../../protocol/values.ts';
import { houseBotNames, isHouseBot } from '../../sdk/bots/house.ts';
import { loadGame } from '../game-folders/load.ts';
import type { LoadedGame } from '../game-folders/source.ts';
import { readContestFile } from '../records/contest-file.ts';
import type { Terms } from '../store/contest/state.ts';
import { parseDeadline } from './deadline.ts';

export interface Pace {
  /** How many matches a new version plays without a rest. */
  placement: number;
  /** After that, how long a team goes without matches before it is due again. */
  restMs: number;
}

/** All that a contest's file settles. */
export interface ContestPlan {
  title: string;
  game: LoadedGame;
  terms: Terms;
  startupMs: number;
  deadline: number | null;
  /** Without one, only the organiser adds teams. */
  invite: string | null;
  pace: Pace;
  houseBots: string[];
  limits: ContestLimits;
}

const toMs = (seconds: number): number => Math.round(seconds * 1000);

function clockOf(text: string | undefined, turnLimit: number | undefined): Clock {
  const clock = {
    ...(text === undefined ? defaultClock : parseClock(text)),
    turnMs: turnLimit ? toMs(turnLimit) : null,
  };
  if (clock.bankMs !== null || clock.turnMs !== null) return clock;
  throw new Refusal('with no clock, a bot that hangs would hold up the contest; set a clock or a turnLimit');
}

function checkHouseBot({ id }: LoadedGame, name: string): void {
  if (!isHouseBot(id, name)) throw new Refusal(unknownName('house bot', name, houseBotNames(id)));
}

/** A game's folder is found from the folder of the file. */
export async function readContestPlan(file: string): Promise<ContestPlan> {
  const { values, placeOf } = readContestFile(file);
  const game = await loadGame(values.game, dirname(file)).catch(rethrowAt(placeOf(['game'])));
  const { title = `${game.title} contest`, seats = Math.max(2, game.seats.min), deadline, startup } = values;
  const { placement, rest, houseBots = [] } = { ...usualLadder, ...values.ladder };

  const seatsFit = seats >= game.seats.min && seats <= game.seats.max;
  const settings = within(placeOf([seatsFit ? 'settings' : 'seats']), () =>
    resolveSettings(game, values.settings ?? {}, seats),
  );
  const clock = within(placeOf(['clock']), () => clockOf(values.clock, values.turnLimit));
  for (const [index, name] of houseBots.entries()) {
    within(placeOf(['ladder', 'houseBots', index]), () => checkHouseBot(game, name));
  }
  return {
    title,
    game,
    terms: { game: game.id, gameVersion: game.version, seats, settings, clock },
    startupMs: startup === undefined ? limits.startupMs : toMs(startup),
    deadline: deadline === undefined ? null : within(placeOf(['deadline']), () => parseDeadline(deadline)),
    invite: values.invite ?? null,
    pace: { placement, restMs: toMs(rest) },
    houseBots: [...new Set(houseBots)],
    limits: { ...usualContestLimits, ...values.limits },
  };
}
