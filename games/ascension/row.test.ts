import { describe, expect, test } from 'vitest';
import { only, Position, typesOf } from './staging.ts';

const row = [[...'ABC'], [...'DEF'], [...'GHI']];
const drafting = (purses, more) =>
  new Position({ phase: 'draft', row, seats: purses.length, houses: purses.map((solidi) => ({ solidi })), ...more });
const draft = (match, card, section) => match.act({ type: 'draft', card, section });

describe('a draft', () => {
  test.each([
    ['B', 1, 5],
    ['E', 2, 0],
    ['H', 3, 7],
  ])('of %s from section %i costs its setting, %i, and is open', (card, section, solidi) => {
    const match = drafting([7, 9], { sectionCost1: 5, sectionCost2: 0, sectionCost3: 7 });
    expect(draft(match, card, section)).toEqual([{ type: 'draft', seat: 0, card, section, solidi }]);
    expect(match.house()).toMatchObject({ solidi: 7 - solidi, hand: [card], open: [card], handSize: 1 });
    expect(match.state.row.flat().join('')).toBe('ABCDEFGHI'.replace(card, ''));
  });

  test('is offered once for each card and section that the seat can pay for, and takes one copy', () => {
    const match = drafting([3, 9], { row: [['A', 'A'], ['A', 'A', 'B'], ['C']] });
    expect(match.choices()).toEqual(['pass', 'A 1', 'A 2', 'B 2']);
    draft(match, 'A', 2);
    expect(match.state.row).toEqual([['A', 'A'], ['A', 'B'], ['C']]);
  });
});

describe('drafting', () => {
  test('goes on until all pass in a row, and a seat that passed is asked again', () => {
    const match = drafting([9, 9, 9]);
    match.pass();
    draft(match, 'A', 1);
    match.pass();
    expect(match.state).toMatchObject({ toAct: 0, passed: [2] });
    draft(match, 'B', 1);
    match.pass(2);
    expect(match.state).toMatchObject({ phase: 'draft', toAct: 0, passed: [1, 2] });
    match.pass();
    expect(match.state).toMatchObject({ phase: 'play', toAct: 0, passed: [] });
  });

  test('passes over a seat that can pay for nothing, within the same turn', () => {
    const match = drafting([4, 1, 2]);
    expect(draft(match, 'A', 1)[1]).toEqual({ type: 'pass', seat: 1 });
    expect(match.state).toMatchObject({ turn: 2, toAct: 2 });
    draft(match, 'B', 1);
    expect(typesOf(draft(match, 'C', 1))).toBe('draft pass pass pass');
    expect(match.state).toMatchObject({ turn: 4, phase: 'play', toAct: 0 });
  });

  test('with drafting=once goes once round the table, and playing still goes on', () => {
    const match = drafting([9, 9, 9], { drafting: 'once' });
    draft(match, 'A', 1);
    match.pass();
    draft(match, 'B', 1);
    expect(match.state).toMatchObject({ phase: 'play', toAct: 0 });
    match.play('A');
    match.pass(2);
    expect(match.state).toMatchObject({ round: 1, phase: 'play', toAct: 0 });
  });
});

describe('a full hand', () => {
  const full = () => drafting([9, 9], { handLimit: 3, houses: [{ solidi: 9, open: ['X', 'X'], blind: ['Y'] }] });

  test('must discard before it drafts, and the turn goes on', () => {
    const match = full();
    expect(match.choices()).toEqual(['pass', 'X', 'Y']);
    expect(match.why({ type: 'draft', card: 'A', section: 1 })).toBe('your hand is full; discard a card first');
    expect(match.act({ type: 'discard', card: 'Y' })).toEqual([{ type: 'discard', seat: 0, card: 'Y' }]);
    expect(match.state).toMatchObject({ turn: 1, toAct: 0, discards: ['Y'] });
    draft(match, 'A', 1);
    expect(match.house()).toMatchObject({ hand: ['X', 'X', 'A'], handSize: 3 });
  });

  test('discards one card and no more', () => {
    const match = full();
    match.act({ type: 'discard', card: 'X' });
    expect(match.house()).toMatchObject({ hand: ['X', 'Y'], open: ['X'] });
    expect(match.why({ type: 'discard', card: 'X' })).toBe('you may discard only when your hand is full');
  });
});

describe('at the end of a round', () => {
  test('section I is discarded with the played cards, the others move down, and only III is dealt to', () => {
    const match = new Position({ row: [['A'], ['B'], ['C', 'D']], deck: [...'EFG'], houses: [{ open: ['X'] }] });
    match.play('X');
    expect(match.state).toMatchObject({ played: ['X'], discards: [] });
    expect(only(match.endRound(), 'row')).toEqual([{ type: 'row', discarded: ['A'], dealt: ['E', 'F'] }]);
    expect(match.state).toMatchObject({ row: [['B'], ['C', 'D'], ['E', 'F']], discards: ['X', 'A'], played: [] });
    expect(match.state.deckSize).toBe(1);
  });

  test('the discards are shuffled once the deck has run out, and not before', () => {
    const match = new Position({ deck: ['Z'], discards: [...'ABC'] });
    expect(only(match.endRound(), 'reshuffle', 'row')).toMatchObject([{ deck: 'cards' }, { dealt: ['Z', 'A'] }]);
    expect(match.state).toMatchObject({ discards: [], deckSize: 2 });
    expect(typesOf(match.endRound())).toContain('stability row');
    expect(match.state.row[2]).toEqual(['B', 'C']);
  });

  test('the row is dealt short when no card is left', () => {
    const match = new Position({ seats: 3, deck: ['A'] });
    match.endRound();
    expect(match.state).toMatchObject({ row: [[], [], ['A']], deckSize: 0 });
  });
});

test('a card that was played cannot be drawn again in that round', () => {
  const match = new Position({ discards: ['A'] });
  expect(match.cast({ type: 'draw', amount: 3 }).at(-1).cards).toEqual(['A']);
});

test('each copy in the deck is as likely to be drawn as any other', () => {
  const draws = Array.from({ length: 1200 }, (_, seed) => {
    const match = new Position({ deck: ['A', 'A', 'B'], row: [['B']], seed: `deck ${seed}` });
    return match.cast({ type: 'draw', amount: 1 })[1].cards[0];
  });
  expect(Math.abs(draws.filter((card) => card === 'B').length - 400)).toBeLessThan(60);
});
