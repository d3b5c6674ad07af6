import { type Static, Type } from '@sinclair/typebox';
import { Choice, Nullable } from '../../protocol/values.ts';
import { tileCount, tileNames } from './tiles.ts';

const Tile = Choice(tileNames);
const Seat = Type.Integer({ minimum: 0, maximum: 1, description: '0 is Blue and 1 is Orange.' });
const Level = Type.Integer({ minimum: -4, maximum: 4, description: '0 is empty, 1 to 4 Blue, -1 to -4 Orange.' });

export const Settings = Type.Object({
  eruptionsSeedEmptyTiles: Type.Boolean({
    default: true,
    description: 'An eruption starts volcanoes on the empty tiles beside it.',
  }),
});
export type Settings = Static<typeof Settings>;

export const Action = Type.Object(
  { tile: Tile },
  { description: 'Place a volcano on an empty tile, or raise your own by one level.' },
);
export type Action = Static<typeof Action>;

export const Ending = Type.Object({
  winner: Nullable(Seat, 'null in a draw.'),
  by: Choice(['connection', 'no-move', 'ply-limit', 'forfeit']),
  paths: Type.Array(Type.Array(Tile), { description: 'By seat: its chain from a tile to the opposite one, or [].' }),
});
export type Ending = Static<typeof Ending>;

export const View = Type.Object({
  board: Type.Array(Level, { minItems: tileCount, maxItems: tileCount, description: 'By tile index.' }),
  ply: Type.Integer({ minimum: 0, description: 'Plies played so far, growth included.' }),
  toAct: Nullable(Seat, 'null once the match is over.'),
  ending: Nullable(Ending, 'null until the match is over.'),
  settings: Type.Object({ eruptionsSeedEmptyTiles: Type.Boolean() }),
});
export type View = Static<typeof View>;

export const Event = Type.Union([
  Type.Object({ type: Type.Literal('place'), seat: Seat, tile: Tile }),
  Type.Object({ type: Type.Literal('raise'), seat: Seat, tile: Tile, level: Type.Integer({ minimum: 2, maximum: 4 }) }),
  Type.Object({ type: Type.Literal('growth') }),
  Type.Object({
    type: Type.Literal('eruption'),
    wave: Type.Integer({ minimum: 1, description: 'Counts from 1 within a ply.' }),
    tiles: Type.Array(Tile, { description: 'The volcanoes that erupt.' }),
    changes: Type.Array(Type.Object({ tile: Tile, from: Level, to: Level })),
  }),
  Type.Object({ type: Type.Literal('connection'), seat: Seat, path: Type.Array(Tile) }),
]);
export type Event = Static<typeof Event>;
