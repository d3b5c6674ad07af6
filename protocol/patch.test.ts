import fc from 'fast-check';
import jsonPatch from 'fast-json-patch';
import { expect, test } from 'vitest';
import { applyPatch, diff } from './patch.ts';

// Few keys and values, so that two random documents overlap.
const { node } = fc.letrec((tie) => ({
  node: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, true, 0, 1, '', 'x'.repeat(200)),
    fc.array(tie('node'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('a', 'b', '', '~1', 'a/b', '-', '0'), tie('node'), { noNullPrototype: true }),
  ),
}));
const document = fc.record({ root: node }, { noNullPrototype: true });

test('a diff takes one value to the other, here and in an independent JSON Patch library', () => {
  fc.assert(
    fc.property(document, document, (from, to) => {
      const [patch, original] = [diff(from, to), structuredClone(from)];
      expect(applyPatch(from, patch)).toEqual(to);
      expect(from).toEqual(original);
      expect(jsonPatch.applyPatch(original, patch, true).newDocument).toEqual(to);
      expect(diff(to, structuredClone(to))).toEqual([]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('an entry that joins or leaves a list is one operation, wherever it is', () => {
  const list = Array.from({ length: 50 }, (_, id) => ({ id }));
  const [whole, less] = [{ list }, { list: list.toSpliced(7, 1) }];
  expect(diff(whole, less)).toEqual([{ op: 'remove', path: '/list/7' }]);
  expect(diff(less, whole)).toEqual([{ op: 'add', path: '/list/7', value: { id: 7 } }]);
});

test('a small change is one operation, and a large one replaces its part whole', () => {
  const board = Array(80).fill(0);
  expect(diff({ board }, { board: board.with(7, 1) })).toEqual([{ op: 'replace', path: '/board/7', value: 1 }]);
  const grown = board.map((_, index) => index % 2);
  expect(diff({ board }, { board: grown })).toEqual([{ op: 'replace', path: '/board', value: grown }]);
});

test('a patch never changes a value that an earlier operation put in', () => {
  const patch = [
    { op: 'add', path: '/list', value: [1] },
    { op: 'add', path: '/list/-', value: 2 },
  ];
  expect(applyPatch({}, patch)).toEqual({ list: [1, 2] });
  expect(patch[0].value).toEqual([1]);
});

test.each(['/missing', '/list/2', '/list/01', '/list/length', '/__proto__/x', '/constructor/prototype/x', 'list'])(
  'replacing %s is refused',
  (path) => expect(() => applyPatch({ list: [1, 2] }, [{ op: 'replace', path, value: 1 }])).toThrow(path),
);

test('__proto__ is an ordinary key', () => {
  const patched = applyPatch({}, [{ op: 'add', path: '/__proto__', value: { polluted: true } }]);
  expect(patched.polluted).toBeUndefined();
  expect(JSON.stringify(patched)).toBe('{"__proto__":{"polluted":true}}');
});
