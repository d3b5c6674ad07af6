import { useEffect, useState } from 'preact/hooks';
import type { ArenaMessage, BotMessage, ErrorCode, JoinMessage } from '../../protocol/messages.ts';
import { redialPauseMs } from '../../protocol/redial.ts';
import { protocolVersion } from '../../protocol/versions.ts';
import { answered, hear, type Sitting, unseated } from './sitting.ts';

/** What a person chooses of a `join`. */
export type Wish = Omit<JoinMessage, 'type' | 'protocol' | 'legal' | 'patches' | 'updates'>;

const extras = { protocol: protocolVersion, legal: true, patches: true, updates: true } as const;
const ticketKey = 'matchyard-ticket';

/** The arena words these for a bot's author. */
const partings: Partial<Record<ErrorCode, string>> = {
  replaced: 'another tab has taken your seat',
  'unknown-ticket': 'your match is no longer here',
};

/** A browser may refuse a page its storage. A reload then loses the seat, and nothing else is different. */
function keepTicket(ticket: string | undefined): void {
  try {
    if (ticket === undefined) sessionStorage.removeItem(ticketKey);
    else sessionStorage.setItem(ticketKey, ticket);
  } catch {}
}

function keptTicket(): string | undefined {
  try {
    return sessionStorage.getItem(ticketKey) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * A person's seat, held over the bots' own protocol. It rejoins after a reload, a dropped connection or a restart of the
 * server, and keeps trying for as long as the page is open.
 */
export class SeatLink {
  sitting: Sitting = unseated;
  /** `lost` is a seat, or a place in a room, that the page is trying to get back. */
  state: 'away' | 'joining' | 'seated' | 'lost' = 'away';
  onChange = (): void => {};
  #socket: WebSocket | undefined;
  #ticket = keptTicket();
  #wish: Wish | undefined;
  #retry: number | undefined;
  #failures = 0;

  resume(): void {
    if (this.#ticket !== undefined) this.#dial({ type: 'rejoin', ticket: this.#ticket, ...extras });
    else if (this.#wish) this.#dial({ type: 'join', ...this.#wish, ...extras });
  }

  join(wish: Wish): void {
    this.leave();
    this.#wish = wish;
    this.resume();
  }

  act(actions: readonly unknown[]): void {
    const { ask } = this.sitting;
    if (ask && this.#send({ type: 'act', id: ask.id, actions: [...actions] })) this.#set(answered(this.sitting));
  }

  resign(): void {
    if (this.#send({ type: 'resign' })) this.#set({ ...this.sitting, ask: undefined });
  }

  /** Gives up the connection and the ticket. */
  leave(problem?: string): void {
    this.#hangUp();
    this.#set({ ...unseated, problem }, 'away');
  }

  /** Gives up the connection. With the ticket, the next page in this tab takes the seat back. */
  disconnect(): void {
    clearTimeout(this.#retry);
    const socket = this.#socket;
    this.#socket = undefined;
    socket?.close();
  }

  #hangUp(): void {
    this.disconnect();
    this.#ticket = undefined;
    this.#wish = undefined;
    keepTicket(undefined);
  }

  #set(sitting: Sitting, state = this.state): void {
    this.sitting = sitting;
    this.state = state;
    this.onChange();
  }

  #send(message: BotMessage): boolean {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  #dial(opening: BotMessage): void {
    const socket = new WebSocket(new URL('/play', location.href.replace(/^http/, 'ws')));
    this.#socket = socket;
    if (this.state === 'away') this.#set(this.sitting, 'joining');
    socket.onopen = () => this.#send(opening);
    socket.onmessage = ({ data }) => socket === this.#socket && this.#hear(JSON.parse(data));
    socket.onclose = () => {
      if (socket !== this.#socket) return;
      if (this.#ticket === undefined && !this.sitting.waiting)
        return this.leave('the connection to the arena was lost');
      this.#set({ ...this.sitting, ask: undefined }, 'lost');
      this.#retry = window.setTimeout(() => this.resume(), redialPauseMs(this.#failures++));
    };
  }

  #hear(message: ArenaMessage): void {
    this.#failures = 0;
    if (message.type === 'error' && (this.state !== 'seated' || message.code === 'replaced')) {
      this.leave(partings[message.code] ?? message.message);
      return;
    }
    if (message.type === 'start') {
      this.#ticket = message.ticket;
      keepTicket(message.ticket);
    }
    if (message.type === 'end') this.#hangUp();
    this.#set(hear(this.sitting, message, performance.now()), message.type === 'waiting' ? 'joining' : 'seated');
  }
}

export function useSeatLink(): SeatLink {
  const [link] = useState(() => new SeatLink());
  const [, setChanges] = useState(0);
  useEffect(() => {
    link.onChange = () => setChanges((count) => count + 1);
    link.resume();
    return () => link.disconnect();
  }, []);
  return link;
}
