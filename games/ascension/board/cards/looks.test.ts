import { expect, test } from 'vitest';
import { characters } from '../../content/characters.ts';
import { roles } from '../../vocabulary.ts';
import { lookOf } from './looks.ts';

test('no two characters look alike, nor like a stranger of any role', () => {
  const sitters = [...characters, ...roles.map((role) => ({ name: 'A Stranger', roles: [role] }))];
  expect(new Set(sitters.map((sitter) => lookOf(sitter).join())).size).toBe(sitters.length);
});

test('a stranger with no role is dressed as a notable', () => {
  expect(lookOf({ name: 'constructor', roles: [] })).toEqual(lookOf({ name: 'A Stranger', roles: ['notable'] }));
});
