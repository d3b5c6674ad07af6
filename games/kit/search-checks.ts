// The conformance checks of the parts that search uses. Each looks at one position, and throws at a flaw.
import { readNotes } from '../../protocol/notes.ts';
import { messageOf } from '../../protocol/refusal.ts';
import { quote } from '../../protocol/text.ts';
import type { Chance } from './chance.ts';
import { cloneState, isResult, type Rules } from './game.ts';
import type { Recorder } from './recorder.ts';
import { fingerprint } from './snapshots.ts';
import { checkedStatus, checkLength } from './status-check.ts';

type Check = (recorder: Recorder, chance: Chance) => void;

/** With this many draws of each action, a fair `sample` leaves one out less than once in 10^40 tries. */
const drawsEach = 100;
/** Drawing so many is slow, so it is done at one position in this many. */
const positionsPerCount = 8;

function leavingState(part: string, check: Check): Check {
  return (recorder, chance) => {
    if (recorder.result) return;
    const before = fingerprint(recorder.state);
    check(recorder, chance);
    if (fingerprint(recorder.state) !== before) throw new Error(`${part} changed the state`);
  };
}

/** Throws if counts are too uneven for chance: a fair draw passes this chi-squared bound all but once in 10^9 times. */
function insistEven(counts: Map<string, { action: unknown; drawn: number }>): void {
  const tallies = [...counts.values()].sort((a, b) => a.drawn - b.drawn);
  if (tallies[0]?.drawn === 0) throw new Error(`sample never gave ${quote(tallies[0].action)}, which is legal`);
  const chiSquared = tallies.reduce((sum, { drawn }) => sum + (drawn - drawsEach) ** 2 / drawsEach, 0);
  const [freedom, surprise] = [tallies.length - 1, Math.log(1e9)];
  if (chiSquared <= freedom + 2 * Math.sqrt(freedom * surprise) + 2 * surprise) return;
  throw new Error(`sample favours ${quote(tallies.at(-1)?.action)} over ${quote(tallies[0]?.action)}`);
}

/** `keyOf` gives equal actions the same text. */
export function checkSample(rules: Rules, keyOf: (action: unknown) => string): Check {
  return leavingState('sample', ({ state, toAct }, chance) => {
    for (const seat of toAct) {
      const counts = new Map(rules.legal(state, seat).map((action) => [keyOf(action), { action, drawn: 0 }]));
      const isCounted = chance.int(positionsPerCount) === 0;
      for (let draw = 0; draw < (isCounted ? drawsEach : 1) * counts.size; draw++) {
        const action = rules.sample?.(state, seat, chance);
        const tally = counts.get(keyOf(action));
        if (!tally) throw new Error(`sample gave ${quote(action)}, which is not legal`);
        tally.drawn++;
      }
      if (isCounted) insistEven(counts);
    }
  });
}

export function checkEvaluate(rules: Rules, seats: number): Check {
  return leavingState('evaluate', ({ state }) => {
    const shares = rules.evaluate?.(state) ?? [];
    if (shares.length !== seats || !shares.every((share) => share >= 0 && share <= 1)) {
      throw new Error(`evaluate gave [${shares}], not a number from 0 to 1 for each of the ${seats} seats`);
    }
    const sum = shares.reduce((total, share) => total + share, 0);
    if (sum > 1 + 1e-6) throw new Error(`the shares that evaluate gave add up to ${sum}, which is more than one win`);
    if (String(rules.evaluate?.(cloneState(rules, state))) !== String(shares)) {
      throw new Error('evaluate differs for a copy of the state');
    }
  });
}

export function checkMarks(rules: Rules): Check {
  return leavingState('marksOf', ({ state, toAct }, chance) => {
    for (const seat of toAct) {
      for (const action of chance.shuffle([...rules.legal(state, seat)]).slice(0, 8)) {
        const marks = rules.marksOf?.(state, seat, action);
        const drawn = readNotes(JSON.parse(JSON.stringify({ marks }))).marks;
        if (fingerprint(drawn) === fingerprint(marks)) continue;
        throw new Error(`for ${quote(action)} marksOf gave ${quote(marks)}, which cannot be drawn as it is`);
      }
    }
  });
}

/** Plays a state on at random, with nothing recorded. Gives whether the match ended within `most` actions. */
export function playsOut(rules: Rules, state: unknown, seats: number, chance: Chance, most: number): boolean {
  let [turn, turns] = [Number.NaN, 0];
  for (let actions = 0; actions < most; actions++) {
    const status = checkedStatus(rules.status(state), seats);
    if (isResult(status)) return true;
    if (status.turn !== turn) checkLength(turns++);
    turn = status.turn;
    const seat = chance.pick(status.toAct);
    const legal = rules.legal(state, seat);
    if (legal.length === 0) throw new Error(`seat ${seat} is to act, and has no legal action`);
    rules.apply(state, seat, chance.pick(legal), chance);
  }
  return isResult(rules.status(state));
}

const positionsPerPlayout = 10;
const imaginedActions = 100;

/** What a view hides must be filled in, or the rules trip over it once it comes into play. */
export function checkImagined(rules: Rules, seats: number): Check {
  return (recorder, chance) => {
    const [seat] = recorder.toAct;
    if (seat === undefined || (recorder.turn > 1 && chance.int(positionsPerPlayout) > 0)) return;
    const state = rules.imagine(recorder.view(seat), seat, chance);
    try {
      playsOut(rules, state, seats, chance, imaginedActions);
    } catch (error) {
      throw new Error(`in a state that seat ${seat} imagined: ${messageOf(error)}`, { cause: error });
    }
  };
}
