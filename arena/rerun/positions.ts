import type { ArenaMessage } from '../../protocol/messages.ts';
import type { PositionFile } from '../../protocol/position.ts';
import { positionFormat, positionVersion } from '../../protocol/versions.ts';
import { startOf } from '../match/feed.ts';
import { Rerun, type RerunOptions } from './rerun.ts';

/** By turn, in order: what a seat was given when it was first asked in it. */
export async function positionsOf(
  options: Pick<RerunOptions, 'game' | 'log' | 'seat'>,
): Promise<Map<number, PositionFile>> {
  const { log, seat } = options;
  const heading = {
    format: positionFormat,
    formatVersion: positionVersion,
    start: startOf(log, log.seeds, seat, ''),
  } as const;
  const positions = new Map<number, PositionFile>();
  let played: unknown[] = [];
  const rerun = new Rerun({
    ...options,
    until: Number.POSITIVE_INFINITY,
    standIn: true,
    beforeAsking(_, actions) {
      played = actions;
    },
  });
  function send(message: ArenaMessage): void {
    if (message.type !== 'turn') return;
    if (!positions.has(message.turn)) positions.set(message.turn, { ...heading, turn: message, played });
    rerun.playAlong(message.id);
  }
  rerun.connect(seat, { origin: '', send }, { legal: true });
  await rerun.run();
  return positions;
}
