import fc from 'fast-check';
import { expect, test } from 'vitest';
import { limits } from './limits.ts';
import { addNotes, cutNotes, fitToSend, readNotes, sizeOf } from './notes.ts';

const highlight = { type: 'highlight', at: 'N17' };

test('well-formed notes are read whole', () => {
  const notes = {
    text: 'hello',
    search: { depth: 3, nodes: 900, evaluation: 0.6, line: [{ tile: 'N17' }] },
    marks: [
      { ...highlight, colour: 'red', weight: 0.5 },
      { type: 'label', at: { x: 1, y: 2 }, text: 'here' },
      { type: 'arrow', from: 3, to: { q: 0, r: 1 } },
    ],
  };
  expect(readNotes(notes)).toEqual(notes);
});

test('nulls, a number as a label, "color" and a lone mark read as they were meant', () => {
  const marks = { type: 'label', at: 'N17', text: 4, color: 'green', weight: 7, from: null };
  expect(readNotes({ search: { depth: null, nodes: 5 }, marks })).toEqual({
    search: { nodes: 5 },
    marks: [{ type: 'label', at: 'N17', text: '4', colour: 'green', weight: 1 }],
  });
});

test('what cannot be drawn is handed on, and not lost', () => {
  const sent = { search: { depth: 'deep', nodes: 2 }, marks: [{ type: 'arrow', from: 'N17' }, highlight], mood: 1 };
  expect(readNotes(sent)).toEqual({
    search: { nodes: 2 },
    marks: [highlight],
    other: { search: { depth: 'deep' }, marks: [{ type: 'arrow', from: 'N17' }], mood: 1 },
  });
  expect(readNotes({ search: 'wide' }).other).toEqual({ search: 'wide' });
});

test('any JSON is read, and is cut to about the size asked for', () => {
  const sent = fc.record({ text: fc.string(), search: fc.jsonValue(), marks: fc.array(fc.jsonValue()) });
  fc.assert(
    fc.property(sent, fc.nat(300), (notes, chars) => {
      expect(readNotes(notes).text).toBe(notes.text);
      expect(sizeOf(cutNotes(notes, chars))).toBeLessThan(chars + 70);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('texts and marks add up, and the later search replaces the earlier', () => {
  const first = { text: 'a', marks: [highlight], search: { depth: 1 } };
  expect(addNotes(first, { text: 'b', marks: [highlight], search: { depth: 2 } })).toEqual({
    text: 'a\nb',
    marks: [highlight, highlight],
    search: { depth: 2 },
  });
});

test('a cut keeps the text, then the search, then the first marks', () => {
  const notes = { text: 'ab', search: { depth: 1 }, marks: Array(9).fill(highlight) };
  expect(cutNotes(notes, 80)).toEqual({ text: 'ab[… notes cut]', search: { depth: 1 }, marks: [highlight, highlight] });
  expect(cutNotes(notes, 1)).toEqual({ text: 'a[… notes cut]' });
});

test.each(['x', '\u0001', '雪'])('a flood of %j still fits in a message', (character) => {
  const sent = fitToSend({ text: character.repeat(limits.messageBytes) });
  expect(Buffer.byteLength(JSON.stringify(sent))).toBeLessThanOrEqual(limits.messageBytes / 2);
  expect(sent.text.length).toBeGreaterThan(10_000);
});
