import type { ArenaMessage, TurnMessage } from '../../protocol/messages.ts';
import type { PositionFile } from '../../protocol/position.ts';
import { positionFormat, positionVersion } from '../../protocol/versions.ts';
import { startOf } from '../match/feed.ts';
import { Rerun, type RerunOptions } from './rerun.ts';

/** What the seat was given when it was first asked in the turn `until`, with all that it had seen since its last call. */
export async function positionAt(options: RerunOptions): Promise<PositionFile> {
  const { log, seat, until } = options;
  let [played, asked]: [unknown[], TurnMessage | undefined] = [[], undefined];
  const rerun = new Rerun({
    ...options,
    beforeAsking(_, actions) {
      played = actions;
    },
  });
  function send(message: ArenaMessage): void {
    if (message.type !== 'turn') return;
    if (message.turn === until) asked = message;
    queueMicrotask(() => (asked ? rerun.forfeit(seat, 'resign', 'has its position') : rerun.playAlong(message.id)));
  }
  rerun.connect(seat, { origin: '', send }, { legal: true });
  await rerun.run();
  if (!asked) throw new Error(`seat ${seat} was not asked in turn ${until}`);
  return { format: positionFormat, formatVersion: positionVersion, start: startOf(log, seat, ''), turn: asked, played };
}
