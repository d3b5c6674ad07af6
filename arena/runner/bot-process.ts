import type { Duplex, Readable, Writable } from 'node:stream';
import type { Forfeit } from '../../protocol/gamelog.ts';
import { parseObject } from '../../protocol/json.ts';
import { limits } from '../../protocol/limits.ts';
import type { ArenaMessage, JoinMessage, ResignMessage } from '../../protocol/messages.ts';
import { defaultPort } from '../../protocol/options.ts';
import { checkBotMessage, isBotMessageType } from '../../protocol/parse.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { quote } from '../../protocol/text.ts';
import type { Seat } from '../../protocol/values.ts';
import type { GameSource } from '../game-folders/source.ts';
import type { Link } from '../match/feed.ts';
import { Rate } from '../match/rate.ts';
import type { Referee } from '../match/referee.ts';
import type { Time } from '../match/time.ts';
import type { Entrant } from './entrants.ts';
import { describeEnd, isShortage, type Launched, type Launcher, launch } from './launch.ts';
import { drain, LineSorter } from './lines.ts';
import { pythonPath } from './scripts.ts';

/** Why a bot cannot play. `what` follows its name in a sentence. */
export interface Failure {
  cause: Forfeit['cause'];
  what: string;
  /** Set where the machine had no room for another process or its sandbox failed, which is no fault of the bot's. */
  ours?: boolean;
}

/** What a bot's process needs of the match that it sits in. */
export type Host = Pick<Referee, 'connect' | 'act' | 'resign' | 'forfeit'> & Partial<Pick<Referee, 'abort'>>;

/** How long to wait for the last output of a dead process, whose children may hold its pipes open. */
const drainMs = 250;

/** A running bot, which speaks the protocol as lines: on stdin and stdout, or on the pipe that the SDK uses. */
export class BotProcess implements Link {
  readonly origin = `http://127.0.0.1:${defaultPort}`;
  readonly entrant: Entrant;
  /** Receives all that the bot prints. */
  print: (text: string) => void;
  readonly #game: string;
  readonly #launched: Launched;
  readonly #rate = new Rate(limits.messageBurst, limits.messagesPerSecond);
  /** Where its first message came from is where we write. Every other stream is output. */
  #channel: Writable | undefined;
  #join: JoinMessage | undefined;
  #place: { referee: Host; seat: Seat } | undefined;
  /** The end of stderr, and whether other output has been read since. */
  #lastError = { text: '', buried: false };
  #failure: Failure | undefined;
  #onChange: (() => void) | undefined;
  #stopped: Promise<void> | undefined;

