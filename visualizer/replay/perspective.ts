import { isResult, type Rules, type Viewer } from '../../games/kit/game.ts';
import { secureChance } from '../../games/kit/seeds.ts';
import { maySee } from '../../games/kit/sight.ts';
import type { Frame, Gamelog, Seeds } from '../../protocol/gamelog.ts';
import { diff } from '../../protocol/patch.ts';
import { Timeline } from './timeline.ts';

/** Of other seats it keeps what was public: their forfeits, and their time. */
function heardBy(viewer: Viewer, { turn, steps, events, reports }: Frame): Omit<Frame, 'patch'> {
  return {
    turn,
    steps: steps.filter((step) => 'cause' in step || step.seat === viewer),
    events: events.filter((sighting) => maySee(sighting, viewer)),
    reports: reports.map((report) => {
      const { seat, ms, bankMs } = report;
      return seat === viewer ? report : { seat, ms, bankMs };
    }),
  };
}

/**
 * A gamelog as one viewer saw its match, by playing its steps again. It needs no schema, so it runs where the arena's
 * recorder cannot. It throws unless the rules arrive where the log does.
 */
export function seenBy(rules: Rules, log: Gamelog, seeds: Seeds, viewer: Viewer): Gamelog {
  const seats = log.players.length;
  if (seats < rules.seats.min || seats > rules.seats.max) throw new Error(`the game is not played by ${seats}`);
  const chance = secureChance(seeds.chance);
  const state = rules.setup(log.settings, seats, secureChance(seeds.layout), chance);
  const firstView = rules.view(state, viewer);
  // An aborted match may stop in the middle of its last turn.
  const whole = log.status === 'aborted' ? Math.max(0, log.frames.length - 1) : log.frames.length;
  let view = firstView;
  const frames = log.frames.map((frame, index) => {
    const before = view;
    if (index < whole) {
      for (const step of frame.steps) {
        if (isResult(rules.status(state))) break;
        if ('cause' in step) rules.forfeit(state, step.seat, chance);
        else rules.apply(state, step.seat, step.action, chance);
      }
      view = rules.view(state, viewer);
    }
    return { ...heardBy(viewer, frame), patch: diff(before, view) };
  });
  if (diff(new Timeline(log).viewAt(whole), rules.view(state, 'referee')).length > 0) {
    throw new Error('the rules here do not lead to the position that it records');
  }
  return { ...log, firstView, frames };
}
