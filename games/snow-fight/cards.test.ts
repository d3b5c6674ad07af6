import { describe, expect, test } from 'vitest';
import { fastChance } from '../kit/chance.ts';
import { unseenCards } from './cards.ts';
import { consequenceCards, defaults, rollNeeded, snowballCards, snowFight } from './index.ts';
import { hex, Position, typesOf } from './staging.ts';

const tally = (cards) =>
  Object.fromEntries([...new Set(cards)].map((card) => [card, cards.filter((it) => it === card).length]));
const snowballDeck = { plain: 9, packed: 5, fastball: 4, lob: 3, ice: 3 };
const pieces = { 0: [0, 0], 1: [0, 1], 2: [2, 0] };

describe('snowball cards', () => {
  const holding = (held, sketch) => new Position({ inventory: 'cards', pieces, held, ...sketch });
  const dealt = (seats, seed, settings) =>
    snowFight.setup(
      { ...defaults, barrierPercent: 0, inventory: 'cards', ...settings },
      seats,
      fastChance(0),
      fastChance(seed),
    );

  test.each([
    ['plain', [9, 12, 17, undefined]],
    ['packed', [6, 9, 14, undefined]],
    ['fastball', [9, 9, 12, 17]],
    ['lob', [9, 12, 17, undefined]],
    ['ice', [9, 12, 17, undefined]],
  ])('%s needs %j at ranges 1 to 4', (card, rolls) => {
    for (const [index, needed] of rolls.entries()) {
      const match = holding([card], { pieces: { 0: [0, 0], 2: [index + 1, 0] } });
      expect(rollNeeded(match.state, hex(0, 0), hex(index + 1, 0), { card })).toBe(needed);
      if (needed) expect(match.throw(0, 2, needed, { card })[0]).toMatchObject({ card, needed, hit: true });
      else expect(match.why({ type: 'throw', piece: 0, target: 2, card })).toMatch('this snowball flies 3');
    }
  });

  test('only a lob flies over a barrier', () => {
    const { state } = holding(Object.keys(snowballCards), { pieces: { 0: [0, 0], 2: [2, 0] }, barriers: [[1, 0]] });
    expect(snowFight.legal(state, 0).flatMap(({ card }) => card ?? [])).toEqual(['lob']);
  });

  test('ice keeps a piece out for one more turn', () => {
    const back = (card) => holding([card]).throw(0, 2, 19, { card }).at(-1).returnRound;
    expect([back('plain'), back('ice')]).toEqual([2, 3]);
  });

  test('a throw names a card in hand, which is discarded face up', () => {
    const match = holding(['plain', 'plain', 'lob']);
    const shot = { type: 'throw', piece: 0, target: 2 };
    expect(match.why(shot)).toBe('a throw needs a card; your hand is plain, plain, lob');
    expect(match.why({ ...shot, card: 'ice' })).toBe('you have no ice card; your hand is plain, plain, lob');
    expect(new Position({ pieces }).why({ ...shot, card: 'ice' })).toMatch('leave out the card');
    match.throw(0, 2, 1, { card: 'plain' });
    expect(match.state.teams[0]).toMatchObject({ snowballs: 2, hand: ['plain', 'lob'] });
    expect(snowFight.view(match.state, 'spectator').discards.snowballs).toEqual(['plain']);
  });

  test('four of the largest hands are the whole deck', () => {
    expect(tally(dealt(4, 0, { maxSnowballs: 6 }).teams.flatMap(({ hand }) => hand))).toEqual(snowballDeck);
  });

  test('a refill draws what is left of the deck, and then from the reshuffled discards', () => {
    const match = holding([]);
    const rest = unseenCards(snowballCards, match.state.teams[1].hand);
    match.state.discards.snowballs = rest.slice(1);
    const events = match.act({ type: 'gather', piece: 0 });
    expect(typesOf(events)).toBe('gather reshuffle draw');
    expect(events[2].cards[0]).toBe(rest[0]);
    expect(tally(events[2].cards)).toEqual(tally(match.state.teams[0].hand));
    expect([match.state.teams[0].hand.length, match.state.discards.snowballs]).toEqual([4, []]);
  });

  test('a hand is seen by its seat and the referee, and its size by all', () => {
    const state = dealt(3, 1);
    const seen = (who) => snowFight.view(state, who).teams.map(({ snowballs, hand }) => `${hand?.length}/${snowballs}`);
    expect(seen(1)).toEqual(['undefined/4', '4/4', 'undefined/4']);
    expect(seen('spectator')).toEqual(Array(3).fill('undefined/4'));
    expect(seen('referee')).toEqual(Array(3).fill('4/4'));
  });

  test('nothing that reaches another seat or a spectator depends on a hand, or on what is drawn into it', () => {
    function play(hand, seed) {
      const { state } = holding(hand, { seats: 3 });
      state.teams[1].hand = ['plain', 'plain', 'plain', 'plain'];
      const [heard, told] = [[], []];
      const probes = Object.keys(snowballCards).map((card) => ({ type: 'throw', piece: 0, target: 2, card }));
      for (const action of [{ type: 'make', piece: 1 }, { type: 'gather', piece: 0 }, { type: 'end' }]) {
        snowFight.apply(state, 0, action, fastChance(seed), (event, to) => (to ? told.push(to) : heard.push(event)));
        heard.push(snowFight.view(state, 1), snowFight.view(state, 'spectator'), snowFight.legal(state, 1));
        for (const probe of probes) {
          heard.push(snowFight.check(state, 1, probe), snowFight.check(state, 1, { ...probe, piece: 2, target: 0 }));
        }
      }
      return { heard, told, hand: state.teams[0].hand };
    }
    const [one, another] = [play(['ice'], 1), play(['lob'], 2)];
    expect(one.hand).not.toEqual(another.hand);
    expect(one.heard).toEqual(another.heard);
    expect(one.told).toEqual([[0], [0]]);
  });

  test('imagine keeps what the seat knows, and deals the other hands fairly from the cards that it has not seen', () => {
    const { state } = holding(['lob', 'lob', 'ice']);
    state.discards.snowballs = ['lob', 'ice', 'plain', 'plain', 'plain'];
    const [view, chance, cards] = [snowFight.view(state, 0), fastChance(0), []];
    for (let deal = 0; deal < 2000; deal++) {
      const imagined = snowFight.imagine(view, 0, chance);
      if (deal < 20) expect(snowFight.view(imagined, 0)).toEqual(view);
      cards.push(...imagined.teams[1].hand);
    }
    const sixteenths = Object.entries(tally(cards)).map(([card, count]) => [card, Math.round((16 * count) / 8000)]);
    expect(Object.fromEntries(sixteenths)).toEqual({ plain: 6, packed: 5, fastball: 4, ice: 1 });
    expect(view.teams[1].hand).toBeNull();
  });
});

