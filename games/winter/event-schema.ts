import { type Static, Type } from '@sinclair/typebox';
import { Choice, Nullable } from '../../protocol/values.ts';
import { Count, Tagged } from '../kit/schemas.ts';
import { usableNames, weaponNames } from './gear.ts';
import { GearList, Item, Seat, Tile, TileOf } from './schema.ts';

const unit = Count("The unit's id.", 1);
const survivor = { unit, seat: Seat };
const anyUnit = { unit, seat: Nullable(Seat, 'null for a zombie.') };
const from = TileOf('Where the unit stands.');
const at = TileOf('Where it happens.');
const health = Count('The health that it has now.');

export const Event = Type.Union(
  [
    Tagged('move', 'A survivor or a zombie steps one tile.', {
      ...anyUnit,
      from: TileOf('The tile that it leaves.'),
      to: TileOf('The tile that it enters.'),
    }),
    Tagged('attack', 'A survivor or a zombie attacks. What comes of it follows, as `hurt`, `wallHit` or `fail`.', {
      ...anyUnit,
      from,
      at: TileOf('The tile aimed at.'),
      weapon: Nullable(Choice(weaponNames), 'null for bare hands, or a bite.'),
    }),
    Tagged('hurt', 'A unit takes damage. It does not say from whom.', {
      ...anyUnit,
      at,
      cause: Choice(['blow', 'shot', 'zombie', 'fire', 'blast'], 'A blow is from hands or a machete.'),
      damage: Count('The damage dealt, which may be more than the health that it had.', 1),
      health,
    }),
    Tagged('death', 'A unit dies.', {
      ...anyUnit,
      at,
      rises: Type.Boolean({ description: 'Whether it is now a zombie, with the same id and its gear.' }),
      dropped: Type.Object(
        {
          food: Count('Food.'),
          junk: Count('Junk.'),
          gear: GearList,
          flag: Type.Boolean({ description: "Its seat's flag." }),
        },
        { description: 'What falls on the tile.' },
      ),
    }),
    Tagged('wallHit', 'A wall takes damage, and falls if its health is now 0.', {
      at,
      damage: Count('The damage dealt.', 1),
      health,
    }),
    Tagged('barricade', 'A survivor builds a wall, or adds to one.', { ...survivor, from, at, health }),
    Tagged('pickUp', 'A survivor picks up one thing.', {
      ...survivor,
      at,
      item: Item,
      count: Count('How much leaves the tile.', 1),
      junkGained: Count('The junk that a metal detector adds to that.'),
    }),
    Tagged('drop', 'A survivor drops one thing. A dropped flag is planted.', {
      ...survivor,
      at,
      item: Item,
      count: Count('How much lands on the tile.'),
      junkLost: Count('The junk that vanishes because of a metal detector.'),
    }),
    Tagged('fort', "A seat's first base is on snow: the 3 x 3 becomes floor, and walls of 50 health go up.", {
      seat: Seat,
      at: TileOf("The flag's tile."),
      walls: Type.Array(Tile, { description: 'The new walls.' }),
    }),
    Tagged('use', 'A survivor uses a piece of gear. What comes of it follows.', {
      ...survivor,
      from,
      item: Choice(usableNames, 'The gear.'),
      at: TileOf("The target, or the survivor's own tile."),
    }),
    Tagged('heal', 'A first aid kit heals a unit.', { ...anyUnit, at, amount: Count('The health gained.', 1), health }),
    Tagged('recover', 'A survivor gains endurance.', {
      ...survivor,
      at,
      by: Choice(['base', 'rest', 'drink'], 'It began its turn in its base, had been idle, or had an energy drink.'),
      endurance: Type.Number({ description: 'The endurance that it has now.' }),
    }),
    Tagged('fire', 'A tile catches fire.', { at, lastTurn: Count('The last turn on which it burns.', 1) }),
    Tagged('fireOut', 'A fire goes out.', { at }),
    Tagged('radio', 'A survivor calls for a recruit.', {
      ...survivor,
      at,
      readyOn: Count('The turn on which this radio works again.', 1),
    }),
    Tagged('recruit', 'A new survivor arrives.', { ...survivor, at }),
    Tagged('fail', "A legal action comes to nothing, and its cost is paid. In fog, only the survivor's seat is told.", {
      ...survivor,
      at: from,
      why: Choice(['hidden-wall', 'no-room'], 'A wall in the fog stopped the shot, or no tile is free for a recruit.'),
    }),
    Tagged('score', "The food in a seat's base changes. In fog, only that seat is told.", {
      seat: Seat,
      food: Count('The food there now.'),
      change: Type.Integer({ description: 'How much more that is than before. Negative for a loss.' }),
    }),
    Tagged('end', "A seat ends its turn. The zombies act, then the other seat's noise and allowances are reset.", {
      seat: Seat,
    }),
  ],
  {
    description:
      'Each happening is told once, and no event has a censored twin, so the log of the referee never repeats ' +
      'itself. Instead a cause (`attack`, `use`, `radio`) and its effects (`hurt`, `fire`, `recruit`) are separate ' +
      'events. In fog of war an event goes, whole, to each seat that sees every tile it tells of at that moment. ' +
      'So a survivor shot from the fog gets `hurt` but no `attack`, and a step into or out of sight shows only in ' +
      'the view. A spectator in fog gets only `end`.',
  },
);
export type Event = Static<typeof Event>;
