import { type Static, Type } from '@sinclair/typebox';
import { Choice } from '../../protocol/values.ts';
import { Range, Switch } from '../kit/schemas.ts';

export const maxPiecesPerSeat = 4;

export const Settings = Type.Object({
  preset: Choice(['playtest2', 'playtest1', 'v01'], 'A bundle of values, which any other setting overrides.'),
  movement: Choice(['each', 'shared'], "Whether each piece has stepsPerTurn, or a seat's pieces share them."),
  throwing: Choice(['each', 'shared'], "Whether each piece has throwsPerTurn, or a seat's pieces share them."),
  range: Range(1, 3, 'How many hexes a snowball flies.'),
  flagReach: Choice(
    ['adjacent', 'enter'],
    'Whether a piece takes a flag or scores from the next hex, or must enter the hex. Only enter opens homes to pieces.',
  ),
  ownFlag: Choice(['carry', 'touch'], 'Whether your dropped flag must be carried home, or goes at a touch.'),
  stepsPerTurn: Range(1, 6, 'Steps in a turn.'),
  throwsPerTurn: Range(1, 3, 'Throws in a turn.'),
  rollAtRange1: Range(1, 20, 'The least roll of a d20 that hits from 1 hex away.'),
  rollAtRange2: Range(1, 20, 'The least roll of a d20 that hits from 2 hexes away.'),
  rollAtRange3: Range(1, 20, 'The least roll of a d20 that hits from 3 hexes away, if range is 3.'),
  missedTurns: Range(0, 5, "How many of its seat's turns a piece misses when it is hit."),
  piecesPerSeat: Range(1, maxPiecesPerSeat, 'Pieces for each seat.'),
  capturesToWin: Range(1, 10, 'The first seat with this many captures wins.'),
  roundLimit: Range(1, 500, 'Turns for each seat, not counting extra turns, before the match is stopped.'),
  barrierPercent: Range(0, 20, 'The most of the board that barriers cover.'),
  noMoveAfterThrow: Switch('A piece that throws may not move again in that turn.'),
  inventory: Choice(
    ['unlimited', 'counted', 'cards'],
    "Whether a throw is free, spends one of its seat's snowballs, or spends a secret snowball card.",
  ),
  refill: Choice(
    ['both', 'make', 'pile'],
    "With an inventory: whether snowballs are made by giving up a piece's movement, gathered at a central pile, or both.",
  ),
  maxSnowballs: Range(1, 6, 'With an inventory: the snowballs that a seat starts with, and can hold.'),
  snowballsMade: Range(1, 6, 'With an inventory: the snowballs that one make action gives.'),
  consequenceCards: Switch('A piece that is hit draws a consequence card.'),
});
export type Settings = Static<typeof Settings>;
