import { expect, test } from 'vitest';
import { game } from '../../games/ascension/game.ts';
import { ascension, count, defaults } from '../../games/ascension/index.ts';
import { card, Position } from '../../games/ascension/staging.ts';
import { fastChance } from '../../games/kit/chance.ts';
import { sampleSettings } from '../../games/kit/samples.ts';
import { passer, selfPlay } from '../../test/support/self-play.ts';
import { starter, starterWith } from './ascension.ts';
import { houseBots } from './house.ts';
import { random } from './random.ts';

function answer(bot, { state }) {
  const [view, legal] = [ascension.view(state, 0), ascension.legal(state, 0)];
  return bot({ view, legal, seat: 0, random: fastChance(1), note() {} });
}

test.each(Object.entries({ random, passer }))('the starter wins at least 90% against %s', async (name, rival) => {
  const { bots } = await selfPlay(game, { starter, [name]: rival }, { matches: 40 });
  expect(bots[0].wins).toBeGreaterThanOrEqual(36);
});

test('it never sends an illegal action, whatever the settings and seats', async () => {
  for (let mix = 0; mix < 12; mix++) {
    const seats = 2 + (mix % 4);
    const settings = sampleSettings(game, seats, fastChance(`mix ${mix}`), { roundLimit: 8 });
    expect((await selfPlay(game, { starter, random }, { matches: 1, seats, settings })).matches).toBe(1);
  }
});

test('it values cards that it has never seen by their effects', () => {
  const settle = (amount) => ({ type: 'settle', amount });
  const row = [
    card('Dear', { cost: { solidi: 40 }, effects: [settle(2)] }),
    card('Harmful', { effects: [{ type: 'abandon', amount: 1 }] }),
    card('Small', { cost: { solidi: 4 }, effects: [settle(1)] }),
    card('Large', { cost: { solidi: 4 }, effects: [settle(2)] }),
  ];
  const offered = (cards) =>
    new Position({ phase: 'draft', houses: { 0: { solidi: 9, estates: { Hill: 1 } } }, row: [cards] });
  expect(answer(starter, offered(row))).toEqual({ type: 'draft', card: 'Large', section: 1 });
  expect(answer(starter, offered(row.slice(0, 2)))).toEqual({ type: 'pass' });
});

test('its taste decides between land and loyalty', () => {
  const open = [
    card('Farm', { cost: { solidi: 3 }, effects: [{ type: 'settle', amount: 1, holding: 'own' }] }),
    card('Bribe', { cost: { solidi: 3 }, effects: [{ type: 'sway', amount: 1 }] }),
  ];
  const position = new Position({
    houses: { 0: { solidi: 3, estates: { Hill: 1 }, open } },
    offices: { Duke: { power: 4 } },
  });
  expect(answer(starterWith({ land: 2, loyalty: 1, improvements: 1 }), position).card).toBe('Farm');
  expect(answer(starterWith({ land: 1, loyalty: 2, improvements: 1 }), position).card).toBe('Bribe');
});

test('the leaning starters each get most of what they lean to, and each wins at least 15%', () => {
  const ways = ['land', 'loyalty', 'improvements'];
  const totals = ways.map(() => ({ land: 0, loyalty: 0, improvements: 0, wins: 0 }));
  const matches = 90;
  for (let match = 0; match < matches; match++) {
    const chance = fastChance(`leaning ${match}`);
    const state = ascension.setup(defaults, 3, chance, chance);
    const wayOf = (seat) => (seat + match) % 3;
    for (let seat = state.toAct; seat !== null; seat = state.toAct) {
      const { turn } = houseBots('ascension').get(`starter:${ways[wayOf(seat)]}`);
      const [view, legal] = [ascension.view(state, seat), ascension.legal(state, seat)];
      ascension.apply(state, seat, turn({ view, legal, seat, random: chance, note() {} }), chance);
    }
    for (const seat of [0, 1, 2]) {
      const total = totals[wayOf(seat)];
      total.land += count(state, seat, { of: 'estates' });
      total.loyalty += count(state, seat, { of: 'loyal' });
      total.improvements += count(state, seat, { of: 'improvements' });
      total.wins += Number(state.ending.winners.includes(seat));
    }
  }
  for (const [own, way] of ways.entries()) {
    const others = totals.filter((_, other) => other !== own).map((total) => total[way]);
    expect(totals[own][way], way).toBeGreaterThan(1.25 * Math.max(...others));
    expect(totals[own].wins, way).toBeGreaterThanOrEqual(0.15 * matches);
  }
});
