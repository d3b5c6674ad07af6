import type { Forfeit, Frame, Gamelog, Step } from '../../protocol/gamelog.ts';
import { applyPatch, diff } from '../../protocol/patch.ts';
import { Refusal, within } from '../../protocol/refusal.ts';
import { printableLine, quote, shorten } from '../../protocol/text.ts';
import type { Game, Viewer } from './game.ts';
import { Recorder } from './recorder.ts';
import { resolveSettings } from './settings.ts';

/** The parts of a gamelog that say how its match went. */
export type Playable = Pick<Gamelog, 'settings' | 'players' | 'seeds' | 'firstView' | 'frames' | 'result'>;

/** Plays one frame's steps, and gives the frame as this recorder sees it. */
export function playSteps(recorder: Recorder, steps: Step[]): Frame {
  let frame: Frame | undefined;
  let forfeits: Forfeit[] = [];
  for (const [index, step] of steps.entries()) {
    if (recorder.result) throw new Refusal('there are steps after the end of the match');
    if (frame) throw new Refusal('there are steps after the end of the turn');
    if ('cause' in step) {
      if (forfeits.some(({ seat }) => seat === step.seat)) throw new Refusal(`seat ${step.seat} forfeits twice`);
      forfeits.push(step);
      const next = steps[index + 1];
      if (next && 'cause' in next) continue;
      frame = recorder.forfeit(forfeits).frame;
      forfeits = [];
    } else {
      const problem = recorder.check(step.seat, step.action);
      if (problem !== undefined) throw new Refusal(`seat ${step.seat} may not play ${quote(step.action)}: ${problem}`);
      frame = recorder.act(step.seat, step.action, step.ms).frame;
    }
  }
  return frame ?? recorder.unfinishedFrame();
}

/** A gamelog's match, before its first step. */
export function recorderFor(game: Game, { seeds, players, settings }: Playable, viewer: Viewer): Recorder {
  if (!seeds) throw new Refusal('the gamelog has no seeds');
  const seats = players.length;
  return new Recorder(game, { settings: resolveSettings(game, settings, seats), seats, seeds }, viewer);
}

/** Plays a gamelog's steps again from its seeds, and records them as `viewer` would have seen them. */
export function playBack(game: Game, log: Playable, viewer: Viewer): { recorder: Recorder; frames: Frame[] } {
  const recorder = recorderFor(game, log, viewer);
  return { recorder, frames: log.frames.map(({ steps }) => playSteps(recorder, steps)) };
}

/** Refuses at the first place where two JSON values differ. */
function expectSame(what: string, recorded: unknown, replayed: unknown): void {
  const [change] = diff(recorded, replayed);
  if (!change) return;
  const gives = change.op === 'remove' ? 'nothing' : quote(change.value);
  throw new Refusal(
    `${what} differs at ${printableLine(shorten(change.path, 200)) || '/'}, where the rules give ${gives}`,
  );
}

/**
 * Refuses, naming the turn, unless the rules give every view, every event and the result that the gamelog holds.
 * Returns the match as it stands after the last frame.
 */
export function verifyGamelog(game: Game, log: Playable): Recorder {
  const recorder = recorderFor(game, log, 'referee');
  let [recorded, replayed] = [log.firstView, recorder.firstView];
  expectSame('the first view', recorded, replayed);
  for (const frame of log.frames) {
    within(`turn ${frame.turn}`, () => {
      const again = playSteps(recorder, frame.steps);
      // Views are compared, not patches: two patches can say the same thing.
      recorded = applyPatch(recorded, frame.patch);
      replayed = applyPatch(replayed, again.patch);
      expectSame('the number', frame.turn, again.turn);
      expectSame('the view', recorded, replayed);
      expectSame('the list of events', frame.events, again.events);
    });
  }
  if (!log.result) return recorder;
  if (!recorder.result) throw new Refusal('it has a result, but its steps do not end the match');
  // The reason is left out, so that rewording it needs no new version of the game.
  expectSame('the result', { ...log.result, reason: '' }, { ...recorder.result, reason: '' });
  return recorder;
}
