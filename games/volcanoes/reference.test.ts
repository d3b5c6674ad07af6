import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fastChance } from '../kit/chance.ts';
import { volcanoes } from './rules.ts';
import { transcript } from './transcript.ts';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const settings = { eruptionsSeedEmptyTiles: true };
const chance = fastChance(0);

function replay(text) {
  const state = volcanoes.setup(settings, 2, chance, chance);
  const events = [];
  for (const { seat, action } of transcript.read(text, settings).moves) {
    volcanoes.apply(state, seat, action, chance, (event) => events.push(event));
  }
  return { state, events };
}

function perft(state, depth) {
  const [seat] = volcanoes.status(state).toAct ?? [];
  const legal = seat === undefined ? [] : volcanoes.legal(state, seat);
  if (depth === 1) return legal.length;
  return legal.reduce((count, action) => {
    const next = volcanoes.clone(state);
    volcanoes.apply(next, seat, action, chance);
    return count + perft(next, depth - 1);
  }, 0);
}

describe("the designers' engine", () => {
  test('agrees on the winner, the length and the last board of 150 random games', () => {
    const games = fixture('games.jsonl')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(games).toHaveLength(150);
    for (const game of games) {
      const { state, events } = replay(game.transcript);
      const { board, ply, ending } = volcanoes.view(state, 'referee');
      expect({ transcript: transcript.write(events), winner: ending.winner, board, plies: ply }).toEqual(game);
    }
  });

  test.each(JSON.parse(fixture('perft.json')).positions)('agrees on the move counts from $name', (position) => {
    const { state } = replay(position.transcript);
    expect(position.counts.map((_, index) => perft(state, index + 1))).toEqual(position.counts);
  });
});

describe('a transcript', () => {
  test.each([
    ['N01 N01', /move 2 \("N01"\) is illegal: Orange is to move, and N01 is Blue's volcano/],
    ['N01 N02 N03', /move 3 \("N03"\) is illegal: a growth ply/],
    ['N01 G', /move 2 \("G"\) is illegal: Orange is to move, so there is no growth/],
    ['N01+', /N01 is empty, so there is nothing to raise/],
    ['N01 N02 G N02', /write N02\+ to raise it/],
    ['N01 N41', /move 2 \("N41"\) is illegal: a move is G, or a tile/],
    ['S39 N24 G S03 S10 G N11 S08 G N04 S01 G N19 S02 G N01 N07 G S02 N40', /move 20 .* already over/],
  ])('%s is refused', (text, reason) => {
    expect(() => transcript.read(text, settings)).toThrow(reason);
  });

  test('may be typed in lower case, and may leave out its last growth', () => {
    expect(transcript.write(replay(' n01\tn19 g\nn19+ s01').events)).toBe('N01 N19 G N19+ S01 G');
  });
});
