import type { Recorder } from '../../games/kit/recorder.ts';
import type { Report, Summary } from '../../protocol/gamelog.ts';
import type { ArenaMessage } from '../../protocol/messages.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { Clock, Seat } from '../../protocol/values.ts';
import type { Answer, SeatState } from './checkpoint.ts';
import { rounded, SeatClock } from './clock.ts';
import { Feed, replayUrl } from './feed.ts';
import { newSecret } from './ids.ts';
import { Journal } from './journal.ts';
import type { Stopwatch, Time } from './time.ts';

/** Runs `deliver` as soon as the bots may know what has happened so far. */
export type Post = (deliver: () => void) => void;

interface Question {
  turn: number;
  /** Starts when the `turn` goes out. */
  watch: Stopwatch | undefined;
}

/** The referee's dealings with one seat: asking it, timing its answer, and telling it what happened. */
export class Chair {
  readonly seat: Seat;
  readonly feed = new Feed();
  readonly journal = new Journal();
  readonly clock: SeatClock;
  /** Only its hash is stored, so in a resumed match it is known once the bot has shown it. */
  ticket = newSecret();
  /** How its last answer went. */
  last: Answer = { answered: 0, applied: 0, chargedMs: 0 };
  illegalRun = 0;
  /** True from the moment it forfeits, which may be before the game is told. */
  out = false;
  /** True in a resumed match until it is back. Its clock stands still meanwhile. */
  awaited = false;
  /** Runs while it has no connection. */
  absence: Stopwatch | undefined;

  readonly #time: Time;
  readonly #onTimeout: () => void;
  readonly #post: Post;
  /** Ids count within the seat. A count for the whole match would tell how many orders the others have given. */
  #id = 0;
  #question: Question | undefined;
  #chargedInTurnMs: number | undefined;
  #awaitsReply = false;

  constructor(seat: Seat, clock: Clock, time: Time, onTimeout: () => void, post: Post = (deliver) => deliver()) {
    this.seat = seat;
    this.clock = new SeatClock(clock);
    this.#time = time;
    this.#onTimeout = onTimeout;
    this.#post = post;
  }

  /** The turn that it has been asked about and not yet answered. */
  get askedTurn(): number | undefined {
    return this.#question?.turn;
  }

  /** Whether a `turn` has gone out to it, and is open. */
  get thinking(): boolean {
    return this.#question?.watch !== undefined;
  }

  /** Sends a message in its place among those that wait for the store. */
  tell(message: ArenaMessage): void {
    const { link } = this.feed;
    if (link) this.#post(() => link.send(message));
  }

  /** Sends a `turn`. If one is open already this one replaces it, and the clock runs on. */
  ask(recorder: Recorder): void {
    this.clock.enter(recorder.turn);
    const availableMs = this.clock.availableMs;
    this.#question ??= { turn: recorder.turn, watch: undefined };
    const question = this.#question;
    const spentMs = question.watch?.elapsedMs() ?? 0;
    const legal = this.feed.extras.legal ? recorder.game.legal(recorder.state, this.seat) : undefined;
    // The bot would crash on it, and be blamed for the game's fault.
    if (legal?.length === 0) throw new Error(`seat ${this.seat} is to act, and has no legal action`);
    this.#id++;
    this.#awaitsReply = false;
    if (this.feed.link) {
      const { view, patch, events } = this.feed.takeNews(recorder.view(this.seat, this.feed.base));
      const timeMs = availableMs === null ? null : Math.max(0, Math.floor(availableMs - spentMs));
      const [id, { answered, applied, chargedMs, rejected }] = [this.#id, this.last];
      const { turn } = recorder;
      this.tell({ type: 'turn', id, turn, view, patch, events, timeMs, answered, applied, chargedMs, rejected, legal });
    }
    if (this.awaited) return;
    this.#post(() => {
      if (this.#question === question) question.watch ??= this.#time.start(availableMs, this.#onTimeout);
    });
  }

