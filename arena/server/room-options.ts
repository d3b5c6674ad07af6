import { findGame } from '../../games/catalog.ts';
import type { Game } from '../../games/kit/game.ts';
import { resolveSettings } from '../../games/kit/settings.ts';
import type { JoinMessage } from '../../protocol/messages.ts';
import { Refusal, unknownName } from '../../protocol/refusal.ts';
import { plural } from '../../protocol/text.ts';
import type { Clock, Settings } from '../../protocol/values.ts';
import { houseBotNames, isHouseBot } from '../../sdk/bots/house.ts';

export interface RoomOptions {
  game: Game;
  seats: number;
  settings: Settings;
  clock: Clock;
  opponents: { name: string; house: string }[];
  password: string;
  seed: string | undefined;
}

function clockOf({ clock = {} }: JoinMessage, usual: Clock): Clock {
  const base = clock.bankMs === undefined ? usual : { bankMs: clock.bankMs, incrementMs: 0, turnMs: null };
  const turnMs = clock.turnMs === undefined ? base.turnMs : clock.turnMs;
  return { bankMs: base.bankMs, incrementMs: clock.incrementMs ?? base.incrementMs, turnMs };
}

/** The room that a `join` asks for. Refuses one that could not be played. */
export function roomOptionsOf(join: JoinMessage, games: readonly Game[], usualClock: Clock): RoomOptions {
  const game = findGame(join.game, games);
  const opponents = (join.opponents ?? []).map((name) => {
    if (isHouseBot(game.id, name)) return { name, house: name };
    throw new Refusal(unknownName('house bot', name, houseBotNames(game.id)), 'unknown-opponent');
  });
  const seats = join.seats ?? Math.max(game.seats.min, opponents.length + 1);
  if (opponents.length >= seats) {
    throw new Refusal(`join.opponents leaves you no seat in a match of ${plural(seats, 'seat')}`);
  }
  return {
    game,
    seats,
    settings: resolveSettings(game, join.settings ?? {}, seats),
    clock: clockOf(join, usualClock),
    opponents,
    password: join.password ?? '',
    seed: join.seed?.toString(),
  };
}
