import type { BaseLogger } from 'pino';
import { gameOf } from '../../games/catalog.ts';
import type { Game } from '../../games/kit/game.ts';
import { recorderFor } from '../../games/kit/playback.ts';
import type { Recorder } from '../../games/kit/recorder.ts';
import type { Frame, Summary } from '../../protocol/gamelog.ts';
import type { WatchFrames, WatchMessage } from '../../protocol/watch.ts';
import type { MatchReader } from '../store/match-reader.ts';
import type { Chore, Chores } from './chores.ts';
import { publicFrame } from './onlookers.ts';

const framesPerRead = 32;
const batchChars = 32 * 1024;

export interface Studio {
  matches: MatchReader;
  games: readonly Game[];
  chores: Chores;
  logger: Pick<BaseLogger, 'warn'>;
  /** Whether the broadcasts together hold as much as they may. */
  isFull(): boolean;
}

/** A message, as every watcher is sent it. */
export interface Bulletin {
  data: Buffer;
  /** For `frames`: how many of the match's frames come before it, and how many before the next. */
  span?: readonly [from: number, to: number];
}

function encode(message: WatchMessage): Buffer {
  return Buffer.from(JSON.stringify(message));
}

/** What to send of a bulletin to a watcher that has the first `held` frames. */
export function beyond({ data, span }: Bulletin, held: number): Buffer | undefined {
  if (!span || held <= span[0]) return data;
  if (held >= span[1]) return undefined;
  const { frames }: WatchFrames = JSON.parse(String(data));
  return encode({ type: 'frames', from: held, frames: frames.slice(held - span[0]) });
}

/**
 * One match as a spectator sees it, played and serialised once for all who watch. It reads the database, so it does not
 * matter which process is the referee.
 */
export class Broadcast implements Chore {
  readonly watchers = new Set<Chore>();
  /** All that follows `start`. It only grows. */
  readonly bulletins: Bulletin[] = [];
  bytes = 0;
  /** Whether the last bulletin is `end`. */
  over = false;
  readonly #studio: Studio;
  #summary: Summary;
  /** undefined until the match is set up. */
  #firstView: unknown;
  #start: Buffer | undefined;
  /** undefined once frames cannot be shown. */
  #recorder: Recorder | undefined;
  #unplayed: Frame[] = [];
  #played = 0;
  #batch: string[] = [];
  #batchChars = 0;
  #mayLook = false;

  constructor(summary: Summary, studio: Studio) {
    this.#summary = summary;
    this.#studio = studio;
  }

  /** The first message, for a watcher that comes now. */
  get start(): Buffer | undefined {
    if (this.#firstView === undefined) return undefined;
    this.#start ??= encode({ type: 'start', summary: this.#summary, firstView: this.#firstView });
    return this.#start;
  }

  /** Asks for one look at the database. Looking whenever it had caught up would break up the group commits. */
  refresh(): void {
    this.#mayLook = true;
    this.#studio.chores.add(this);
  }

  step(): boolean {
    if (this.over) return false;
    try {
      const frame = this.#unplayed.shift();
      if (frame && this.#studio.isFull()) this.#giveUp('the server holds its limit of frames for watchers');
      else if (frame) this.#play(frame);
      else if (this.#firstView === undefined) this.#setUp();
      else if (this.#recorder && this.#played < this.#wholeTurns) this.#read();
      else return this.#lookForNews();
      return true;
    } catch (error) {
      this.#studio.logger.warn({ match: this.#summary.id, err: error }, 'could not read a watched match');
      return false;
    }
  }

  /** The last frame of an aborted match may be half of a turn, with orders that its replay will give again. */
  get #wholeTurns(): number {
    const { turns, status } = this.#summary;
    return status === 'aborted' ? turns - 1 : turns;
  }

  #setUp(): void {
    const log = this.#studio.matches.gamelog(this.#summary.id, 0, 0);
    const game = gameOf(log, this.#studio.games);
    if (game) this.#byRules(() => (this.#recorder = recorderFor(game, log, 'spectator')));
    else
      this.#giveUp(
        `this server lacks version ${log.gameVersion} of ${log.game}; give it that game's folder with --game`,
      );
    this.#firstView = this.#recorder?.firstView ?? null;
    this.#wakeWatchers();
  }

  #read(): void {
    const count = Math.min(framesPerRead, this.#wholeTurns - this.#played);
    this.#unplayed = this.#studio.matches.gamelog(this.#summary.id, this.#played, count).frames;
    if (this.#unplayed.length === 0) this.#giveUp('some of its frames are missing from the database');
  }

  #play(frame: Frame): void {
    this.#byRules(() => {
      const text = JSON.stringify(publicFrame(this.#recorder as Recorder, frame));
      this.#played++;
      this.#batch.push(text);
      this.#batchChars += text.length;
    });
    if (this.#batchChars >= batchChars || this.#played === this.#wholeTurns) this.#flush();
  }

  /** What is thrown may quote an action, so only the log has it. */
  #byRules(work: () => unknown): void {
    try {
      work();
    } catch (error) {
      this.#studio.logger.warn({ match: this.#summary.id, err: error }, 'could not play a watched match again');
      this.#giveUp("the rules on this server cannot play it; see the server's log");
    }
  }

  #giveUp(reason: string): void {
    this.#flush();
    this.#recorder = undefined;
    this.#unplayed = [];
    this.#publish({ data: encode({ type: 'unshown', reason }) });
  }

  #lookForNews(): boolean {
    const known = this.#summary;
    if (known.status !== 'running') {
      this.#flush();
      this.over = true;
      this.#publish({ data: encode({ type: 'end', summary: known }) });
      return false;
    }
    if (!this.#mayLook) return false;
    this.#mayLook = false;
    const summary = this.#studio.matches.summary(known.id);
    if (summary.turns === known.turns && summary.status === known.status) return false;
    [this.#summary, this.#start] = [summary, undefined];
    return true;
  }

  #flush(): void {
    if (this.#batch.length === 0) return;
    const from = this.#played - this.#batch.length;
    const data = Buffer.from(`{"type":"frames","from":${from},"frames":[${this.#batch.join(',')}]}`);
    [this.#batch, this.#batchChars] = [[], 0];
    this.#publish({ data, span: [from, this.#played] });
  }

  #publish(bulletin: Bulletin): void {
    this.bulletins.push(bulletin);
    this.bytes += bulletin.data.length;
    this.#wakeWatchers();
  }

  #wakeWatchers(): void {
    for (const watcher of this.watchers) this.#studio.chores.add(watcher);
  }
}
