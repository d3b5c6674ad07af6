import type { Game } from '../../games/kit/game.ts';
import type { Frame, Gamelog, Seeds, Summary } from '../../protocol/gamelog.ts';
import type { Clock, Player, Settings } from '../../protocol/values.ts';
import type { Checkpoint } from './checkpoint.ts';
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

/** The part of a log that lets bots hear only of what is stored, so that their match can outlive this process. */
export interface WriteAhead {
  save(checkpoint: Checkpoint): void;
  /** Calls back, in order, once all that has been written is committed. That may be at once. */
  whenStored(then: () => void): void;
  /** Commits now what would be committed in a moment. If it cannot be, the callbacks go on waiting. */
  flush(): void;
  /** Forgets the callbacks that wait. */
  cancel(): void;
}

/** Where a referee writes its match. */
export interface MatchLog {
  open(opening: Opening): void;
  add(frame: Frame): void;
  /**
   * Returns only once the whole match is committed, and throws if it cannot be. With `ahead` it is a write like any
   * other, and another `close` replaces it for as long as it is not committed.
   */
  close(summary: Summary, faultStack?: string): void;
  readonly ahead?: WriteAhead;
}

/** All that was stored of a match whose referee is gone. */
export interface Remains {
  log: Gamelog;
  checkpoints: Checkpoint[];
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
