import type { Game } from '../../games/kit/game.ts';
import type { Forfeit, Frame, Gamelog } from '../../protocol/gamelog.ts';
import { limits } from '../../protocol/limits.ts';
import type { ActMessage, Extras, ResignMessage } from '../../protocol/messages.ts';
import type { Seat, SentNotes } from '../../protocol/values.ts';
import { Chair } from '../match/chair.ts';
import { type Link, startOf } from '../match/feed.ts';
import type { Host } from '../runner/bot-process.ts';
import { Script } from './script.ts';

/** A place where the bot did not do as the seat had done. */
export interface Difference {
  turn: number;
  /** Which of the seat's actions in the turn, from 1. */
  step: number;
  /** What the seat did: an action, or its forfeit. */
  played: { action: unknown } | Omit<Forfeit, 'seat'>;
  action: unknown;
  /** Why the bot's action is illegal. */
  rejected?: string;
  notes?: SentNotes | string;
}

export interface Findings {
  /** The last turn in which the bot was asked, and in how many it was. */
  lastTurn: number | null;
  turns: number;
  /** The first of each turn. */
  differences: Difference[];
  /** How the bot gave up. It is `repeated` if the seat did so at the same point, and for the same cause. */
  failure: { turn: number; cause: Forfeit['cause']; what: string; repeated: boolean } | null;
}

export interface RerunOptions {
  game: Game;
  log: Gamelog;
  seat: Seat;
  /** The last turn to feed. */
  until: number;
  /** Goes on past it, to the `end`. */
  whole?: boolean;
  /** Awaited before each question. `played` is what the seat did from there to the end of the turn. */
  beforeAsking?(turn: number, played: unknown[]): unknown;
  print?(text: string): void;
}

type Failure = { cause: Forfeit['cause']; what: string };
type Answer = ActMessage | Failure | 'as played';

/**
 * Feeds one bot a stored match, which must verify. Whatever the bot answers, the match goes as it went. Its clock shows
 * what it showed, so that the bot budgets as it did, but it never runs out.
 */
export class Rerun implements Host {
  readonly #options: RerunOptions;
  readonly #script: Script;
  readonly #chair: Chair;
  readonly #findings: Findings = { lastTurn: null, turns: 0, differences: [], failure: null };
  #answer: ((answer: Answer) => void) | undefined;
  #failure: Failure | undefined;
  #chargeMs = 0;
  #applied = 0;

