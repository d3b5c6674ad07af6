/** Sets up positions for the tests of this game. */
import { type Chance, fastChance } from '../kit/chance.ts';
import type { Seat, Viewer } from '../kit/game.ts';
import type { Event } from './event-schema.ts';
import { type PieceId, pieceById, seatOf } from './pieces.ts';
import { kingOfTheHill } from './rules.ts';
import type { Action, Direction, Piece, Sector, Settings, View } from './schema.ts';
import { presets } from './settings.ts';
import { type State, setup } from './state.ts';

/** Ring, index, and fuel if it is not a full tank. */
export type Places = Partial<Record<PieceId, [number, number, number?]>>;

export const at = (ring: number, index: number): Sector => ({ ring, index });
export const end: Action = { type: 'end' };
export const move = (piece: PieceId, direction: Direction): Action => ({ type: 'move', piece, direction });
export const shoot = (piece: PieceId, target: PieceId, boost = false): Action => ({
  type: 'shoot',
  piece,
  target,
  boost,
});
export const collide = (piece: PieceId, target: PieceId, boost = false): Action => ({
  type: 'collide',
  piece,
  target,
  boost,
});
export const guard = (piece: PieceId, target: PieceId): Action => ({ type: 'guard', piece, target });
export const intercept = (piece: PieceId): Action => ({ type: 'intercept', piece });

export class Stage {
  readonly state: State;
  readonly events: Event[] = [];
  chance: Chance = fastChance('stage');

  /** Only the escorts in `places` are on the board. An asset that is not in it stands on its marker. */
  constructor(places: Places, settings: Partial<Settings> = {}, turn = 1) {
    this.state = { ...setup({ ...presets[settings.preset ?? 'amended'], ...settings }), turn };
    this.state.pieces = this.state.pieces.filter(({ id, kind }) => kind === 'asset' || id in places);
    for (const craft of this.state.pieces) {
      const [ring, index, fuel = craft.fuel] = places[craft.id] ?? [craft.sector.ring, craft.sector.index];
      Object.assign(craft, { sector: at(ring, index), fuel });
    }
  }

  /** Fixes the next rolls, and makes any further roll an error. */
  rolling(...rolls: number[]): this {
    const int = (): number => {
      const roll = rolls.shift();
      if (roll === undefined) throw new Error('there were more rolls than the test expected');
      return roll - 1;
    };
    this.chance = { ...this.chance, int };
    return this;
  }

  /** Throws if an action is refused. */
  act(seat: Seat, ...actions: Action[]): this {
    for (const action of actions) {
      const refusal = this.refusal(action, seat);
      if (refusal) throw new Error(refusal);
      kingOfTheHill.apply(this.state, seat, action, this.chance, (event) => this.events.push(event));
    }
    return this;
  }

  /** Plays one whole turn, in which each order comes from its piece's seat. */
  play(...orders: Action[]): this {
    const { toAct } = this.view();
    for (const order of orders) this.act('piece' in order ? seatOf(order.piece) : 0, order);
    for (const seat of toAct) if (!this.state.ending) this.act(seat, end);
    return this;
  }

  /** Plays this many turns without an order. */
  wait(turns: number): this {
    for (let turn = 0; turn < turns; turn++) this.play();
    return this;
  }

  refusal(action: Action, seat: Seat = 'piece' in action ? seatOf(action.piece) : 0): string | undefined {
    return kingOfTheHill.check(this.state, seat, action);
  }

  view(who: Viewer = 'referee'): View {
    return kingOfTheHill.view(this.state, who);
  }

  piece(id: PieceId): Piece | undefined {
    return pieceById(this.view(), id);
  }

  get ids(): PieceId[] {
    return this.state.pieces.map(({ id }) => id);
  }

  seen(type: Event['type']): Event[] {
    return this.events.filter((event) => event.type === type);
  }
}

/** A position at the start of the first engage phase, which under alternating turns is Blue's. */
export function engaging(places: Places, settings: Partial<Settings> = {}): Stage {
  return new Stage(places, settings, 2);
}
