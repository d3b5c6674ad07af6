import type { IncomingHttpHeaders } from 'node:http';
import type { WebSocket } from 'ws';
import type { Game } from '../../games/kit/game.ts';
import type { Summary } from '../../protocol/gamelog.ts';
import type { Limits } from '../../protocol/limits.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { quote } from '../../protocol/text.ts';
import type { MatchReader } from '../store/match-reader.ts';
import { Broadcast, type Studio } from './broadcast.ts';
import { Chores } from './chores.ts';
import { findMatch, type Policy } from './policy.ts';
import { Watcher } from './watcher.ts';

const refreshMs = 100;

/** The matches that are being watched. Each has one broadcast, for as long as it has a watcher. */
export class Gallery {
  readonly #studio: Studio;
  readonly #limits: Limits;
  readonly #policy: Policy;
  readonly #broadcasts = new Map<string, Broadcast>();
  #timer: NodeJS.Timeout | undefined;

  constructor(matches: MatchReader, games: readonly Game[], limits: Limits, logger: Studio['logger'], policy: Policy) {
    this.#studio = { matches, games, logger, chores: new Chores(), isFull: () => this.#isFull() };
    this.#limits = limits;
    this.#policy = policy;
  }

  /** Refuses a request, or gives what to do with its socket. */
  admit(query: URLSearchParams, headers: IncomingHttpHeaders): (socket: WebSocket) => void {
    const [id, from] = [query.get('match'), query.get('from') ?? '0'];
    if (id === null) throw new Refusal('name a match, as in /watch?match=ID');
    if (!/^\d{1,9}$/.test(from)) throw new Refusal(`from must be a number of frames, not ${quote(from)}`);
    const summary = findMatch(this.#studio.matches, this.#policy, id, headers);
    const broadcast = this.#broadcasts.get(id) ?? this.#newBroadcast(summary);
    return (socket) => this.#seat(socket, id, broadcast, Number(from));
  }

  /** Stops all reading, so that the store may close. The sockets are the caller's to hang up. */
  close(): void {
    for (const [id, broadcast] of this.#broadcasts) this.#drop(id, broadcast);
  }

  #isFull(): boolean {
    let held = 0;
    for (const { bytes } of this.#broadcasts.values()) held += bytes;
    return held >= this.#limits.watchedBytes;
  }

  #newBroadcast(summary: Summary): Broadcast {
    const { watchedMatches, watchedBytes } = this.#limits;
    if (this.#broadcasts.size >= watchedMatches) {
      throw new Refusal(`the server has its limit of ${watchedMatches} watched matches`, 'full');
    }
    if (this.#isFull()) {
      throw new Refusal(`the server has its limit of ${watchedBytes} bytes of watched matches`, 'full');
    }
    return new Broadcast(summary, this.#studio);
  }

  #seat(socket: WebSocket, id: string, broadcast: Broadcast, held: number): void {
    const { chores } = this.#studio;
    const watcher = new Watcher(socket, broadcast, held, chores, this.#limits);
    this.#broadcasts.set(id, broadcast);
    broadcast.watchers.add(watcher);
    chores.add(broadcast);
    chores.add(watcher);
    this.#timer ??= setInterval(() => {
      for (const watched of this.#broadcasts.values()) watched.refresh();
    }, refreshMs);
    socket.on('close', () => {
      broadcast.watchers.delete(watcher);
      if (broadcast.watchers.size === 0) this.#drop(id, broadcast);
    });
  }

  #drop(id: string, broadcast: Broadcast): void {
    this.#broadcasts.delete(id);
    this.#studio.chores.remove(broadcast);
    if (this.#broadcasts.size > 0) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}