  constructor(options: RerunOptions) {
    const { game, log, seat } = options;
    this.#options = options;
    const recorded = { start: () => ({ elapsedMs: () => this.#chargeMs, stop() {} }) };
    this.#chair = new Chair(seat, log.clock, recorded, () => {});
    this.#script = new Script(game, log, seat, (event) => this.#chair.feed.witness(event));
  }

  connect(_: Seat, link: Link, extras: Extras): void {
    this.#chair.feed.attach(link, extras);
  }

  act(_: Seat, message: ActMessage): void {
    this.#chair.hear(message.id);
    this.#answer?.(message);
  }

  resign(seat: Seat, { crash }: ResignMessage): void {
    if (crash !== undefined) this.#options.print?.(crash);
    this.forfeit(seat, crash === undefined ? 'resign' : 'crash', crash === undefined ? 'resigned' : 'threw an error');
  }

  forfeit(_: Seat, cause: Forfeit['cause'], what: string): void {
    this.#failure ??= { cause, what };
    this.#answer?.(this.#failure);
  }

  async run(): Promise<Findings> {
    const { log, seat, until, whole } = this.#options;
    this.#chair.feed.link?.send(startOf(log, seat, ''));
    this.#update();
    for (const frame of log.frames) {
      if ((frame.turn > until && !whole) || !(await this.#playFrame(frame))) return this.#findings;
    }
    this.#chair.dismiss(log, log.result ? this.#script.recorder.view(seat) : null);
    return this.#findings;
  }

  /** Plays the seat's own answer, whatever a bot would say. */
  playAlong(id: number): void {
    this.#chair.hear(id);
    this.#answer?.('as played');
  }

  /** Gives whether there is more to feed. */
  async #playFrame(frame: Frame): Promise<boolean> {
    const [script, { seat, clock }] = [this.#script, this.#chair];
    script.open(frame);
    this.#applied = 0;
    while (script.next) {
      if (script.ownForfeit && !script.recorder.toAct.includes(seat)) return false;
      if (!script.ownForfeit && script.next.seat !== seat) script.playAnswer();
      else if (!(await this.#question(frame.turn))) return false;
      this.#update();
    }
    // An answer that was rejected whole has its time in no step.
    const { bankMs } = frame.reports.find((report) => report.seat === seat) ?? {};
    if (typeof bankMs === 'number' && clock.bankMs !== null) clock.charge(clock.bankMs - bankMs);
    return true;
  }

  #update(): void {
    const { recorder } = this.#script;
    if (!recorder.result && !recorder.toAct.includes(this.#chair.seat)) this.#chair.update(recorder);
  }

  async #question(turn: number): Promise<boolean> {
    const [script, findings] = [this.#script, this.#findings];
    if (findings.lastTurn !== turn) findings.turns++;
    findings.lastTurn = turn;
    await this.#options.beforeAsking?.(turn, script.ownActions);
    const { next } = script;
    this.#chargeMs = next && 'ms' in next ? next.ms : 0;
    const answer = await new Promise<Answer>((resolve) => {
      this.#answer = resolve;
      if (this.#failure) resolve(this.#failure);
      else this.#chair.ask(script.recorder);
    });
    if (answer === 'as played') {
      this.#count(script.playAnswer());
      return true;
    }
    return 'cause' in answer ? this.#giveUp(turn, answer) : this.#compare(turn, answer);
  }

  #giveUp(turn: number, failure: Failure): false {
    this.#findings.failure = { turn, ...failure, repeated: this.#script.ownForfeit?.cause === failure.cause };
    return false;
  }

  #compare(turn: number, { actions, notes }: ActMessage): boolean {
    const [script, chair] = [this.#script, this.#chair];
    const { recorder } = script;
    for (const [index, action] of actions.entries()) {
      const reason = recorder.check(chair.seat, action);
      if (reason !== undefined && script.rejected(action)) {
        chair.last.rejected = { index, reason };
        // The time of the next step belongs to the answer that gave it.
        if (index === 0) chair.clock.charge(-chair.last.chargedMs);
        const what = `sent ${limits.illegalRun} illegal actions in a row (the last: ${reason})`;
        return ++chair.illegalRun < limits.illegalRun || this.#giveUp(turn, { cause: 'illegal', what });
      }
      if (reason !== undefined || !script.expects(action))
        return this.#differ({ turn, action, rejected: reason, notes });
      script.playStep();
      this.#count(1);
      if (recorder.turn !== turn || !recorder.toAct.includes(chair.seat)) break;
    }
    return true;
  }

  #count(applied: number): void {
    this.#chair.illegalRun = 0;
    this.#chair.last.applied += applied;
    this.#applied += applied;
  }

  /** Notes a difference, and plays what the seat played in its place. */
  #differ(found: Omit<Difference, 'step' | 'played'>): boolean {
    const [script, { differences }] = [this.#script, this.#findings];
    const { ownForfeit: forfeit, ownActions } = script;
    const played = forfeit ? { cause: forfeit.cause, detail: forfeit.detail } : { action: ownActions[0] };
    const fresh = forfeit !== undefined || differences.at(-1)?.turn !== found.turn;
    if (fresh) differences.push({ ...found, step: this.#applied + 1, played });
    if (!forfeit && script.next) this.#count(script.playAnswer());
    return !forfeit;
  }
}
