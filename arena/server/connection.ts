import type { BaseLogger } from 'pino';
import type { WebSocket } from 'ws';
import type { Limits } from '../../protocol/limits.ts';
import type { ArenaMessage, BotMessage } from '../../protocol/messages.ts';
import { parseBotMessage } from '../../protocol/parse.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { Seat } from '../../protocol/values.ts';
import { messageText } from '../match/json-text.ts';
import { Rate } from '../match/rate.ts';
import type { Referee } from '../match/referee.ts';
import { isStoreError } from '../store/errors.ts';
import { closeCodes, hangUp, NotNow } from './closing.ts';
import type { Guest, LiveMatches } from './live-matches.ts';
import type { Policy } from './policy.ts';
import type { Rooms } from './rooms.ts';

export interface Venue {
  rooms: Rooms;
  matches: LiveMatches;
  policy: Policy;
  limits: Limits;
  logger: Pick<BaseLogger, 'error'>;
}

/** One bot's WebSocket. Nothing that arrives on it can throw past this class. */
export class Connection implements Guest {
  readonly origin: string;
  readonly #socket: WebSocket;
  readonly #venue: Venue;
  readonly #rate: Rate;
  readonly #idle: NodeJS.Timeout;
  #place: { referee: Referee; seat: Seat } | undefined;
  /** One of each is free of the rate limit after an `end`: the next `join`, and an `act` that crossed with it. */
  readonly #invited = new Set<BotMessage['type']>();

  constructor(socket: WebSocket, origin: string, venue: Venue) {
    const { limits } = venue;
    this.origin = origin;
    this.#socket = socket;
    this.#venue = venue;
    this.#rate = new Rate(limits.messageBurst, limits.messagesPerSecond);
    this.#idle = setTimeout(
      () => this.#busy || hangUp(socket, closeCodes.normal, 'idle for too long'),
      limits.unseatedMs,
    );

    socket.on('message', (data, binary) => this.#receive(binary ? undefined : String(data)));
    socket.on('ping', () => this.#count()).on('pong', () => this.#count());
    // ws has sent the close code that names the cause, such as 1009 for a frame that is too large.
    socket.on('error', () => hangUp(socket, closeCodes.policyViolation, 'bad frame'));
    socket.on('close', () => this.#leave());
  }

  seated(referee: Referee, seat: Seat): void {
    this.#place = { referee, seat };
  }

  send(message: ArenaMessage): void {
    if (this.#socket.bufferedAmount > this.#venue.limits.unreadBytes) this.#socket.terminate();
    else this.#socket.send(messageText(message));

    if (message.type === 'end' && this.#place) {
      this.#place = undefined;
      this.#invited.add('join').add('act');
      this.#idle.refresh();
    } else if (message.type === 'error' && message.code === 'replaced') {
      this.#place = undefined;
      hangUp(this.#socket, closeCodes.normal, 'replaced');
    }
  }

  get #busy(): boolean {
    return this.#place !== undefined || this.#venue.rooms.holds(this);
  }

  #receive(text: string | undefined): void {
    if (this.#socket.readyState !== this.#socket.OPEN) return;
    this.#place?.referee.catchUp(this.#place.seat);
    let invited = false;
    try {
      if (text === undefined) throw new Refusal('send each message as a text frame, not a binary one', 'bad-message');
      const message = parseBotMessage(text);
      invited = this.#invited.delete(message.type);
      this.#dispatch(message);
      invited ||= message.type === 'act';
    } catch (error) {
      if (error instanceof Refusal) this.send({ type: 'error', code: error.code, message: error.message });
      else if (error instanceof NotNow) hangUp(this.#socket, closeCodes.tryAgainLater, error.message);
      // Likewise for a rejoin that needed the store.
      else if (isStoreError(error)) hangUp(this.#socket, closeCodes.tryAgainLater, 'the database cannot be written');
      else {
        this.#venue.logger.error({ err: error }, 'a message could not be handled');
        this.send({ type: 'error', code: 'arena-fault', message: 'the arena failed to handle that; see its log' });
      }
    }
    if (!invited) this.#count();
  }

  #dispatch(message: BotMessage): void {
    const { rooms, matches, policy } = this.#venue;
    const place = this.#place;
    if (message.type === 'join' || message.type === 'rejoin') {
      if (this.#busy)
        throw new Refusal('this connection has a seat already; wait for end, or resign', 'already-seated');
      if (message.type === 'join') rooms.join(this, policy.admit(message));
      else matches.rejoin(this, message.ticket, message);
    } else if (message.type === 'resign' && rooms.holds(this)) {
      rooms.leave(this);
      this.#idle.refresh();
    } else if (!place)
      throw new Refusal(`there is no match to ${message.type} in; send join, and wait for start`, 'not-seated');
    else if (message.type === 'act') place.referee.act(place.seat, message);
    else place.referee.resign(place.seat, message);
  }

  /** Counts something that we did not ask for, and hangs up if there has been too much of it. */
  #count(): void {
    if (this.#rate.allows() || this.#socket.readyState !== this.#socket.OPEN) return;
    const message = `more than ${this.#venue.limits.messagesPerSecond} messages a second that answer no turn`;
    this.send({ type: 'error', code: 'rate-limited', message });
    hangUp(this.#socket, closeCodes.policyViolation, 'rate-limited');
  }

  #leave(): void {
    clearTimeout(this.#idle);
    this.#venue.rooms.leave(this);
    this.#place?.referee.disconnect(this.#place.seat, this);
  }
}
