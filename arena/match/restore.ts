import type { Game } from '../../games/kit/game.ts';
import { playSteps, verifyGamelog } from '../../games/kit/playback.ts';
import type { Recorder } from '../../games/kit/recorder.ts';
import { maySee } from '../../games/kit/sight.ts';
import type { Forfeit } from '../../protocol/gamelog.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { Chair } from './chair.ts';
import type { Remains } from './log.ts';

export interface Restored {
  recorder: Recorder;
  applied: Forfeit[];
  pending: Forfeit[];
}

/** Plays a stored match again up to its last checkpoint, and puts the chairs as they were. Refuses if the rules differ. */
export function restore(game: Game, { log, checkpoints }: Remains, chairs: readonly Chair[]): Restored {
  const recorder = verifyGamelog(game, log);
  const { turn } = recorder;
  const steps = checkpoints.flatMap((checkpoint) => checkpoint.steps ?? []);
  const frames = [...log.frames, playSteps(recorder, steps)];
  if (recorder.result || recorder.turn !== turn) throw new Refusal(`turn ${turn} ends sooner than it did`);

  const sightings = frames.flatMap(({ events }) => events);
  const applied = frames.flatMap((frame) => frame.steps.filter((step) => 'cause' in step));
  const latest = checkpoints.at(-1);
  const pending = latest?.forfeits ?? [];
  for (const chair of chairs) {
    const { seat, journal } = chair;
    const state = latest?.seats[seat];
    if (!state) throw new Refusal(`the state of seat ${seat} is missing`);
    chair.restore(
      state,
      sightings.filter((sighting) => maySee(sighting, seat)).map(({ event }) => event),
    );
    chair.out = [...applied, ...pending].some((forfeit) => forfeit.seat === seat);
    for (const { reports } of log.frames) {
      journal.restore(reports.find((report) => report.seat === seat) ?? {});
      journal.close();
    }
    for (const { seats } of checkpoints) journal.restore(seats[seat]?.[9]?.entries ?? {});
    if (steps.some((step) => 'cause' in step && step.seat === seat)) journal.keepLastOutput();
  }
  return { recorder, applied, pending };
}
