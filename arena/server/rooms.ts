import type { Game } from '../../games/kit/game.ts';
import { matchSeeds } from '../../games/kit/seeds.ts';
import type { Limits } from '../../protocol/limits.ts';
import type { Extras, JoinMessage } from '../../protocol/messages.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { quote } from '../../protocol/text.ts';
import type { Clock } from '../../protocol/values.ts';
import { namesMcts } from '../../sdk/bots/mcts.ts';
import { newSeeds } from '../match/ids.ts';
import type { Guest, LiveMatches, Occupant } from './live-matches.ts';
import { type RoomOptions, roomOptionsOf } from './room-options.ts';
import { sameSecret } from './secrets.ts';

/** Where bots that name no room meet. Each game has its own rooms. */
const lobby = 'lobby';

interface Room extends RoomOptions {
  key: string;
  name: string;
  guests: Map<Guest, Pick<JoinMessage, 'name' | 'seat'> & Extras>;
}

export interface RoomsOptions {
  games: readonly Game[];
  /** For rooms whose first bot asks for none. */
  clock: Clock;
  limits: Pick<Limits, 'waitingRooms' | 'liveMatches' | 'searchingSeats'>;
}

function checkEntry(room: Room, join: JoinMessage): void {
  if (room.password !== '' && !sameSecret(room.password, join.password ?? '')) {
    throw new Refusal(`room ${quote(room.name)} needs its password`, 'wrong-password');
  }
  if (room.password === '' && join.password) {
    throw new Refusal(`room ${quote(room.name)} was opened without a password; choose another room`, 'wrong-password');
  }
  if (join.seed !== undefined && room.opponents.length + 1 < room.seats) {
    throw new Refusal('join.seed is allowed only when every other seat is a house bot');
  }
  if (join.seat === undefined) return;
  if (join.seat >= room.seats) throw new Refusal(`join.seat must be from 0 to ${room.seats - 1}`);
  if ([...room.guests.values()].some(({ seat }) => seat === join.seat)) {
    throw new Refusal(`seat ${join.seat} of room ${quote(room.name)} is taken`, 'seat-taken');
  }
}

/** Those who asked for a seat get it. The rest fill up in order of arrival, house bots last. */
function seating({ guests, opponents, seats }: Room): (Occupant & { name: string })[] {
  const arrivals = [...guests].map(([guest, join]) => ({ guest, extras: join, name: join.name, seat: join.seat }));
  const anywhere = [...arrivals.filter(({ seat }) => seat === undefined), ...opponents];
  const seated: (Occupant & { name: string })[] = [];
  for (let seat = 0; seat < seats; seat++) {
    const occupant = arrivals.find((arrival) => arrival.seat === seat) ?? anywhere.shift();
    if (occupant) seated.push(occupant);
  }
  return seated;
}

/** Where bots wait for a match to fill. A room closes when its match starts, and its name is free again. */
export class Rooms {
  readonly #matches: LiveMatches;
  readonly #options: RoomsOptions;
  readonly #waiting = new Map<string, Room>();
  readonly #roomOf = new Map<Guest, Room>();

  constructor(matches: LiveMatches, options: RoomsOptions) {
    this.#matches = matches;
    this.#options = options;
  }

  holds(guest: Guest): boolean {
    return this.#roomOf.has(guest);
  }

  join(guest: Guest, join: JoinMessage): void {
    const room = this.#roomFor(join);
    checkEntry(room, join);
    this.#matches.storeWatch.check();
    const { limits } = this.#options;
    const fills = room.guests.size + room.opponents.length + 1 === room.seats;
    if (fills && this.#matches.count >= limits.liveMatches) {
      throw new Refusal(`the server is running its limit of ${limits.liveMatches} matches; try again soon`, 'full');
    }
    const searchers = room.opponents.filter(({ house }) => namesMcts(house)).length;
    if (fills && searchers > 0 && this.#matches.searching + searchers > limits.searchingSeats) {
      throw new Refusal(`mcts has its limit of ${limits.searchingSeats} seats on this server; try again soon`, 'full');
    }
    if (!fills && room.guests.size === 0 && this.#waiting.size >= limits.waitingRooms) {
      throw new Refusal(`the server has its limit of ${limits.waitingRooms} waiting rooms; try again soon`, 'full');
    }
    // The fields that we ignore may take megabytes, so a guest that waits does not keep them.
    const { name, seat, legal, patches, updates } = join;
    room.guests.set(guest, { name, seat, legal, patches, updates });
    if (fills) this.#start(room);
    else {
      this.#waiting.set(room.key, room);
      this.#roomOf.set(guest, room);
      this.#announce(room);
    }
  }

  leave(guest: Guest): void {
    const room = this.#roomOf.get(guest);
    if (!room) return;
    this.#roomOf.delete(guest);
    room.guests.delete(guest);
    if (room.guests.size === 0) this.#waiting.delete(room.key);
    this.#announce(room);
  }

  #roomFor(join: JoinMessage): Room {
    const options = roomOptionsOf(join, this.#options.games, this.#options.clock);
    const name = join.room ?? lobby;
    const key = `${options.game.id}/${name}`;
    const fresh: Room = Object.assign(options, { key, name, guests: new Map() });
    if (name === lobby && options.opponents.length + 1 === options.seats) return fresh;
    if (name === lobby && options.password !== '') throw new Refusal('join.password needs a join.room of your own');
    return this.#waiting.get(key) ?? fresh;
  }

  #announce({ name: room, guests, opponents, seats }: Room): void {
    for (const guest of guests.keys())
      guest.send({ type: 'waiting', room, seated: guests.size + opponents.length, seats });
  }

  #start(room: Room): void {
    if (this.#waiting.get(room.key) === room) this.#waiting.delete(room.key);
    for (const guest of room.guests.keys()) this.#roomOf.delete(guest);
    const { game, settings, clock, seats, seed } = room;
    const occupants = seating(room);
    const players = occupants.map(({ name }) => ({ name }));
    const seeds = seed === undefined ? newSeeds(seats) : matchSeeds(seed, seats);
    this.#matches.start({ game, settings, clock, players, seeds }, occupants);
  }
}