  constructor(entrant: Entrant, game: GameSource, print: (text: string) => void, launcher?: Launcher) {
    this.entrant = entrant;
    this.print = print;
    this.#game = game.id;
    const env = environmentOf(entrant, game);
    this.#launched = launcher ? launcher(env) : launch({ ...entrant, env });
    const { child, guard } = this.#launched;
    if (guard) guard.onTrouble = ({ what, ours }) => this.#fail('crash', what, ours);
    child.on('error', (error: NodeJS.ErrnoException) => {
      const why = error.code === 'ENOENT' ? `there is no program ${quote(entrant.command[0])}` : error.message;
      this.#fail('crash', `could not be started: ${why}`, isShortage(error));
    });
    if (!child.stdin || !child.stdout || !child.stderr) return;

    // A write to a dead process fails, and its exit says more than that error would.
    for (const stream of child.stdio) stream?.on('error', () => {});
    drain(child.stderr, (text) => {
      this.#lastError = { text: (this.#lastError.text + text).slice(-limits.lastOutputChars), buried: false };
      this.#printed(text);
    });
    this.#listen(child.stdout, child.stdin);
    this.#listen(child.stdio[3] as Duplex, child.stdio[3] as Duplex);
    child.on('exit', (code, signal) => {
      const report = (): void => {
        clearTimeout(timer);
        setImmediate(() => this.#exited(describeExit(...(guard?.exit ?? [code, signal]), this.#channel !== undefined)));
      };
      const timer = setTimeout(report, drainMs);
      child.once('close', report);
    });
  }

  get failure(): Failure | undefined {
    return this.#failure;
  }

  /** Why a match must be aborted, if this process failed through no fault of its bot's. */
  get fault(): string | undefined {
    if (!this.#failure?.ours) return undefined;
    const trouble = this.#launched.guard ? 'the sandbox failed' : 'the machine is short of room';
    return `${trouble}: ${this.entrant.name} ${this.#failure.what}`;
  }

  /** True from `sit` until its `end`. */
  get seated(): boolean {
    return this.#place !== undefined;
  }

  get pid(): number | undefined {
    return this.#launched.child.pid;
  }

  /** Its stdin, if it has joined by the SDK's pipe and so leaves that free for a person to type into. */
  get keyboard(): Writable | undefined {
    const { stdin } = this.#launched.child;
    return stdin && this.#channel && this.#channel !== stdin ? stdin : undefined;
  }

  /** Waits for its `join`, and gives the reason if none comes. */
  ready(time: Time, limitMs: number | null): Promise<Failure | undefined> {
    return new Promise((resolve) => {
      const late = `was not ready within ${(limitMs ?? 0) / 1000} s of starting`;
      const watch = time.start(limitMs, () => this.#fail('timeout', late));
      this.#onChange = () => {
        if (!this.#join && !this.#failure) return;
        watch.stop();
        resolve(this.#failure);
      };
      this.#onChange();
    });
  }

  /** Takes a seat, or forfeits it if the process has failed. */
  sit(referee: Host, seat: Seat): void {
    if (this.#failure) referee.forfeit(seat, this.#failure.cause, this.#failure.what);
    else if (this.#join) {
      this.#place = { referee, seat };
      referee.connect(seat, this, this.#join);
      this.#join = undefined;
    }
  }

  send(message: ArenaMessage): void {
    if (message.type === 'end') this.#place = undefined;
    if (!this.#channel || this.#failure) return;
    if (this.#channel.writableLength > limits.unreadBytes) {
      setImmediate(() => this.#fail('crash', 'stopped reading its messages'));
    } else this.#channel.write(`${JSON.stringify(message)}\n`);
  }

  /** Ends its whole process tree. It may be called again. */
  stop(): Promise<void> {
    this.#stopped ??= this.#end();
    return this.#stopped;
  }

  async #end(): Promise<void> {
    this.#failure ??= { cause: 'crash', what: 'was stopped' };
    this.#onChange?.();
    await this.#launched.end();
    await new Promise(setImmediate);
    for (const stream of this.#launched.child.stdio ?? []) stream?.destroy();
    this.#launched.child.unref();
  }

  #exited(exit: string): void {
    // Two pipes keep no order between them, so a backlog on stdout may have been read after the stack on stderr.
    const { text, buried } = this.#lastError;
    if (buried && text !== '' && (this.#place || !this.#channel) && !this.#failure)
      this.print(`\n[matchyard] the last on stderr was:\n${text}`);
    const trouble = this.#failure ? undefined : this.#launched.guard?.trouble();
    this.#fail('crash', trouble?.what ?? exit, trouble?.ours);
  }

  #printed(text: string): void {
    this.print(text);
    this.#launched.guard?.printed(text);
  }

  /** An SDK resigns over an error in a turn, and that error may be a limit's doing. */
  #resign(referee: Host, seat: Seat, message: ResignMessage): void {
    const limit = message.crash === undefined ? undefined : this.#launched.guard?.limitBehind(message.crash);
    if (limit === undefined) referee.resign(seat, message);
    else {
      this.print(message.crash ?? '');
      this.#fail('crash', limit);
    }
  }

  #fail(cause: Failure['cause'], what: string, ours = false): void {
    if (this.#failure) return;
    this.#failure = { cause, what, ours };
    if (this.fault) this.#place?.referee.abort?.(this.fault);
    else this.#place?.referee.forfeit(this.#place.seat, cause, what);
    void this.stop();
  }

  #listen(from: Readable, replyTo: Writable): void {
    const takeMessage = (line: string): boolean => {
      const message = (this.#channel ?? replyTo) === replyTo ? asMessage(line) : undefined;
      if (!message) return false;
      this.#channel = replyTo;
      // What the bot printed before this is in other pipes. It is read first, and so lands in the same turn.
      setImmediate(() => this.#receive(message));
      return true;
    };
    const sorter = new LineSorter(takeMessage, (text) => {
      this.#lastError.buried = true;
      this.#printed(text);
    });
    drain(from, (chunk) => sorter.push(chunk)).on('end', () => sorter.flush());
  }

  #receive(raw: Record<string, unknown>): void {
    if (this.#failure) return;
    try {
      const message = checkBotMessage(raw);
      const place = this.#place;
      if (message.type === 'join') this.#hearJoin(message);
      else if (message.type === 'rejoin') throw new Refusal('a launched bot cannot rejoin', 'unknown-ticket');
      else if (!place) throw new Refusal(`there is no match to ${message.type} in; send join`, 'not-seated');
      else if (message.type === 'act') place.referee.act(place.seat, message);
      else this.#resign(place.referee, place.seat, message);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#refuse(error, raw.type === 'join' && !this.#place && !this.#join);
    }
  }

  #hearJoin(message: JoinMessage): void {
    if (this.#place || this.#join) throw new Refusal('this bot has joined already', 'already-seated');
    if (message.game !== this.#game) {
      throw new Refusal(`it plays ${quote(message.game)}, and this match is ${quote(this.#game)}`, 'unknown-game');
    }
    this.#join = message;
    this.#onChange?.();
  }

  #refuse({ code, message }: Refusal, joining: boolean): void {
    this.send({ type: 'error', code, message });
    // An answer that crossed with the end of its match is no mistake of the bot's.
    if (code !== 'not-seated') this.print(`[matchyard] ${message}\n`);
    if (joining) this.#fail('crash', `could not join: ${message}`);
    else if (!this.#rate.allows()) this.#fail('illegal', `flooded the arena with bad messages (the last: ${message})`);
  }
}

function environmentOf({ name, kind, env }: Entrant, { id, module = '' }: GameSource): Record<string, string> {
  const ours = { MATCHYARD_GAME: id, MATCHYARD_NAME: name, MATCHYARD_FD: '3', PYTHONPATH: pythonPath() };
  return { ...ours, ...(kind === 'house' && { MATCHYARD_GAME_MODULE: module }), ...env };
}

function describeExit(code: number | null, signal: string | null, spoke: boolean): string {
  const exit = describeEnd(code, signal);
  if (spoke) return exit;
  return code === 0 ? `${exit} without joining: a bot must call play(), or send join` : `${exit} while starting`;
}

function asMessage(line: string): Record<string, unknown> | undefined {
  try {
    const value = parseObject(line, 'the line', limits.nesting);
    return isBotMessageType(value.type) ? value : undefined;
  } catch {
    return undefined;
  }
}
