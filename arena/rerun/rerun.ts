import { setTimeout as sleep } from 'node:timers/promises';
import type { Game } from '../../games/kit/game.ts';
import type { Forfeit, Frame, Gamelog } from '../../protocol/gamelog.ts';
import { limits } from '../../protocol/limits.ts';
import type { ActMessage, Extras, ResignMessage } from '../../protocol/messages.ts';
import type { Seat } from '../../protocol/values.ts';
import { Chair } from '../match/chair.ts';
import { type Link, startOf } from '../match/feed.ts';
import { illegalRunOf } from '../match/forfeits.ts';
import type { Host } from '../runner/bot-process.ts';
import type { Difference, Findings } from './findings.ts';
import { Script } from './script.ts';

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
  /** Set where no bot is run, so there is no failure to wait for. */
  standIn?: boolean;
  print?(text: string): void;
}

type Failure = { cause: Forfeit['cause']; what: string };
type Answer = (ActMessage & { asPlayed?: boolean }) | Failure;

/** How long a bot gets to fail again where the seat failed between its turns. */
const offTurnMs = 1000;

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
    this.#chair.checkAnswer(message.id);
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

  /** Answers a `turn` with the seat's own answer, whatever that was. */
  playAlong(id: number): void {
    this.#answer?.({ type: 'act', id, actions: [], asPlayed: true });
  }

  async run(): Promise<Findings> {
    const [{ log, seat, until, whole }, script] = [this.#options, this.#script];
    this.#chair.feed.link?.send(startOf(log, log.seeds, seat, ''));
    for (const frame of log.frames) {
      if ((frame.turn > until && !whole) || !(await this.#playFrame(frame))) return this.#findings;
    }
    // An aborted match stopped in the middle of a turn, perhaps because this very bot never answered.
    if (script.asks && (whole || script.recorder.turn <= until) && !(await this.#question())) return this.#findings;
    if (this.#failure) this.#giveUp(this.#failure);
    else this.#chair.dismiss(log, log.result ? script.recorder.view(seat) : null);
    return this.#findings;
  }

  /** This and the methods below give whether there is more to feed. */
  async #playFrame(frame: Frame): Promise<boolean> {
    const [script, { seat, clock }] = [this.#script, this.#chair];
    script.open(frame);
    this.#applied = 0;
    while (script.next) {
      if (script.asks) {
        if (!(await this.#question())) return false;
        continue;
      }
      if (!('unstarted' in script.next)) this.#chair.update(script.recorder);
      if (script.next.seat === seat && script.ownForfeit) return this.#awaitFailure(script.ownForfeit);
      script.playAnswer();
    }
    // An answer that was rejected whole has its time in no step.
    const { bankMs } = frame.reports.find((report) => report.seat === seat) ?? {};
    if (typeof bankMs === 'number' && clock.bankMs !== null) clock.charge(clock.bankMs - bankMs);
    return true;
  }

  #nextAnswer(): Promise<Answer> {
    return new Promise((resolve) => {
      this.#answer = resolve;
      if (this.#failure) resolve(this.#failure);
    });
  }

  async #awaitFailure({ cause, detail }: Forfeit): Promise<false> {
    if (!this.#options.standIn) await Promise.race([this.#nextAnswer(), sleep(offTurnMs)]);
    if (this.#failure) return this.#giveUp(this.#failure);
    this.#findings.differences.push({ turn: this.#script.recorder.turn, step: 1, played: { cause, detail } });
    return false;
  }

  async #question(): Promise<boolean> {
    const [script, chair, findings] = [this.#script, this.#chair, this.#findings];
    const { turn } = script.recorder;
    if (findings.lastTurn !== turn) findings.turns++;
    findings.lastTurn = turn;
    await this.#options.beforeAsking?.(turn, script.ownActions);
    const [{ ownNext }, coming] = [script, this.#nextAnswer()];
    this.#chargeMs = ownNext && 'ms' in ownNext ? ownNext.ms : 0;
    if (!this.#failure) chair.ask(script.recorder);
    const answer = await coming;
    if ('cause' in answer) return this.#giveUp(answer);
    if (script.ownForfeit || this.#catchUp(turn)) {
      chair.hear(answer.id);
      return answer.asPlayed ? this.#playOwn() : this.#compare(turn, answer);
    }
    // The seat's answer came too late to count, or never.
    chair.stopClock();
    return true;
  }

  /** Plays what other seats did while this one was thinking. Gives whether its own step then follows. */
  #catchUp(turn: number): boolean {
    const [script, chair] = [this.#script, this.#chair];
    const stillAsked = (): boolean => script.asks && script.recorder.turn === turn;
    while (script.next && script.next.seat !== chair.seat && stillAsked()) {
      script.playAnswer();
      if (stillAsked() && chair.askedTurn !== undefined) chair.update(script.recorder);
    }
    return script.next?.seat === chair.seat && stillAsked();
  }

  #giveUp(failure: Failure): false {
    const { recorder, ownForfeit } = this.#script;
    this.#findings.failure = { turn: recorder.turn, ...failure, repeated: ownForfeit?.cause === failure.cause };
    return false;
  }

  #compare(turn: number, { actions, notes }: ActMessage): boolean {
    const [script, chair] = [this.#script, this.#chair];
    for (const [index, action] of actions.entries()) {
      const stillAsked = script.ownForfeit ? script.asks && script.recorder.turn === turn : this.#catchUp(turn);
      if (!stillAsked) break;
      const reason = script.recorder.check(chair.seat, action);
      if (reason !== undefined && script.rejected(action)) return this.#reject(index, reason);
      if (reason !== undefined || !script.expects(action))
        return this.#differ({ turn, action, rejected: reason, notes });
      script.playStep();
      this.#count(1);
    }
    return true;
  }

  #reject(index: number, reason: string): boolean {
    const chair = this.#chair;
    chair.last.rejected = { index, reason };
    // The time of the next step belongs to the answer that gave it.
    if (index === 0) chair.clock.charge(-chair.last.chargedMs);
    return ++chair.illegalRun < limits.illegalRun || this.#giveUp({ cause: 'illegal', what: illegalRunOf(reason) });
  }

  #count(applied: number): void {
    this.#chair.illegalRun = 0;
    this.#chair.last.applied += applied;
    this.#applied += applied;
  }

  /** Notes a difference, and plays what the seat played in its place. */
  #differ(found: Omit<Difference, 'step' | 'played'>): boolean {
    const [{ ownForfeit: forfeit, ownActions }, { differences }] = [this.#script, this.#findings];
    const played = forfeit ? { cause: forfeit.cause, detail: forfeit.detail } : { action: ownActions[0] };
    if (forfeit || differences.at(-1)?.turn !== found.turn)
      differences.push({ ...found, step: this.#applied + 1, played });
    return this.#playOwn();
  }

  #playOwn(): boolean {
    if (this.#script.ownForfeit) return false;
    this.#count(this.#script.playAnswer());
    return true;
  }
}
