import { describe, expect, test } from 'vitest';
import { fastChance } from '../kit/chance.ts';
import { ascension } from './index.ts';
import { card, eventCard, only, Position } from './staging.ts';

const { view, imagine, legal } = ascension;
const omens = [...['Comet', 'Flood', 'Frost', 'Storm'].map((name) => eventCard(name)), eventCard('Doom', { level: 3 })];
const upcoming = (state, who) => view(state, who).upcoming.map(({ event }) => event);

describe('a hand', () => {
  const holding = () => new Position({ seats: 3, houses: [{ open: ['A'], blind: ['A', 'B'] }] });

  test.each([
    [0, ['A', 'A', 'B']],
    ['referee', ['A', 'A', 'B']],
    [1, ['A']],
    ['spectator', ['A']],
  ])('is shown to %s as %j, with its size', (who, hand) => {
    expect(view(holding().state, who).houses[0]).toMatchObject({ hand, open: ['A'], handSize: 3 });
  });

  test('with an open and a blind copy plays the open one', () => {
    const match = holding();
    match.play('A');
    expect(view(match.state, 1).houses[0]).toMatchObject({ hand: [], handSize: 2 });
  });

  test('that is exposed is shown to all, and what it draws later is not', () => {
    const match = new Position({ seats: 3, houses: { 1: { blind: ['A'] } }, deck: ['B'] });
    match.cast({ type: 'expose' });
    match.choose({ rival: 1 });
    match.cast({ type: 'draw', amount: 1 });
    expect([0, 2, 'spectator'].map((who) => view(match.state, who).houses[1].hand)).toEqual([['A'], ['A'], ['A']]);
  });
});

test('a foreseen event is shown to those who saw it, and to a spectator once every seat has', () => {
  const match = new Position({ events: omens });
  match.cast({ type: 'foresee', amount: 2 });
  expect([0, 'referee', 1, 'spectator'].map((who) => upcoming(match.state, who).join())).toEqual([
    'Comet,Flood',
    'Comet,Flood',
    ',',
    ',',
  ]);
  match.cast({ type: 'foresee', amount: 1 });
  for (const who of [1, 'spectator']) expect(upcoming(match.state, who)).toEqual(['Comet', null]);
});

test('what is drawn or foreseen is told to its seat alone', () => {
  const peek = card('Peek', {
    effects: [
      { type: 'draw', amount: 1 },
      { type: 'foresee', amount: 1 },
    ],
  });
  const match = new Position({ seats: 3, houses: { 1: { open: [peek] } }, deck: ['A'] });
  match.pass();
  const told = {};
  ascension.apply(match.state, 1, { type: 'play', card: 'Peek' }, fastChance(0), ({ type }, to) => {
    told[type] = to ?? 'all';
  });
  expect(told).toEqual({ play: 'all', draw: 'all', drawn: [1], foresee: 'all', foreseen: [1] });
});

test('a seat is asked to play whether or not its hand allows anything', () => {
  const dear = card('Dear', { cost: { solidi: 9 } });
  const match = new Position({ seats: 4, houses: { 1: { blind: [dear] }, 2: { blind: ['Free'] } } });
  expect([1, 2, 3].map(() => only(match.pass(), 'pass').length)).toEqual([1, 1, 1]);
  expect(match.state).toMatchObject({ turn: 4, toAct: 3 });
});

describe('imagine', () => {
  /** Blue cannot place two As, a B and a C, nor three events. Orange holds two of those cards, and saw two events. */
  function position() {
    const match = new Position({
      houses: [{ blind: ['A', 'Mine'] }, { open: ['Open'], blind: ['A', 'B'] }],
      deck: ['A', 'C', card('Later', { level: 3 })],
      row: [['B']],
      discards: ['Gone'],
      events: omens,
    });
    match.cast({ type: 'foresee', amount: 1 });
    match.cast({ type: 'foresee', amount: 3 });
    return match;
  }

  const { state } = position();
  const imagined = Array.from({ length: 200 }, (_, seed) => imagine(view(state, 0), 0, fastChance(seed)));

  test('keeps all that the seat knows', () => {
    for (const guess of imagined.slice(0, 10)) {
      expect(view(guess, 0)).toEqual(view(state, 0));
      expect(legal(guess, 0)).toEqual(legal(state, 0));
    }
  });

  test('deals every hand that the unplaced copies of the levels reached allow, and no other', () => {
    const hands = imagined.map(({ houses }) => houses[1].hand.toSorted().join(' '));
    expect(new Set(hands)).toEqual(new Set(['A A Open', 'A B Open', 'A C Open', 'B C Open']));
  });

  test('deals every order of the events that the seat has not seen, and no other', () => {
    const orders = imagined.map((guess) => upcoming(guess, 'referee').join(' '));
    const pairs = ['Flood Frost', 'Flood Storm', 'Frost Flood', 'Frost Storm', 'Storm Flood', 'Storm Frost'];
    expect(new Set(orders)).toEqual(new Set(pairs.map((pair) => `Comet ${pair}`)));
  });

  test('leaves the view that it is given as it was', () => {
    const seen = view(state, 0);
    imagine(seen, 0, fastChance(0));
    expect(seen).toEqual(view(state, 0));
  });
});
