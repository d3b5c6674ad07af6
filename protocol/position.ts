import { type Static, Type } from '@sinclair/typebox';
import { StartMessage, TurnMessage } from './messages.ts';
import { positionFormat, positionVersion } from './versions.ts';

/** One moment of a match as a seat saw it, for a bot's unit tests. */
export const PositionFile = Type.Object({
  format: Type.Literal(positionFormat),
  formatVersion: Type.Literal(positionVersion),
  start: StartMessage,
  turn: TurnMessage,
  played: Type.Array(Type.Unknown(), { description: 'What the seat played, from here to the end of the turn.' }),
});
export type PositionFile = Static<typeof PositionFile>;
