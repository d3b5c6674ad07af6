// The one source of the game's types, in TypeScript and in Python, and of the checks on what bots send.
import { Count, Range, type Static, Tagged, Type } from 'matchyard/kit';

const Tile = Count('Tiles count from 0, row by row.');

export const Settings = Type.Object({ size: { ...Range(3, 12, 'Tiles along each side.'), default: 6 } });
export const Action = Tagged('take', 'Take a tile, and score its points.', { tile: Tile });
export const Event = Tagged('took', 'A tile was taken.', {
  seat: Count('By whom.'),
  tile: Tile,
  points: Type.Integer(),
});
export const View = Type.Object({
  size: Count('Tiles along each side.'),
  points: Type.Array(Type.Integer(), { description: 'By tile.' }),
  taken: Type.Array(Type.Object({ seat: Count('By whom.'), tile: Tile }), { description: 'Oldest first.' }),
  scores: Type.Array(Type.Integer(), { description: 'By seat.' }),
  mover: Count('The seat to act.'),
  out: Type.Array(Type.Integer(), { description: 'Seats that have forfeited.' }),
});

export type Settings = Static<typeof Settings>;
export type Action = Static<typeof Action>;
export type Event = Static<typeof Event>;
export type View = Static<typeof View>;
