import { gameOf } from '../../games/catalog.ts';
import type { Game } from '../../games/kit/game.ts';
import { playBack, playSteps } from '../../games/kit/playback.ts';
import type { Recorder } from '../../games/kit/recorder.ts';
import type { Frame, Gamelog } from '../../protocol/gamelog.ts';

/** How many matches are kept as far as they have been watched. Another is played again from its start. */
const keptMatches = 32;

/** Plays a stored frame on a spectator's recorder, and gives what anyone may see of it. */
export function publicFrame(recorder: Recorder, { steps }: Frame): Frame {
  return { ...playSteps(recorder, steps), steps: [] };
}

/**
 * Running matches as a spectator may see them: views and public events, with no seed, action, note or output. The same
 * goes for an aborted one that its tournament will play again.
 */
export class Onlookers {
  readonly #games: readonly Game[];
  /** By match, least recently watched first. */
  readonly #kept = new Map<string, ReturnType<typeof playBack>>();

  constructor(games: readonly Game[]) {
    this.#games = games;
  }

  /** Only the frames that are new go through the rules, since a page asks every second and the clocks are running. */
  see(log: Gamelog, awaitsReplay = false): Gamelog {
    const game = gameOf(log, this.#games);
    let seen = this.#kept.get(log.id);
    this.#kept.delete(log.id);
    if (log.status !== 'running' && !awaitsReplay) return log;
    if (!game || log.firstView === null) return { ...log, seeds: null, turns: 0, firstView: null, frames: [] };

    seen ??= playBack(game, { ...log, frames: [] }, 'spectator');
    const { recorder, frames } = seen;
    // The last frame of an aborted match may be half of a turn.
    const whole = log.frames.slice(frames.length, awaitsReplay ? -1 : undefined);
    for (const frame of whole) frames.push(publicFrame(recorder, frame));
    this.#kept.set(log.id, seen);
    for (const id of [...this.#kept.keys()].slice(0, -keptMatches)) this.#kept.delete(id);
    return { ...log, seeds: null, turns: frames.length, firstView: recorder.firstView, frames: [...frames] };
  }
}
