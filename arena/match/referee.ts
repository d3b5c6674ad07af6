import type { Result } from '../../games/kit/game.ts';
import { type Outcome, Recorder } from '../../games/kit/recorder.ts';
import { maySee } from '../../games/kit/sight.ts';
import { checkLength } from '../../games/kit/status-check.ts';
import type { Forfeit, Frame, Step, Summary } from '../../protocol/gamelog.ts';
import { limits } from '../../protocol/limits.ts';
import type { ActMessage, Extras, ResignMessage } from '../../protocol/messages.ts';
import { messageOf } from '../../protocol/refusal.ts';
import { spanOf } from '../../protocol/text.ts';
import type { Seat } from '../../protocol/values.ts';
import { Chair, type Post } from './chair.ts';
import { type Link, startOf } from './feed.ts';
import { illegalRunOf } from './forfeits.ts';
import { type MatchLog, type MatchPlan, type Remains, startingSummary } from './log.ts';
import { restore } from './restore.ts';
import type { Time } from './time.ts';

export interface Ending {
  summary: Summary;
  /** What was thrown, if a fault aborted the match. */
  error?: unknown;
}

/**
 * Runs one match. Connect the seats, then `start`; or `resume` a stored one. Only `act` throws, and only a `Refusal` for its sender: a fault
 * of the game or the log aborts the match instead.
 */
export class Referee {
  readonly summary: Summary;
  /** Settles after the result is stored and the seats are told, or on `suspend`. It never rejects. */
  readonly ended: Promise<Ending>;
  readonly #plan: MatchPlan;
  readonly #time: Time;
  readonly #log: MatchLog;
  readonly #chairs: Chair[];
  #recorder: Recorder | undefined;
  #announce: (ending: Ending) => void = () => {};
  #pendingForfeits: Forfeit[] = [];
  /** The last turn that any seat was asked about. */
  #askedTurn: number | undefined;
  #startedAt = performance.now();
  /** Those that neither a frame nor a checkpoint holds yet. */
  #unsavedSteps: Step[] = [];
  /** While `closing`, the game is over and its result is on its way to the store. */
  #phase: 'playing' | 'closing' | 'over' = 'playing';

