import { fastChance } from '../../games/kit/chance.ts';
import { isResult } from '../../games/kit/game.ts';
import { resolveSettings } from '../../games/kit/settings.ts';

/** A match after some random actions, and what the first seat to act there knows of it. */
export function standpoint(game, { seats = game.seats.min, settings = {}, actions = 0, seed = 'standpoint' } = {}) {
  const random = fastChance(seed);
  const state = game.setup(game.schemas ? resolveSettings(game, settings, seats) : {}, seats, random, random);
  for (let played = 0; ; played++) {
    const status = game.status(state);
    if (isResult(status)) throw new Error(`the match ended after ${played} actions`);
    const [seat] = status.toAct;
    const players = Array.from({ length: seats }, () => ({ name: 'bot' }));
    if (played === actions) return { state, seat, players, random, view: game.view(state, seat) };
    game.apply(state, seat, random.pick(game.legal(state, seat)), random);
  }
}
