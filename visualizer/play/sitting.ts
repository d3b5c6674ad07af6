import type { ArenaMessage, EndMessage, StartMessage, TurnMessage, WaitingMessage } from '../../protocol/messages.ts';
import { applyPatch } from '../../protocol/patch.ts';

/** What one message showed the seat. */
export interface Moment {
  /** The turn in which its events happened. */
  during: number;
  /** The turn that was under way after them. */
  turn: number;
  view: unknown;
  events: readonly unknown[];
}

/** A `turn` that has not been answered. */
export interface Ask extends Pick<TurnMessage, 'id' | 'turn'> {
  legal: readonly unknown[];
  /** On the clock of `performance.now`; null without a limit. */
  dueAt: number | null;
}

/** All that a person's seat has been told. */
export interface Sitting {
  waiting?: WaitingMessage;
  start?: StartMessage;
  end?: EndMessage;
  moments: readonly Moment[];
  ask?: Ask;
  /** The arena's last complaint, until the next answer. */
  problem?: string;
  /** By the id of each `act` sent, how many moments came before it. */
  sentAfter: Readonly<Record<number, number>>;
}

export const unseated: Sitting = { moments: [], sentAfter: {} };

export function answered({ ask, problem: _, ...sitting }: Sitting): Sitting {
  return ask ? { ...sitting, sentAfter: { ...sitting.sentAfter, [ask.id]: sitting.moments.length } } : sitting;
}

export function hear(sitting: Sitting, message: ArenaMessage, now: number): Sitting {
  const last = sitting.moments.at(-1);
  switch (message.type) {
    case 'waiting':
      return { ...sitting, waiting: message };
    case 'start':
      return { ...sitting, start: message, ask: undefined };
    case 'error':
      return { ...sitting, problem: message.message };
    case 'end': {
      const turn = last?.turn ?? 0;
      const final = message.view === null ? [] : [{ during: turn, turn, view: message.view, events: message.events }];
      return { ...sitting, end: message, ask: undefined, problem: undefined, moments: [...sitting.moments, ...final] };
    }
    case 'turn':
    case 'update': {
      const { turn, events, patch } = message;
      // A whole view follows a `rejoin`, and brings again every event since the last answer that arrived.
      const known = patch ? sitting.moments : sitting.moments.slice(0, sitting.sentAfter[message.answered] ?? 0);
      const view = patch ? applyPatch(last?.view, patch) : message.view;
      const moments = [...known, { during: known.at(-1)?.turn ?? turn, turn, view, events }];
      // Another seat may resign, or give its orders, while this one is still asked.
      if (message.type === 'update')
        return { ...sitting, moments, ask: sitting.ask?.turn === turn ? sitting.ask : undefined };
      const { id, legal = [], timeMs, rejected } = message;
      const ask = { id, turn, legal, dueAt: timeMs === null ? null : now + timeMs };
      return { ...sitting, moments, ask, problem: rejected?.reason };
    }
    default:
      return sitting;
  }
}
