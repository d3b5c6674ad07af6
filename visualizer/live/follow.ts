import type { Frame, Gamelog, Summary } from '../../protocol/gamelog.ts';
import { gamelogFormat, gamelogVersion } from '../../protocol/versions.ts';
import type { WatchMessage, WatchStart } from '../../protocol/watch.ts';
import { meetGames } from '../added-games.ts';
import { withQuery } from '../addresses.ts';
import { FinalError, fetchGamelog, get } from '../api.ts';

/** However fast the frames come, the page is handed a longer log at most this often. */
const batchMs = 100;
const retryMs = 1000;

export interface Followed {
  /** The latest that is known. It outlasts an error. */
  log?: Gamelog;
  error?: Error;
}

/** Follows one match until it has its whole gamelog. What came over the socket keeps its identity as the log grows. */
export class Follower {
  readonly #id: string;
  readonly #tell: (followed: Followed) => void;
  #frames: Frame[] = [];
  #start: WatchStart | undefined;
  #unshown: Error | undefined;
  #log: Gamelog | undefined;
  #socket: WebSocket | undefined;
  #batch: number | undefined;
  #stopped = false;

  constructor(id: string, tell: (followed: Followed) => void) {
    this.#id = id;
    this.#tell = (followed) => this.#stopped || tell(followed);
    void this.#follow();
  }

  stop(): void {
    this.#stopped = true;
    // Closing a socket that is still opening is reported as an error, so that one closes when it opens.
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.close();
  }

  /** A browser does not say why a socket was refused, so each try starts over HTTP. */
  async #follow(): Promise<void> {
    for (let failures = 0; !this.#stopped; ) {
      const held = this.#frames.length;
      try {
        const { status, game } = await get<Summary>(`/api/matches/${this.#id}`);
        await meetGames([game]);
        if (status === 'running' && !this.#stopped) await this.#watch();
        if (this.#stopped || (await this.#fetch()).status !== 'running') return;
      } catch (error) {
        this.#tell({ log: this.#log, error: error as Error });
        if (error instanceof FinalError) return;
      }
      failures = this.#frames.length > held ? 1 : Math.min(failures + 1, 4);
      // A hall full of pages must not all come back in the same moment.
      await new Promise((resolve) => setTimeout(resolve, failures * retryMs * (0.5 + Math.random() / 2)));
    }
  }

  /** A match that is still running here is one whose socket was refused, as it is by some proxies. */
  async #fetch(): Promise<Gamelog> {
    this.#log = await fetchGamelog(this.#id, this.#log);
    this.#frames = [...this.#log.frames];
    this.#tell({ log: this.#log });
    return this.#log;
  }

  /** Resolves when the match is over or the socket is refused, and rejects if it is lost. */
  #watch(): Promise<void> {
    const path = withQuery('/watch', { match: this.#id, from: String(this.#frames.length) });
    const socket = new WebSocket(`${location.origin.replace('http', 'ws')}${path}`);
    this.#socket = socket;
    return new Promise<void>((resolve, reject) => {
      socket.onclose = () => resolve();
      socket.onopen = () => {
        socket.onclose = () => reject(new Error('the connection to the arena was lost'));
        if (this.#stopped) socket.close();
      };
      socket.onmessage = ({ data }) => {
        const message: WatchMessage = JSON.parse(data);
        if (message.type === 'end') resolve();
        else this.#take(message);
      };
    }).finally(() => {
      clearTimeout(this.#batch);
      this.#batch = undefined;
    });
  }

  #take(message: WatchMessage): void {
    if (message.type === 'start') {
      this.#start = { ...message, firstView: this.#start?.firstView ?? message.firstView };
      this.#unshown = undefined;
    } else if (message.type === 'frames') this.#frames.push(...message.frames);
    else if (message.type === 'unshown') {
      this.#unshown = new FinalError(`the match cannot be shown until it ends: ${message.reason}`);
    }
    this.#batch ??= window.setTimeout(() => this.#publish(), this.#log ? batchMs : 0);
  }

  #publish(): void {
    this.#batch = undefined;
    if (!this.#start) return;
    const [{ summary, firstView }, turns] = [this.#start, this.#frames.length];
    // A late arrival is given the match once it has caught up, so that a page can open at any turn so far.
    if (!this.#log && !this.#unshown && (firstView === null || turns < summary.turns)) return;
    const header = { format: gamelogFormat, formatVersion: gamelogVersion, ...summary } as const;
    // Until the whole gamelog replaces it, this one is still in play, even if the match ended as the socket opened.
    const inPlay = { status: 'running', result: null, seeds: null } as const;
    if (firstView !== null) this.#log = { ...header, ...inPlay, turns, firstView, frames: [...this.#frames] };
    this.#tell({ log: this.#log, error: this.#unshown });
  }
}
