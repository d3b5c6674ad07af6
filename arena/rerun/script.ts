import { Default } from '@sinclair/typebox/value';
import type { Game } from '../../games/kit/game.ts';
import { recorderFor } from '../../games/kit/playback.ts';
import type { Recorder } from '../../games/kit/recorder.ts';
import { maySee } from '../../games/kit/sight.ts';
import { trimmed } from '../../games/kit/trim.ts';
import type { ActionStep, Forfeit, Frame, Gamelog, Step } from '../../protocol/gamelog.ts';
import { limits } from '../../protocol/limits.ts';
import { diff } from '../../protocol/patch.ts';
import type { Seat } from '../../protocol/values.ts';
import { rejectedText } from '../match/journal.ts';

const isAction = (step: Step | undefined): step is ActionStep => step !== undefined && 'action' in step;

/** A stored match, played again a step at a time through the rules. */
export class Script {
  readonly recorder: Recorder;
  readonly #seat: Seat;
  readonly #witness: (event: unknown) => void;
  #frame: Pick<Frame, 'reports'> | undefined;
  #steps: Step[] = [];

  /** `witness` hears each event that `seat` saw. */
  constructor(game: Game, log: Gamelog, seat: Seat, witness: (event: unknown) => void) {
    [this.#seat, this.#witness] = [seat, witness];
    this.recorder = recorderFor(game, log, 'referee');
  }

  open(frame: Pick<Frame, 'steps' | 'reports'>): void {
    [this.#frame, this.#steps] = [frame, [...frame.steps]];
  }

  /** In the open frame. */
  get next(): Step | undefined {
    return this.#steps[0];
  }

  /** The seat's own next step in the open frame. */
  get ownNext(): Step | undefined {
    return this.#steps.find(({ seat }) => seat === this.#seat);
  }

  /** That step, if it is its forfeit. */
  get ownForfeit(): Forfeit | undefined {
    const { ownNext } = this;
    return isAction(ownNext) ? undefined : ownNext;
  }

  /** Whether the seat is being asked. A bot that never started is taken out before anyone is. */
  get asks(): boolean {
    const { next } = this;
    return this.recorder.toAct.includes(this.#seat) && (isAction(next) || !next?.unstarted);
  }

  /** The seat's actions from here to the end of the turn. */
  get ownActions(): unknown[] {
    return this.#steps.flatMap((step) => (isAction(step) && step.seat === this.#seat ? [step.action] : []));
  }

  /** Whether the next step is this action of the seat's, which must be legal. A field at its default may be left out. */
  expects(action: unknown): boolean {
    const { next } = this;
    const schema = this.recorder.game.schemas.action;
    const inFull = (given: unknown): unknown => Default(schema, trimmed(schema, given));
    return isAction(next) && next.seat === this.#seat && diff(inFull(next.action), inFull(action)).length === 0;
  }

  /** Whether the seat had this action rejected in this turn. Past their limit rejections go unlisted, so any may be. */
  rejected(action: unknown): boolean {
    const { rejected = [] } = this.#frame?.reports.find(({ seat }) => seat === this.#seat) ?? {};
    return (
      rejected.length >= limits.rejectionsPerTurn || rejected.some((entry) => entry.action === rejectedText(action))
    );
  }

  /** Plays one action or forfeit. A forfeit of the moment that ended the match has nothing left to change. */
  playStep(): void {
    const [step, { recorder }] = [this.#steps.shift(), this];
    if (!step || recorder.result) return;
    const { events } = isAction(step) ? recorder.act(step.seat, step.action) : recorder.forfeit([step]);
    for (const sighting of events) if (maySee(sighting, this.#seat)) this.#witness(sighting.event);
  }

  /** Plays to the end of the answer under way, and gives how many steps that took. Only its first has a time. */
  playAnswer(): number {
    const first = this.next;
    let count = 0;
    do {
      this.playStep();
      count++;
    } while (isAction(first) && isAction(this.next) && this.next.seat === first.seat && this.next.ms === 0);
    return count;
  }
}
