import type { GameInfo } from '../../protocol/api.ts';
import { parseClock, parseSettings } from '../../protocol/options.ts';
import type { Wish } from './seat.ts';

/** What the lobby's fields hold. It outlasts a change of game, so any of it may not fit the one chosen. */
export interface Form {
  game: string;
  name: string;
  /** -1 for any. */
  seat: number;
  seats: number;
  opponents: string[];
  room: string;
  password: string;
  clock: string;
  preset: string;
  settings: string;
}

/** In place of a house bot's name: whoever joins the room. */
export const inRoom = '';

export const clocks = [
  ['off', 'None'],
  ['600+5', '10 minutes, and 5 seconds a turn'],
  ['180+2', '3 minutes, and 2 seconds a turn'],
] as const;

const storageKey = 'matchyard-lobby';

const blank: Form = {
  game: '',
  name: 'Guest',
  seat: -1,
  seats: 0,
  opponents: [],
  // People who keep the default are waiting for their own bots, and must not meet each other.
  room: `table-${Math.random().toString(36).slice(2, 6)}`,
  password: '',
  clock: 'off',
  preset: '',
  settings: '',
};

/** The form as it was last sent, with any `?game=` and `?room=` of the address. */
export function keptForm(): Form {
  let form = blank;
  try {
    form = { ...blank, ...JSON.parse(localStorage.getItem(storageKey) ?? '{}') };
  } catch {}
  const query = new URLSearchParams(location.search);
  const [game, room] = [query.get('game'), query.get('room')];
  if (game !== null && game !== form.game) form = { ...form, game, preset: '', settings: '' };
  return room === null ? form : { ...form, room, seat: -1, opponents: [inRoom] };
}

export function keepForm(form: Form): void {
  try {
    localStorage.setItem(storageKey, JSON.stringify({ ...form, password: '' }));
  } catch {}
}

/** One for each other seat. */
export function opponentsOf({ seats, opponents }: Form, game: GameInfo): string[] {
  const length = Math.min(Math.max(seats, game.seats.min), game.seats.max) - 1;
  const usual = game.houseBots.includes('starter') ? 'starter' : 'random';
  return Array.from({ length }, (_, index) => {
    const name = opponents[index];
    return name !== undefined && (name === inRoom || game.houseBots.includes(name)) ? name : usual;
  });
}

/** Throws on settings that are not `key=value`. */
export function wishOf(form: Form, game: GameInfo): Wish {
  const opponents = opponentsOf(form, game);
  const pairs = form.settings
    .replace(/\s*=\s*/g, '=')
    .split(/,?\s+|,(?=\w+=)/)
    .filter(Boolean);
  return {
    game: game.id,
    name: form.name.trim() || blank.name,
    seats: opponents.length + 1,
    ...(form.seat >= 0 && form.seat <= opponents.length && { seat: form.seat }),
    opponents: opponents.filter((name) => name !== inRoom),
    clock: parseClock(form.clock),
    settings: { ...(form.preset && { preset: form.preset }), ...parseSettings(pairs) },
    ...(opponents.includes(inRoom) && { room: form.room.trim(), password: form.password }),
  };
}