  constructor(plan: MatchPlan, time: Time, log: MatchLog) {
    this.#plan = plan;
    this.#time = time;
    this.#log = log;
    this.summary = startingSummary(plan);
    this.#chairs = plan.players.map((_, seat) => {
      const onTimeout = (): void =>
        this.forfeit(seat, 'timeout', `${chair.clock.describeLimit()} on turn ${chair.askedTurn}`);
      const chair: Chair = new Chair(seat, plan.clock, time, onTimeout, this.#post);
      return chair;
    });
    this.ended = new Promise((resolve) => {
      this.#announce = resolve;
    });
  }

  start(): void {
    const { game, settings, players, seeds, slot } = this.#plan;
    this.#startedAt = performance.now();
    this.#guard(() => {
      try {
        this.#recorder = new Recorder(game, { settings, seats: players.length, seeds });
      } finally {
        const firstView = this.#recorder?.firstView ?? null;
        const tickets = this.#chairs.map(({ ticket }) => ticket);
        this.#log.open({ summary: this.summary, seeds, firstView, tickets, slot: slot?.number });
      }
      for (const chair of this.#chairs) this.#greet(chair);
      this.#advance(this.#recorder);
    });
  }

  /** Goes on from where another referee stopped, and gives each seat `waitMs` to connect. Throws if it cannot. */
  resume(remains: Remains, waitMs: number): void {
    const { recorder, applied, pending } = restore(this.#plan.game, remains, this.#chairs);
    const { id, startedAt, turns } = remains.log;
    Object.assign(this.summary, { id, startedAt, turns, forfeits: applied });
    this.#startedAt = performance.now() - Math.max(0, Date.now() - Date.parse(startedAt));
    this.#recorder = recorder;
    this.#pendingForfeits = pending;
    this.#askedTurn = recorder.turn;
    const what = `did not rejoin within ${spanOf(waitMs)} after the server restarted`;
    for (const chair of this.#chairs) chair.absence = this.#time.start(waitMs, () => this.#giveUpOn(chair, what));
    this.#guard(() => this.#advance(recorder));
  }

  /** Stops refereeing, and leaves the match in the store as it is. Nobody is told. */
  suspend(): void {
    this.#phase = 'over';
    this.#log.ahead?.cancel();
    for (const chair of this.#chairs) {
      chair.stopClock();
      chair.absence?.stop();
    }
    this.#announce({ summary: this.summary });
  }

  /** Sends what is held back, unless the seat has a `turn` to answer. A bot may write before it has read. */
  catchUp(seat: Seat): void {
    if (!this.#chair(seat).thinking) this.#log.ahead?.flush();
  }

  /** Seats a bot, or takes it back after a drop. The newer link wins. */
  connect(seat: Seat, link: Link, extras: Extras, ticket?: string): void {
    const chair = this.#chair(seat);
    chair.ticket = ticket ?? chair.ticket;
    chair.awaited = false;
    chair.feed.link?.send({ type: 'error', code: 'replaced', message: 'a newer connection has taken this seat' });
    chair.absence?.stop();
    chair.feed.attach(link, extras);
    this.#guard((recorder) => {
      if (!recorder) return;
      this.#greet(chair);
      if (chair.askedTurn === undefined) chair.update(recorder);
      else chair.ask(recorder);
    });
  }

  disconnect(seat: Seat, link: Link): void {
    const chair = this.#chair(seat);
    if (chair.feed.link !== link || this.#phase === 'over') return;
    chair.feed.link = undefined;
    const detail = `lost its connection, and did not rejoin within ${spanOf(limits.absentMs)}`;
    chair.absence = this.#time.start(limits.absentMs, () => this.forfeit(seat, 'crash', detail));
  }

  act(seat: Seat, { id, actions, notes }: ActMessage): void {
    const chair = this.#chair(seat);
    chair.hear(id);
    this.#guard((recorder) => {
      if (!recorder) return;
      if (notes !== undefined) chair.journal.note(notes);
      const { turn } = recorder;
      for (const [index, action] of actions.entries()) {
        const reason = recorder.check(seat, action);
        if (reason !== undefined) {
          this.#reject(chair, action, { index, reason });
          break;
        }
        chair.illegalRun = 0;
        chair.last.applied++;
        this.#publish(recorder.act(seat, action, index === 0 ? chair.last.chargedMs : 0));
        if (recorder.turn !== turn || !recorder.toAct.includes(seat)) break;
      }
      this.#advance(recorder);
    });
  }

  resign(seat: Seat, { crash }: ResignMessage): void {
    if (crash !== undefined) this.print(seat, crash);
    this.forfeit(seat, crash === undefined ? 'resign' : 'crash', crash === undefined ? 'resigned' : 'threw an error');
  }

  /** `what` follows the bot's name in a sentence. Before `start`, the forfeit waits for it. */
  forfeit(seat: Seat, cause: Forfeit['cause'], what: string): void {
    this.#guard((recorder) => {
      if (this.#unseat(this.#chair(seat), cause, what) && recorder) this.#advance(recorder);
    });
  }

  print(seat: Seat, text: string): void {
    this.#chair(seat).journal.print(text);
  }

  /** Ends the match with no result. */
  abort(fault: string, error?: unknown): void {
    const { ahead } = this.#log;
    if (this.#phase === 'closing') ahead?.flush();
    if (this.#phase === 'over') return;
    this.#phase = 'over';
    for (const chair of this.#chairs) chair.stopClock();
    Object.assign(this.summary, { status: 'aborted', fault, durationMs: this.#durationMs() });
    try {
      if (this.#recorder && !this.#recorder.result) this.#store(this.#recorder.unfinishedFrame());
      this.#log.close(this.summary, error instanceof Error ? error.stack : undefined);
      ahead?.flush();
    } catch (storeError) {
      // The seats must hear of it all the same. A match left running in the database is aborted at the next start.
      error ??= storeError;
    }
    ahead?.cancel();
    this.#dismiss([], error);
  }

  #chair(seat: Seat): Chair {
    const chair = this.#chairs[seat];
    if (!chair) throw new RangeError(`there is no seat ${seat}`);
    return chair;
  }

  #guard(work: (recorder: Recorder | undefined) => void): void {
    if (this.#phase !== 'playing') return;
    try {
      work(this.#recorder);
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    this.abort(`a fault of the arena or the game: ${messageOf(error)}`, error);
  }

  readonly #post: Post = (deliver) => {
    if (!this.#log.ahead) return deliver();
    this.#log.ahead.whenStored(() => {
      try {
        deliver();
      } catch (error) {
        this.#fail(error);
      }
    });
  };

  #greet(chair: Chair): void {
    chair.tell(startOf(this.summary, this.#plan.seeds, chair.seat, chair.ticket));
  }

  /** A seat that never answered may never have had its ticket, so it is not blamed. */
  #giveUpOn({ seat, last, out }: Chair, what: string): void {
    if (last.answered !== 0 || out) this.forfeit(seat, 'crash', what);
    else this.abort(`${this.summary.players[seat]?.name} had yet to act, and ${what}`);
  }

  #reject(chair: Chair, action: unknown, rejected: { index: number; reason: string }): void {
    chair.last.rejected = rejected;
    chair.journal.reject(action, rejected.reason);
    if (++chair.illegalRun < limits.illegalRun) return;
    this.#unseat(chair, 'illegal', illegalRunOf(rejected.reason));
  }

  /** Returns false if the seat had forfeited already. */
  #unseat(chair: Chair, cause: Forfeit['cause'], what: string): boolean {
    if (chair.out) return false;
    chair.out = true;
    chair.stopClock();
    this.#pendingForfeits.push({
      seat: chair.seat,
      cause,
      detail: `${this.summary.players[chair.seat]?.name} ${what}`,
      ...(!this.#recorder && { unstarted: true }),
    });
    return true;
  }

  #publish({ steps, events, frame }: Outcome): void {
    if (frame) this.#unsavedSteps = [];
    else this.#unsavedSteps.push(...steps);
    for (const sighting of events) {
      for (const { seat, feed } of this.#chairs) if (maySee(sighting, seat)) feed.witness(sighting.event);
    }
    if (frame) this.#store(frame);
  }

  #store(frame: Frame): void {
    for (const chair of this.#chairs) {
      chair.stopClock();
      const report = chair.closeReport();
      if (report) frame.reports.push(report);
    }
    this.#log.add(frame);
    this.summary.turns++;
  }

  /** Forfeits wait while others choose simultaneous orders, so that the outcome never depends on who was first. */
  #applyForfeits(recorder: Recorder): void {
    if (this.#pendingForfeits.length === 0 || recorder.result) return;
    const choosing = recorder.simultaneous && recorder.turn === this.#askedTurn;
    if (choosing && recorder.toAct.some((seat) => !this.#chair(seat).out)) return;
    const forfeits = this.#pendingForfeits.sort((a, b) => a.seat - b.seat);
    this.#pendingForfeits = [];
    for (const { seat } of forfeits) this.#chair(seat).journal.keepLastOutput();
    this.summary.forfeits.push(...forfeits);
    this.#publish(recorder.forfeit(forfeits));
    if (forfeits.some(({ seat }) => recorder.toAct.includes(seat))) throw new Error('a seat that forfeited is to act');
  }

  #advance(recorder: Recorder): void {
    this.#applyForfeits(recorder);
    if (recorder.result) this.#finish(recorder, recorder.result);
    else this.#ask(recorder);
  }

  #ask(recorder: Recorder): void {
    checkLength(this.summary.turns);
    this.#askedTurn = recorder.turn;
    const toAct = ({ out, seat }: Chair): boolean => !out && recorder.toAct.includes(seat);
    for (const chair of this.#chairs) if (!toAct(chair)) chair.stopClock();
    // First, so that the messages wait for it.
    this.#save();
    for (const chair of this.#chairs) {
      if (toAct(chair) && chair.askedTurn === undefined) chair.ask(recorder);
      else chair.update(recorder);
    }
  }

  #save(): void {
    const steps = this.#unsavedSteps;
    if (steps.length > 0) this.#unsavedSteps = [];
    this.#log.ahead?.save({
      seats: this.#chairs.map((chair) => chair.save()),
      steps: steps.length > 0 ? steps : undefined,
      forfeits: this.#pendingForfeits.length > 0 ? this.#pendingForfeits : undefined,
    });
  }

  #finish(recorder: Recorder, result: Result): void {
    const views = this.#chairs.map(({ seat }) => recorder.view(seat));
    const ending = { status: 'finished', result, durationMs: this.#durationMs() } as const;
    this.#log.close({ ...this.summary, ...ending });
    this.#phase = 'closing';
    this.#post(() => {
      this.#phase = 'over';
      Object.assign(this.summary, ending);
      this.#dismiss(views);
    });
  }

  #durationMs(): number {
    return Math.round(performance.now() - this.#startedAt);
  }

  #dismiss(views: unknown[], error?: unknown): void {
    for (const chair of this.#chairs) chair.dismiss(this.summary, views[chair.seat] ?? null);
    this.#announce({ summary: this.summary, error });
  }
}
