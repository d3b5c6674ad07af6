import { createHash } from 'node:crypto';
import type { Result } from '../../protocol/values.ts';

/** What one bot did and was told in one match, to be held against the gamelog. */
export interface Testimony {
  match: string;
  seat: number;
  /** The actions that it chose, in order, and those that the arena said were applied. See `moveOf`. */
  chosen: string[];
  acknowledged: string[];
  /** From a bot on the SDK, which promises each event once: how many it was given, and their `digestOf`. */
  events?: { count: number; digest: string };
  /** From `end`, if that came. null is an aborted match. */
  result?: Result | null;
  /** Whether a later server process than the one that began the match applied one of its actions. */
  resumed?: boolean;
}

export function moveOf(turn: number, action: unknown): string {
  return `${turn} ${JSON.stringify(action)}`;
}

export function digestOf(events: readonly unknown[]): string {
  return createHash('sha1').update(JSON.stringify(events)).digest('hex');
}

/** What the remote bots share. */
export interface Venue {
  port: number;
  /** A way to the same server, which keeps cutting its connections. */
  flakyPort: number;
  /** Counts the server's processes. */
  life(): number;
  /** Takes a testimony as soon as the match starts. The bot goes on adding to it. */
  swear(testimony: Testimony): void;
}
