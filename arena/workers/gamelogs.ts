// A match's way from a worker's referee into the coordinator's store.
import { isDeepStrictEqual } from 'node:util';
import type { Frame, Gamelog, Summary } from '../../protocol/gamelog.ts';
import { messageOf } from '../../protocol/refusal.ts';
import { gamelogFormat, gamelogVersion } from '../../protocol/versions.ts';
import { type MatchLog, type MatchPlan, type Opening, startingSummary } from '../match/log.ts';
import type { Ending } from '../match/referee.ts';
import type { MatchJob, Outcome } from './jobs.ts';

/** A worker's log of one match. */
export class HeldLog implements MatchLog {
  readonly #id: string;
  readonly #frames: Frame[] = [];
  #opening: Opening | undefined;
  #faultStack: string | undefined;

  constructor(id: string) {
    this.#id = id;
  }

  open(opening: Opening): void {
    // The referee greets the bots with this summary next, so they hear the id that the match will be stored under.
    opening.summary.id = this.#id;
    this.#opening = opening;
  }

  add(frame: Frame): void {
    this.#frames.push(frame);
  }

  close(_summary: Summary, faultStack?: string): void {
    this.#faultStack = faultStack;
  }

  outcome({ summary, error }: Ending): Outcome {
    const { seeds = null, firstView = null } = this.#opening ?? {};
    const header = { format: gamelogFormat, formatVersion: gamelogVersion, ...summary } as const;
    const gamelog = { ...header, seeds, faultStack: this.#faultStack, firstView, frames: this.#frames };
    return { type: 'match', gamelog, thrown: error === undefined ? undefined : messageOf(error) };
  }
}

/** Why a gamelog cannot be the one that this job asked for. */
function mismatchOf(log: Gamelog, { game }: MatchPlan, job: MatchJob): string | undefined {
  const seats = job.bots.length;
  const seated = job.bots.every((bot, seat) => {
    const player = log.players[seat];
    return player?.name === bot.name && (!('bundle' in bot) || player.hash === bot.bundle);
  });
  if (log.game !== game.id || log.gameVersion !== game.version) return 'is of another game';
  if (!seated || log.players.length !== seats) return 'has other players';
  for (const field of ['seeds', 'settings', 'clock'] as const) {
    if (!isDeepStrictEqual(log[field], JSON.parse(JSON.stringify(job[field])))) return `differs in its ${field}`;
  }
  if (log.status === 'running' || (log.status === 'finished') !== (log.result !== null)) return 'has no proper end';
  if (log.result && (log.result.ranks.length !== seats || log.result.scores.length !== seats))
    return 'has a result for other seats';
  if (log.turns !== log.frames.length) return 'has frames missing';
  const strange = ({ seat }: { seat: number }): boolean => seat >= seats;
  if (
    log.forfeits.some(strange) ||
    log.frames.some(({ steps, reports }) => steps.some(strange) || reports.some(strange))
  )
    return 'speaks of a seat that it does not have';
  return undefined;
}

type Course = Pick<Gamelog, 'firstView' | 'frames' | 'faultStack'>;

/** Writes a match as a referee would have. If the log fails, the match is aborted, and the ending has the error. */
function write(log: MatchLog, { seeds, slot }: MatchPlan, ending: Ending, course: Course): Ending {
  try {
    log.open({ summary: ending.summary, seeds, firstView: course.firstView, tickets: [], slot: slot?.number });
    for (const frame of course.frames) log.add(frame);
    log.close(ending.summary, course.faultStack);
    return ending;
  } catch (error) {
    const fault = `a fault of the arena or the game: ${messageOf(error)}`;
    const summary: Summary = { ...ending.summary, status: 'aborted', result: null, fault };
    try {
      log.close(summary, error instanceof Error ? error.stack : undefined);
    } catch {
      // A match left running in the database is aborted at the next start.
    }
    return { summary, error };
  }
}

/** Stores what came of a job. Anything but its own gamelog is stored as an aborted match, which is nobody's loss. */
export function storeOutcome(outcome: Outcome, plan: MatchPlan, job: MatchJob, log: MatchLog): Ending {
  const asked = { ...startingSummary(plan), id: job.match };
  function aborted(fault: string): Ending {
    const summary: Summary = { ...asked, status: 'aborted', fault, durationMs: 0 };
    return write(log, plan, { summary }, { firstView: null, frames: [] });
  }
  if (outcome.type !== 'match') return aborted(outcome.type === 'fault' ? outcome.fault : 'a worker sent no gamelog');
  const { gamelog, thrown } = outcome;
  const mismatch = mismatchOf(gamelog, plan, job);
  if (mismatch) return aborted(`a worker's gamelog ${mismatch}`);

  const { status, result, forfeits, fault, turns, startedAt, durationMs, faultStack: stack } = gamelog;
  const summary = { ...asked, status, result, forfeits, fault, turns, startedAt, durationMs };
  const error = thrown === undefined ? undefined : Object.assign(new Error(thrown), { stack });
  return write(log, plan, { summary, error }, gamelog);
}