  /** Sends an `update`, if the seat wants them and either has just acted or would see something new. */
  update(recorder: Recorder): void {
    const { link, extras } = this.feed;
    if (!link || !extras.updates) return;
    const now = recorder.view(this.seat, this.feed.base);
    if (!this.#awaitsReply && !this.feed.hasNews(now)) return;
    this.#awaitsReply = false;
    const { answered, applied } = this.last;
    const { view, patch, events } = this.feed.takeNews(now);
    this.tell({ type: 'update', turn: recorder.turn, view, patch, events, answered, applied });
  }

  /** Refuses any answer but one to the open `turn`. */
  checkAnswer(id: number): void {
    if (!this.#question) throw new Refusal(`seat ${this.seat} is not to act; wait for a turn message`, 'out-of-turn');
    if (id !== this.#id) throw new Refusal(`act.id is ${id}, but the open turn has id ${this.#id}`, 'out-of-turn');
  }

  /** Takes an answer to the open `turn`, and stops the clock. Any other answer is refused, and changes nothing. */
  hear(id: number): void {
    this.checkAnswer(id);
    this.last = { answered: id, applied: 0, chargedMs: this.stopClock() };
    this.#awaitsReply = true;
    this.feed.confirm();
  }

  /** Closes the open `turn`, if any, and returns the time charged for it. */
  stopClock(): number {
    if (!this.#question) return 0;
    const { watch } = this.#question;
    const ms = this.clock.charge(watch?.elapsedMs() ?? 0);
    watch?.stop();
    this.#question = undefined;
    this.#chargedInTurnMs = (this.#chargedInTurnMs ?? 0) + ms;
    return rounded(ms);
  }

  /** Sends the `end` of a match that is over, at once. */
  dismiss({ id: match, result, fault }: Summary, view: unknown): void {
    const { seat, feed, last } = this;
    this.absence?.stop();
    feed.link?.send({
      type: 'end',
      match,
      status: fault === null ? 'finished' : 'aborted',
      fault: fault ?? undefined,
      result,
      seat,
      view,
      events: feed.takeEvents(),
      answered: last.answered,
      applied: last.applied,
      replay: replayUrl(feed.link.origin, match),
    });
  }

  /** Its part of the frame that is closing; undefined if it was neither asked nor heard from. */
  closeReport(): Report | undefined {
    const [ms, entries, { bankMs }] = [this.#chargedInTurnMs, this.journal.close(), this.clock];
    this.#chargedInTurnMs = undefined;
    if (ms === undefined && !entries) return undefined;
    const report = { seat: this.seat, ms: rounded(ms ?? 0), bankMs: bankMs === null ? null : rounded(bankMs) };
    return entries ? Object.assign(report, entries) : report;
  }

  /** Its part of a checkpoint. */
  save(): SeatState {
    const [{ answered, applied, chargedMs, rejected }, { bankMs, turn, usedMs }] = [this.last, this.clock.state];
    const [entries, { illegalRun }] = [this.journal.takeNews(), this];
    const rest = entries || illegalRun > 0 ? { entries, illegalRun, rejected } : null;
    const unreportedMs = this.#chargedInTurnMs ?? null;
    return [this.#id, answered, applied, chargedMs, this.feed.confirmed, bankMs, turn, usedMs, unreportedMs, rest];
  }

  /** `events` are all that the seat has witnessed. The journal is the caller's to restore. */
  restore(state: SeatState, events: unknown[]): void {
    const [id, answered, applied, chargedMs, confirmed, bankMs, turn, usedMs, unreportedMs, rest] = state;
    this.#id = id;
    this.last = { answered, applied, chargedMs, rejected: rest?.rejected };
    this.clock.state = { bankMs, turn, usedMs };
    this.feed.restore(events, confirmed);
    this.#chargedInTurnMs = unreportedMs ?? undefined;
    this.illegalRun = rest?.illegalRun ?? 0;
    this.awaited = true;
  }
}
