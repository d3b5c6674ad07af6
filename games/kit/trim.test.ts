import { Type } from '@sinclair/typebox';
import { expect, test } from 'vitest';
import { trimmed } from './trim.ts';

const tile = Type.Object({ x: Type.Integer() });
const tagged = Type.Union([
  Type.Object({ type: Type.Literal('move'), path: Type.Array(tile) }),
  Type.Object({ type: Type.Literal('wait'), turns: Type.Integer() }),
]);
const untagged = Type.Union([tile, Type.Object({ y: Type.Integer() })]);

test.each([
  ['nothing', tagged, { type: 'move', path: [{ x: 1 }] }, { type: 'move', path: [{ x: 1 }] }],
  ['a field deep inside', tagged, { type: 'move', path: [{ x: 1, z: 2 }] }, { type: 'move', path: [{ x: 1 }] }],
  ["another branch's field", tagged, { type: 'move', path: [], turns: 2 }, { type: 'move', path: [] }],
  ['a field named as one that every object has', tile, { x: 1, constructor: 2 }, { x: 1 }],
  ['a field of a union with no tags', untagged, { y: 1, z: 2 }, { y: 1 }],
])('it drops %s, and shares nothing with what it was given', (_, schema, given, kept) => {
  const copy = trimmed(schema, given);
  expect(copy).toEqual(kept);
  expect(copy).not.toBe(given);
  if (given.path) expect(copy.path).not.toBe(given.path);
});

test('a field named __proto__ is dropped, and gives the copy nothing to inherit', () => {
  const copy = trimmed(tile, JSON.parse('{"x": 1, "__proto__": {"y": 2}}'));
  expect([Object.getOwnPropertyNames(copy), copy.y]).toEqual([['x'], undefined]);
});

test("the keys of a record are the sender's, whatever their names", () => {
  const given = { bids: { constructor: { x: 1, z: 2 } } };
  const copy = trimmed(Type.Object({ bids: Type.Record(Type.String(), tile) }), given);
  expect(JSON.stringify(copy)).toBe('{"bids":{"constructor":{"x":1}}}');
});
