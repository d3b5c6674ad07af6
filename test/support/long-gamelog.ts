import type { Gamelog } from '../../protocol/gamelog.ts';
import { applyPatch, diff } from '../../protocol/patch.ts';

/** Matches end to end as one gamelog, longer than the rules allow. It replays, but does not verify. */
export function endToEnd(logs: readonly Gamelog[]): Gamelog {
  const frames: Gamelog['frames'] = [];
  let view = logs[0].firstView;
  for (const { firstView, frames: own } of logs) {
    for (const [index, frame] of own.entries()) {
      const patch = index === 0 ? diff(view, applyPatch(firstView, frame.patch)) : frame.patch;
      view = applyPatch(view, patch);
      frames.push({ ...frame, turn: frames.length + 1, patch });
    }
  }
  return { ...logs.at(-1), id: 'end-to-end', firstView: logs[0].firstView, turns: frames.length, frames };
}
