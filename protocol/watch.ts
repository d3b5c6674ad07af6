// What the arena sends at /watch. A watcher sends nothing.
import { type Static, Type } from '@sinclair/typebox';
import { Frame, Summary } from './gamelog.ts';

export const WatchStart = Type.Object({
  type: Type.Literal('start'),
  summary: Summary,
  firstView: Type.Unknown({ description: "The spectator's view before the first turn; null if it cannot be shown." }),
});
export type WatchStart = Static<typeof WatchStart>;

export const WatchFrames = Type.Object({
  type: Type.Literal('frames'),
  from: Type.Integer({ minimum: 0, description: 'How many frames of the match come before these.' }),
  frames: Type.Array(Frame, {
    minItems: 1,
    description: "The spectator's events and patches, with no step or report.",
  }),
});
export type WatchFrames = Static<typeof WatchFrames>;

export const WatchUnshown = Type.Object({
  type: Type.Literal('unshown'),
  reason: Type.String({ description: 'Why no more frames will come. The end still does.' }),
});
export type WatchUnshown = Static<typeof WatchUnshown>;

export const WatchEnd = Type.Object({ type: Type.Literal('end'), summary: Summary });
export type WatchEnd = Static<typeof WatchEnd>;

export const WatchMessage = Type.Union([WatchStart, WatchFrames, WatchUnshown, WatchEnd]);
export type WatchMessage = Static<typeof WatchMessage>;
