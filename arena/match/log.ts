import type { Game } from '../../games/kit/game.ts';
import type { Frame, Gamelog, Seeds, Summary } from '../../protocol/gamelog.ts';
import type { Clock, Player, Settings } from '../../protocol/values.ts';
import { newId } from './ids.ts';

/** All that is settled before a match starts. */
export interface MatchPlan {
  game: Game;
  settings: Settings;
  clock: Clock;
  players: Player[];
  seeds: Seeds;
  /** Its place in a tournament's schedule. */
  slot?: { tournament: string; number: number };
}

export interface Opening {
  summary: Summary;
  seeds: Gamelog['seeds'];
  firstView: unknown;
  /** By seat. */
  tickets: string[];
  slot?: number;
}

/** Where a referee writes its match. */
export interface MatchLog {
  open(opening: Opening): void;
  add(frame: Frame): void;
  /** Returns only once the whole match is committed, and throws if it cannot be. */
  close(summary: Summary, faultStack?: string): void;
}

export function startingSummary({ game, settings, clock, players, slot }: MatchPlan): Summary {
  return {
    id: newId(),
    game: game.id,
    gameVersion: game.version,
    status: 'running',
    players,
    result: null,
    forfeits: [],
    fault: null,
    turns: 0,
    settings,
    clock,
    tournament: slot?.tournament ?? null,
    startedAt: new Date().toISOString(),
    durationMs: null,
  };
}
