import { expect, test } from 'vitest';
import { snowFight } from './index.ts';
import { hex, Position } from './staging.ts';

test('a turn reads as one sentence for each event', () => {
  const pieces = { 0: [-3, 0], 1: [0, 0], 2: [2, 0], 3: [0, 2] };
  const sketch = { pieces, flags: { 0: 2, 1: 0 }, inventory: 'cards', held: ['packed', 'lob'], consequenceCards: true };
  const match = new Position(sketch);
  match.state.pieces[0].stepsLeft = 1;
  const events = [
    ...match.walk(0, [-4, 0]),
    ...match.throw(1, 2, 20, { card: 'packed', draw: 'fumble' }),
    ...match.end(),
    ...match.throw(1, 3, 11, { card: 'lob' }),
    ...match.act({ type: 'make', piece: 0 }).slice(0, 1),
    ...match.act({ type: 'gather', piece: 1 }).slice(0, 1),
    ...match.forfeit(1),
    { type: 'draw', seat: 2, cards: ['plain', 'ice', 'lob'] },
    { type: 'reshuffle', deck: 'consequences' },
    { type: 'place', seat: 3, piece: 6, at: hex(-7, 6) },
    { type: 'take', seat: 3, piece: 6, at: hex(2, 6), flag: 2, from: hex(3, 6) },
  ];
  expect(events.map(snowFight.describe)).toEqual([
    "Blue 0 steps to (-4, 0) with Orange's flag.",
    "Blue 0 captures Orange's flag, and Blue has 1 capture.",
    'Blue 1 hits Orange 2 at range 2 with the packed card, rolling 20 and needing 9: an extra turn.',
    'Orange 2 is made to fumble: any flag that it carried goes home.',
    "Blue's flag is fumbled, and goes home.",
    'Orange 2 is out until round 2.',
    'Blue ends its turn.',
    'Blue begins an extra turn.',
    'Blue 1 misses Orange 3 at range 2 with the lob card, rolling 11 and needing 12.',
    'Blue 0 makes 2 snowballs, and Blue has 2.',
    'Blue 1 gathers 2 snowballs, and Blue has 4.',
    'Orange forfeits, and leaves with its flag.',
    'Green draws plain, ice and lob.',
    'The consequence cards are reshuffled.',
    'Purple 6 comes in on (-7, 6).',
    "Purple 6 takes Green's flag.",
  ]);
  const [step, capture, hit, , , , end, , miss] = events.map(snowFight.importance);
  expect([step, end]).toEqual([0, 0]);
  expect([capture > 1, hit <= 1, hit > miss, miss > 0]).toEqual([true, true, true, true]);
});

test('the measures of a raid, with snowballs only where they are counted', () => {
  const sketch = { pieces: { 0: [2, 0], 1: [0, 0], 2: [3, 2] }, flags: { 1: 0 } };
  const figures = { Captures: [0, 0], 'Own flag from home': [0, 4], 'Pieces standing': [2, 1] };
  expect(snowFight.measures(new Position(sketch).state)).toEqual(figures);
  const counted = new Position({ ...sketch, inventory: 'counted', held: 1 });
  expect(snowFight.measures(counted.state)).toEqual({ ...figures, Snowballs: [1, 4] });
});
