import { type Static, type TArray, type TSchema, type TUnion, Type } from '@sinclair/typebox';
import { Choice, Nullable } from '../../protocol/values.ts';
import { Count, Tagged } from '../kit/schemas.ts';
import { gearNames, usableNames, weaponNames } from './gear.ts';
import { SettingValues } from './settings-schema.ts';
import { height, width } from './tiles.ts';

function BySeat<T extends TSchema>(schema: T, description: string): TArray<TUnion<[T, ReturnType<typeof Type.Null>]>> {
  return Type.Array(Nullable(schema), {
    minItems: 2,
    maxItems: 2,
    description: `By seat: ${description} In fog of war, null for any seat but your own.`,
  });
}

const place = {
  x: Type.Integer({ minimum: 0, maximum: width - 1, description: 'The column, from the left.' }),
  y: Type.Integer({ minimum: 0, maximum: height - 1, description: 'The row, from the top.' }),
};

export const Tile = Type.Object(place);
export type Tile = Static<typeof Tile>;

export function TileOf(description: string): typeof Tile {
  return Type.Object(place, { description });
}

export const Seat = Type.Integer({ minimum: 0, maximum: 1, description: '0 is Blue and 1 is Orange.' });
export const GearList = Type.Array(Choice(gearNames), { description: 'One entry a piece, in alphabetical order.' });
export const Item = Choice(['food', 'junk', 'flag', ...gearNames], 'Food, junk, your flag or a piece of gear.');
export type Item = Static<typeof Item>;

const id = Count('Never changes, not even when a survivor rises as a zombie. No two units share one.', 1);
const health = Type.Integer({ minimum: 1, maximum: 10, description: 'It dies at 0.' });

export const Survivor = Type.Object({
  id,
  seat: Seat,
  ...place,
  health,
  endurance: Type.Number({ minimum: 0, maximum: 100, description: 'What moves and attacks spend. May end in .5.' }),
  noise: Type.Number({ minimum: 0, description: "Made since its seat's turn last began. May end in .5." }),
  food: Count('The food that it carries.'),
  junk: Count('The junk that it carries.'),
  gear: GearList,
  hasFlag: Type.Boolean({ description: "Whether it carries its seat's flag." }),
  movesLeft: Count('Tiles that it may still move this turn.'),
  actionsLeft: Count('Attacks, barricades, uses and radio calls that it may still make this turn.'),
  transfersLeft: Count('Pick-ups and drops that it may still make this turn.'),
  acted: Type.Boolean({ description: "Whether it has done anything since its seat's turn last began." }),
});
export type Survivor = Static<typeof Survivor>;

export const Zombie = Type.Object({ id, ...place, health, gear: GearList });
export type Zombie = Static<typeof Zombie>;

export const Wall = Type.Object({ ...place, health: Count('It falls at 0.', 1) });
export type Wall = Static<typeof Wall>;

export const Pile = Type.Object({ ...place, food: Count('Food here.'), junk: Count('Junk here.'), gear: GearList });
export type Pile = Static<typeof Pile>;

export const Radio = Type.Object({ ...place, readyOn: Count('The first turn on which it works.', 1) });
export type Radio = Static<typeof Radio>;

export const Fire = Type.Object({ ...place, lastTurn: Count('It goes out after the zombies of this turn.', 1) });
export type Fire = Static<typeof Fire>;

export const Flag = Type.Object({
  seat: Seat,
  ...place,
  planted: Type.Boolean({ description: 'true: the 3 x 3 around it is a base. false: it fell when its carrier died.' }),
});
export type Flag = Static<typeof Flag>;

export const Ending = Type.Object({
  winner: Seat,
  by: Choice(['food', 'extermination', 'round-limit', 'forfeit'], 'What ended the match.'),
  tiebreak: Nullable(
    Choice(['food', 'survivors', 'coin']),
    'What chose the winner at the round limit, or when both seats won at once. Otherwise null.',
  ),
});
export type Ending = Static<typeof Ending>;

export const View = Type.Object(
  {
    turn: Count("Blue's turns are odd, and Orange's even.", 1),
    toAct: Nullable(Seat, 'null once the match is over.'),
    terrain: Type.Array(Type.String({ pattern: `^[._?]{${width}}$` }), {
      minItems: height,
      maxItems: height,
      description: 'terrain[y][x] is "." for snow, "_" for a building\'s floor, or "?" in the fog.',
    }),
    walls: Type.Array(Wall, { description: 'Nothing else is ever on the tile of a wall.' }),
    piles: Type.Array(Pile, { description: 'What lies on the ground. A pile is never empty.' }),
    radios: Type.Array(Radio, { description: 'They never move, and block nothing.' }),
    fires: Type.Array(Fire, { description: 'The tiles that burn.' }),
    flags: Type.Array(Flag, { description: 'The flags that nobody carries, by seat. You always see your own.' }),
    survivors: Type.Array(Survivor, { description: 'Of both seats, by id.' }),
    zombies: Type.Array(Zombie, { description: 'By id.' }),
    food: BySeat(Type.Integer({ minimum: 0 }), 'the food in its base, which is its score.'),
    foodNeeded: BySeat(Type.Integer({ minimum: 1 }), 'the food that it needs to win.'),
    founded: BySeat(Type.Boolean(), 'whether it has ever planted its flag.'),
    nextId: Nullable(Type.Integer({ minimum: 1 }), 'The id of the next recruit. null in fog, where ids are random.'),
    ending: Nullable(Ending, 'null until the match is over.'),
    settings: SettingValues,
  },
  { description: 'Walls, piles, radios and fires are listed by y, then x. In fog, lists hold only what is in sight.' },
);
export type View = Static<typeof View>;

const unit = Count('The id of one of your survivors.');

export const Action = Type.Union([
  Tagged('move', 'Step one tile.', { unit, to: TileOf('A free neighbouring tile.') }),
  Tagged('attack', 'Attack a zombie, an enemy or a wall.', {
    unit,
    at: TileOf("The target's tile. For a shotgun, the neighbouring tile that it points at."),
    weapon: Type.Optional(Choice(weaponNames, 'Leave it out for bare hands.')),
  }),
  Tagged('pickUp', "Take something from the survivor's own tile.", {
    unit,
    item: Choice(['all', 'food', 'junk', 'flag', ...gearNames], '"all" takes all that fits, but never a flag.'),
    count: Type.Optional(Count('For food or junk: how much to take. Leave it out for as much as fits.', 1)),
  }),
  Tagged('drop', "Put something on the survivor's own tile. Dropping the flag founds a base.", {
    unit,
    item: Item,
    count: Type.Optional(Count('For food or junk: how much to drop. Leave it out for all of it.', 1)),
  }),
  Tagged('barricade', 'Turn 5 junk into 5 health of wall.', {
    unit,
    at: TileOf('A neighbouring tile that is bare, or has a wall.'),
  }),
  Tagged('use', 'Use a piece of gear.', {
    unit,
    item: Choice(usableNames, 'A piece of gear that the survivor carries.'),
    at: Type.Optional(TileOf('The target of a first aid kit, molotov or grenade. Other gear takes none.')),
  }),
  Tagged('radio', "Call a recruit to your flag, with the radio on the survivor's own tile.", { unit }),
  Tagged('end', 'End your turn. The zombies act next.', {}),
]);
export type Action = Static<typeof Action>;

/** An action of one survivor: any but `end`. */
export type Order = Exclude<Action, { type: 'end' }>;
