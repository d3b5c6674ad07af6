import type { Frame } from '../../protocol/gamelog.ts';
import { messageOf } from '../../protocol/refusal.ts';
import type { Settings } from '../../protocol/values.ts';
import { type Chance, fastChance } from './chance.ts';
import type { Game, Seat } from './game.ts';
import type { Playable } from './playback.ts';
import { type Outcome, Recorder } from './recorder.ts';
import { matchSeeds } from './seeds.ts';

export interface RandomPlay {
  settings: Settings;
  seats: number;
  seed: string;
  /** A match that takes more actions than this counts as endless. */
  maxActions?: number;
  /** Varies which of several seats to act goes next, and nothing else. */
  order?: string;
  /** The odds that some seat forfeits, before each action. */
  forfeitOdds?: number;
  /** Called at each position, the last included. */
  inspect?(recorder: Recorder, chance: Chance): void;
  /** Stands in for `recorder.act`, to look before and after. */
  act?(recorder: Recorder, seat: Seat, action: unknown): Outcome;
}

/** Plays a whole match of random legal actions. Whatever is thrown on the way is told its seed and turn. */
export function playAtRandom(game: Game, how: RandomPlay): Playable {
  const { settings, seats, seed, maxActions = 100_000, forfeitOdds = 0 } = how;
  const seeds = matchSeeds(seed, seats);
  const recorder = new Recorder(game, { settings, seats, seeds });
  const bots = seeds.bots.map(fastChance);
  const [order, chance] = [fastChance(how.order ?? seed), fastChance(`${seed} probes`)];
  const playing = new Set(bots.keys());

  function step(): Outcome {
    if (!recorder.toAct.every((seat) => playing.has(seat))) throw new Error('a seat that forfeited is to act');
    if (chance.float() < forfeitOdds) {
      const seat = chance.pick([...playing]);
      playing.delete(seat);
      return recorder.forfeit([{ seat, cause: 'resign', detail: `seat ${seat} resigned` }]);
    }
    const seat = order.pick(recorder.toAct);
    const legal = game.legal(recorder.state, seat);
    if (legal.length === 0) throw new Error(`seat ${seat} is to act, and has no legal action`);
    const action = (bots[seat] as Chance).pick(legal);
    return how.act ? how.act(recorder, seat, action) : recorder.act(seat, action);
  }

  const frames: Frame[] = [];
  try {
    how.inspect?.(recorder, chance);
    for (let actions = 0; !recorder.result; actions++) {
      if (actions === maxActions) throw new Error(`the match has not ended after ${maxActions} actions`);
      const { frame } = step();
      if (frame) frames.push(frame);
      how.inspect?.(recorder, chance);
    }
  } catch (error) {
    throw new Error(`${game.id}, seed "${seed}", turn ${recorder.turn}: ${messageOf(error)}`, { cause: error });
  }
  const players = bots.map(() => ({ name: 'random' }));
  return { settings, players, seeds, firstView: recorder.firstView, frames, result: recorder.result };
}