describe('consequence cards', () => {
  function hit(draw, sketch) {
    const match = new Position({
      consequenceCards: true,
      pieces: { ...pieces, 3: [0, -3] },
      flags: { 0: 2 },
      ...sketch,
    });
    return { match, events: match.throw(0, 2, 12, { draw, card: sketch?.held?.[0] }) };
  }
  function returned(draw, sketch) {
    const { match } = hit(draw, { pieces: { 0: [0, 0], 1: [4, 0], 2: [2, 0], 3: [0, -3] }, ...sketch });
    match.end(3);
    match.act({ type: 'place', piece: 2, at: hex(5, 0) });
    return match;
  }

  test.each([
    ['dusted', 2, 'dropped'],
    ['unfazed', 1, 'dropped'],
    ['buried', 3, 'dropped'],
    ['fumble', 2, 'home'],
    ['stuck', 2, 'dropped'],
    ['numb', 2, 'dropped'],
    ['furious', 2, 'dropped'],
  ])('%s brings the piece back in round %i, and leaves the flag %s', (card, returnRound, status) => {
    const { match, events } = hit(card);
    expect(events[1]).toEqual({ type: 'consequence', seat: 1, piece: 2, at: hex(2, 0), card });
    expect(typesOf(events)).toBe(`throw consequence ${status === 'home' ? 'recover' : 'drop'} out`);
    expect(match.state.pieces[2]).toMatchObject({ at: null, returnRound, consequence: card });
    expect([match.state.flags[0].status, match.state.discards.consequences]).toEqual([status, [card]]);
  });

  test.each([
    ['stuck', { stepsLeft: 0, throwsLeft: 1 }, { type: 'move', piece: 2, to: hex(5, 1) }, 'move'],
    ['numb', { stepsLeft: 3, throwsLeft: 0 }, { type: 'throw', piece: 2, target: 1 }, 'throw'],
  ])('%s holds only that piece, and only for the turn that it returns', (card, left, action, verb) => {
    const match = returned(card, { movement: 'shared', throwing: 'shared' });
    expect(match.state.pieces.slice(2)).toMatchObject([left, { stepsLeft: 3, throwsLeft: 1 }]);
    expect(match.why(action)).toBe(`piece 2 is ${card}, and cannot ${verb}`);
    match.end(2);
    expect([match.why(action), match.state.pieces[2].consequence]).toEqual([undefined, null]);
  });

  test('furious takes 4 off the roll for that turn', () => {
    const match = returned('furious');
    expect(match.throw(2, 1, 1)[0].needed).toBe(5);
    match.end(2);
    expect(match.throw(2, 1, 1)[0].needed).toBe(9);
  });

  test('cards add up, but no roll needed falls below 1 and no wait below 0', () => {
    expect(hit('buried', { inventory: 'cards', held: ['ice'] }).events.at(-1).returnRound).toBe(4);
    expect(hit('unfazed', { missedTurns: 0 }).events.at(-1).returnRound).toBe(1);
    const both = { card: 'packed', consequence: 'furious' };
    const needed = (rollAtRange1) => rollNeeded(new Position({ rollAtRange1 }).state, hex(0, 0), hex(1, 0), both);
    expect([needed(9), needed(3)]).toEqual([2, 1]);
  });

  test('16 hits draw the whole deck, in an order that chance decides, and the next reshuffles it', () => {
    function draws(seed) {
      const [chance, events] = [fastChance(seed), []];
      const { state: start } = new Position({ consequenceCards: true, pieces, rollAtRange2: 1 });
      for (let hits = 0; hits < 17; hits++) {
        const state = { ...snowFight.clone(start), discards: start.discards };
        snowFight.apply(state, 0, { type: 'throw', piece: 0, target: 2 }, chance, (event) => events.push(event));
      }
      return events.flatMap(({ type, card }) => ({ consequence: card, reshuffle: type })[type] ?? []);
    }
    const cards = draws(1);
    expect(tally(cards.slice(0, 16))).toEqual({
      dusted: 4,
      unfazed: 2,
      buried: 2,
      fumble: 2,
      stuck: 2,
      numb: 2,
      furious: 2,
    });
    expect([cards[16], cards[17] in consequenceCards]).toEqual(['reshuffle', true]);
    expect(draws(2)).not.toEqual(cards);
  });
});
