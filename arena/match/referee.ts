import { type Outcome, Recorder } from '../../games/kit/recorder.ts';
import { maySee } from '../../games/kit/sight.ts';
import { checkLength } from '../../games/kit/status-check.ts';
import type { Forfeit, Frame, Summary } from '../../protocol/gamelog.ts';
import { limits } from '../../protocol/limits.ts';
import type { ActMessage, Extras, ResignMessage } from '../../protocol/messages.ts';
import { messageOf } from '../../protocol/refusal.ts';
import type { Seat } from '../../protocol/values.ts';
import { Chair } from './chair.ts';
import { type Link, startOf } from './feed.ts';
import { illegalRunOf } from './forfeits.ts';
import { type MatchLog, type MatchPlan, startingSummary } from './log.ts';
import type { Time } from './time.ts';

export interface Ending {
  summary: Summary;
  /** What was thrown, if a fault aborted the match. */
  error?: unknown;
}

/**
 * Runs one match. Connect the seats, then `start`. Only `act` throws, and only a `Refusal` for its sender: a fault
 * of the game or the log aborts the match instead.
 */
export class Referee {
  readonly summary: Summary;
  /** Settles after the result is stored and the seats are told. It never rejects. */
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

  constructor(plan: MatchPlan, time: Time, log: MatchLog) {
    this.#plan = plan;
    this.#time = time;
    this.#log = log;
    this.summary = startingSummary(plan);
    this.#chairs = plan.players.map((_, seat) => {
      const onTimeout = (): void =>
        this.forfeit(seat, 'timeout', `${chair.clock.describeLimit()} on turn ${chair.askedTurn}`);
      const chair: Chair = new Chair(seat, plan.clock, time, onTimeout);
      return chair;
    });
    this.ended = new Promise((resolve) => {
      this.#announce = resolve;
    });
  }

  get tickets(): string[] {
    return this.#chairs.map(({ ticket }) => ticket);
  }

  start(): void {
    const { game, settings, players, seeds, slot } = this.#plan;
    this.#startedAt = performance.now();
    this.#guard(() => {
      try {
        this.#recorder = new Recorder(game, { settings, seats: players.length, seeds });
      } finally {
        const firstView = this.#recorder?.firstView ?? null;
        this.#log.open({ summary: this.summary, seeds, firstView, tickets: this.tickets, slot: slot?.number });
      }
      for (const chair of this.#chairs) this.#greet(chair);
      this.#advance(this.#recorder);
    });
  }

  /** Seats a bot, or takes it back after a drop. The newer link wins. */
  connect(seat: Seat, link: Link, extras: Extras): void {
    const chair = this.#chair(seat);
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
    if (chair.feed.link !== link || this.summary.status !== 'running') return;
    chair.feed.link = undefined;
    const detail = `lost its connection, and did not rejoin within ${limits.absentMs / 60_000} minutes`;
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
    if (this.summary.status !== 'running') return;
    for (const chair of this.#chairs) chair.stopClock();
    Object.assign(this.summary, { status: 'aborted', fault, durationMs: this.#durationMs() });
    try {
      if (this.#recorder && !this.#recorder.result) this.#store(this.#recorder.unfinishedFrame());
      this.#log.close(this.summary, error instanceof Error ? error.stack : undefined);
    } catch (storeError) {
      // The seats must hear of it all the same. A match left running in the database is aborted at the next start.
      error ??= storeError;
    }
    this.#dismiss([], error);
  }

  #chair(seat: Seat): Chair {
    const chair = this.#chairs[seat];
    if (!chair) throw new RangeError(`there is no seat ${seat}`);
    return chair;
  }

  #guard(work: (recorder: Recorder | undefined) => void): void {
    if (this.summary.status !== 'running') return;
    try {
      work(this.#recorder);
    } catch (error) {
      this.abort(`a fault of the arena or the game: ${messageOf(error)}`, error);
    }
  }

  #greet({ seat, ticket, feed }: Chair): void {
    feed.link?.send(startOf({ ...this.summary, seeds: this.#plan.seeds }, seat, ticket));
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

  #publish({ events, frame }: Outcome): void {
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
    if (recorder.result) {
      const views = this.#chairs.map(({ seat }) => recorder.view(seat));
      const ending = { status: 'finished', result: recorder.result, durationMs: this.#durationMs() } as const;
      this.#log.close({ ...this.summary, ...ending });
      Object.assign(this.summary, ending);
      this.#dismiss(views);
      return;
    }
    checkLength(this.summary.turns);
    this.#askedTurn = recorder.turn;
    for (const chair of this.#chairs) {
      const toAct = !chair.out && recorder.toAct.includes(chair.seat);
      if (!toAct) chair.stopClock();
      if (toAct && chair.askedTurn === undefined) chair.ask(recorder);
      else chair.update(recorder);
    }
  }

  #durationMs(): number {
    return Math.round(performance.now() - this.#startedAt);
  }

  #dismiss(views: unknown[], error?: unknown): void {
    for (const chair of this.#chairs) chair.dismiss(this.summary, views[chair.seat] ?? null);
    this.#announce({ summary: this.summary, error });
  }
}
