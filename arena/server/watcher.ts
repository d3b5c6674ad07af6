import type { WebSocket } from 'ws';
import type { Limits } from '../../protocol/limits.ts';
import { Rate } from '../match/rate.ts';
import { type Broadcast, beyond } from './broadcast.ts';
import type { Chore, Chores } from './chores.ts';
import { closeCodes, hangUp } from './closing.ts';

/** One spectator's WebSocket. It has no queue, only a place in its broadcast, and is sent more as it takes what it has. */
export class Watcher implements Chore {
  readonly #socket: WebSocket;
  readonly #broadcast: Broadcast;
  /** How many frames it came with. */
  readonly #held: number;
  readonly #chores: Chores;
  readonly #limits: Limits;
  #greeted = false;
  #next = 0;
  #bytesOnTheWay = 0;
  #stall: NodeJS.Timeout | undefined;

  constructor(socket: WebSocket, broadcast: Broadcast, held: number, chores: Chores, limits: Limits) {
    this.#socket = socket;
    this.#broadcast = broadcast;
    this.#held = held;
    this.#chores = chores;
    this.#limits = limits;

    const rate = new Rate(limits.messageBurst, limits.messagesPerSecond);
    // Each ping is answered, so those of a watcher that does not read would pile up.
    const count = (): unknown => (rate.allows() && socket.bufferedAmount <= limits.unreadBytes) || socket.terminate();
    socket.on('ping', count).on('pong', count);
    socket.once('message', () => hangUp(socket, closeCodes.policyViolation, 'a watcher sends nothing'));
    socket.on('error', () => hangUp(socket, closeCodes.policyViolation, 'bad frame'));
    socket.on('close', () => clearTimeout(this.#stall));
  }

  step(): boolean {
    const [socket, { bulletins, over }] = [this.#socket, this.#broadcast];
    if (socket.readyState !== socket.OPEN || this.#bytesOnTheWay >= this.#limits.watcherWindowBytes) return false;
    if (!this.#greeted) {
      const { start } = this.#broadcast;
      if (start) this.#send(start);
      this.#greeted = start !== undefined;
      return this.#greeted;
    }
    const bulletin = bulletins[this.#next];
    if (!bulletin) {
      if (over && this.#bytesOnTheWay === 0) socket.close(closeCodes.normal, 'the match is over');
      return false;
    }
    this.#next++;
    const data = beyond(bulletin, this.#held);
    if (data) this.#send(data);
    return true;
  }

  #send(data: Buffer): void {
    this.#bytesOnTheWay += data.length;
    this.#stall ??= setTimeout(() => this.#socket.terminate(), this.#limits.watcherStallMs);
    this.#socket.send(data, { binary: false }, (error) => {
      if (error) return;
      this.#bytesOnTheWay -= data.length;
      if (this.#bytesOnTheWay > 0) this.#stall?.refresh();
      else {
        clearTimeout(this.#stall);
        this.#stall = undefined;
      }
      this.#chores.add(this);
    });
  }
}
