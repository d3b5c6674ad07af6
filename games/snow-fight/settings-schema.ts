import { type Static, type TBoolean, type TInteger, type TUnsafe, Type } from '@sinclair/typebox';
import { Choice } from '../../protocol/values.ts';
import { defaults } from './settings.ts';

export const maxPiecesPerSeat = 4;

function whole(name: string, minimum: number, maximum: number, description: string): TInteger {
  return Type.Integer({ default: defaultOf(name), minimum, maximum, description });
}

function flag(name: string, description: string): TBoolean {
  return Type.Boolean({ default: defaultOf(name), description });
}

function oneOf<const T extends string>(name: string, values: readonly T[], description: string): TUnsafe<T> {
  return { ...Choice(values, description), default: defaultOf(name) };
}

function defaultOf(name: string): unknown {
  return Reflect.get(defaults, name);
}

export const Settings = Type.Object({
  preset: oneOf('preset', ['playtest2', 'playtest1', 'v01'], 'A bundle of values, which any other setting overrides.'),
  movement: oneOf(
    'movement',
    ['each', 'shared'],
    "Whether each piece has stepsPerTurn, or a seat's pieces share them.",
  ),
  throwing: oneOf(
    'throwing',
    ['each', 'shared'],
    "Whether each piece has throwsPerTurn, or a seat's pieces share them.",
  ),
  range: whole('range', 1, 3, 'How many hexes a snowball flies.'),
  flagReach: oneOf(
    'flagReach',
    ['adjacent', 'enter'],
    'Whether a piece takes a flag or scores from the next hex, or must enter the hex. Only enter opens homes to pieces.',
  ),
  ownFlag: oneOf('ownFlag', ['carry', 'touch'], 'Whether your dropped flag must be carried home, or goes at a touch.'),
  stepsPerTurn: whole('stepsPerTurn', 1, 6, 'Steps in a turn.'),
  throwsPerTurn: whole('throwsPerTurn', 1, 3, 'Throws in a turn.'),
  rollAtRange1: whole('rollAtRange1', 1, 20, 'The least roll of a d20 that hits from 1 hex away.'),
  rollAtRange2: whole('rollAtRange2', 1, 20, 'The least roll of a d20 that hits from 2 hexes away.'),
  rollAtRange3: whole('rollAtRange3', 1, 20, 'The least roll of a d20 that hits from 3 hexes away, if range is 3.'),
  missedTurns: whole('missedTurns', 0, 5, "How many of its seat's turns a piece misses when it is hit."),
  piecesPerSeat: whole('piecesPerSeat', 1, maxPiecesPerSeat, 'Pieces for each seat.'),
  capturesToWin: whole('capturesToWin', 1, 10, 'The first seat with this many captures wins.'),
  roundLimit: whole(
    'roundLimit',
    1,
    500,
    'Turns for each seat, not counting extra turns, before the match is stopped.',
  ),
  barrierPercent: whole('barrierPercent', 0, 20, 'The most of the board that barriers cover.'),
  noMoveAfterThrow: flag('noMoveAfterThrow', 'A piece that throws may not move again in that turn.'),
  inventory: oneOf(
    'inventory',
    ['unlimited', 'counted', 'cards'],
    "Whether a throw is free, spends one of its seat's snowballs, or spends a secret snowball card.",
  ),
  refill: oneOf(
    'refill',
    ['both', 'make', 'pile'],
    "With an inventory: whether snowballs are made by giving up a piece's movement, gathered at a central pile, or both.",
  ),
  maxSnowballs: whole('maxSnowballs', 1, 6, 'With an inventory: the snowballs that a seat starts with, and can hold.'),
  snowballsMade: whole('snowballsMade', 1, 6, 'With an inventory: the snowballs that one make action gives.'),
  consequenceCards: flag('consequenceCards', 'A piece that is hit draws a consequence card.'),
});
export type Settings = Static<typeof Settings>;
