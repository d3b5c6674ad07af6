import { type Chance, fastChance } from '../kit/chance.ts';
import type { Seat } from '../kit/game.ts';
import { recount } from './bases.ts';
import { setTerrain, terrains, type Unit } from './contents.ts';
import type { Event } from './event-schema.ts';
import { winter } from './rules.ts';
import type { Action, Fire, Flag, Pile, Radio, Survivor, Tile, Wall, Zombie } from './schema.ts';
import { defaults } from './settings.ts';
import type { Settings } from './settings-schema.ts';
import { emptyMatch } from './setup.ts';
import { fullHealth, newSurvivor, type State } from './state.ts';
import { readingOrder } from './tiles.ts';

type Placed<T> = (Tile & Partial<T>)[];

/** What stands on a map of bare snow. Blue's ids count from 1, Orange's from 21 and the zombies' from 41. */
export interface Plan {
  blue?: Placed<Survivor>;
  orange?: Placed<Survivor>;
  zombies?: Placed<Zombie>;
  walls?: Placed<Wall>;
  piles?: Placed<Pile>;
  radios?: Placed<Radio>;
  fires?: Placed<Fire>;
  flags?: Placed<Flag>;
  floor?: Tile[];
  turn?: number;
  settings?: Partial<Settings>;
}

function filled<T extends Tile>(things: Placed<T> | undefined, usual: Omit<T, keyof Tile>): T[] {
  return (things ?? []).map((thing) => structuredClone({ ...usual, ...thing }) as T).sort((a, b) => readingOrder(a, b));
}

function arrange(plan: Plan): State {
  const { blue = [{ x: 5, y: 5 }], orange = [{ x: 39, y: 19 }], zombies = [], floor = [], turn = 1 } = plan;
  const settings = { ...defaults, ...plan.settings };
  const state: State = {
    ...emptyMatch(settings),
    turn,
    toAct: (turn + 1) % 2,
    walls: filled<Wall>(plan.walls, { health: 10 }),
    piles: filled<Pile>(plan.piles, { food: 0, junk: 0, gear: [] }),
    radios: filled<Radio>(plan.radios, { readyOn: 1 }),
    fires: filled<Fire>(plan.fires, { lastTurn: 100 }),
    flags: filled<Flag>(plan.flags, { seat: 0, planted: true }).sort((a, b) => a.seat - b.seat),
    survivors: [blue, orange].flatMap((team, seat) =>
      team.map((given, index) => ({
        ...newSurvivor(1 + 20 * seat + index, seat, given, settings),
        ...structuredClone(given),
      })),
    ),
    zombies: zombies.map((given, index) => ({
      id: 41 + index,
      health: fullHealth,
      gear: [],
      ...structuredClone(given),
    })),
    nextId: settings.fogOfWar ? null : 100,
  };
  state.founded = [0, 1].map((seat) => state.flags.some((flag) => flag.seat === seat));
  for (const tile of floor) setTerrain(state, tile, terrains.floor);
  recount(state);
  return state;
}

/** A position for tests to act on, always as the seat whose turn it is. */
export class Position {
  readonly state: State;
  /** Every event so far, with the seats that were told of it. */
  readonly log: { event: Event; to?: Seat[] }[] = [];
  readonly #chance: Chance;

  constructor(plan: Plan = {}, seed: string | number = 0) {
    this.state = arrange(plan);
    this.#chance = fastChance(seed);
  }

  unit(id: number): Unit | undefined {
    return [...this.state.survivors, ...this.state.zombies].find((unit) => unit.id === id);
  }

  refusal(action: Action): string | undefined {
    return winter.check(this.state, this.state.toAct ?? 0, action);
  }

  /** Gives the events of these actions, and throws if one is refused. */
  act(...actions: Action[]): Event[] {
    const from = this.log.length;
    for (const action of actions) {
      const refusal = this.refusal(action);
      if (refusal) throw new Error(refusal);
      winter.apply(this.state, this.state.toAct ?? 0, action, this.#chance, (event, to) =>
        this.log.push({ event, to }),
      );
    }
    return this.log.slice(from).map(({ event }) => event);
  }

  endTurns(count = 1): Event[] {
    return this.act(...Array.from({ length: count }, (): Action => ({ type: 'end' })));
  }

  /** The events that one seat has been told of. */
  heardBy(seat: Seat): Event[] {
    return this.log.filter(({ to }) => to?.includes(seat) ?? true).map(({ event }) => event);
  }
}

// Actions of the survivor with id 1, or of another.

export const move = (x: number, y: number, unit = 1): Action => ({ type: 'move', unit, to: { x, y } });

export const attack = (
  x: number,
  y: number,
  weapon?: Extract<Action, { type: 'attack' }>['weapon'],
  unit = 1,
): Action => ({
  type: 'attack',
  unit,
  at: { x, y },
  ...(weapon && { weapon }),
});

export const use = (item: Extract<Action, { type: 'use' }>['item'], at?: Tile): Action => ({
  type: 'use',
  unit: 1,
  item,
  ...(at && { at }),
});

export const pickUp = (item: Extract<Action, { type: 'pickUp' }>['item'], count?: number): Action => ({
  type: 'pickUp',
  unit: 1,
  item,
  ...(count && { count }),
});

export const drop = (item: Extract<Action, { type: 'drop' }>['item'], count?: number): Action => ({
  type: 'drop',
  unit: 1,
  item,
  ...(count && { count }),
});

export const barricade = (x: number, y: number): Action => ({ type: 'barricade', unit: 1, at: { x, y } });
