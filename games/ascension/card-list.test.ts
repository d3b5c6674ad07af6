import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cardList } from './card-list.ts';
import { contentFor } from './content/catalogue.ts';

test('cards.md is up to date; if not, run "npm run cards"', () => {
  expect(readFileSync(new URL('cards.md', import.meta.url), 'utf8')).toBe(cardList());
});

test('it has a row for each card, character and event, and says which are not in every match', () => {
  const firstCells = cardList().match(/(?<=^\| )[^|(]+?(?= [|(])/gm);
  const names = Object.values(contentFor(5, { diplomacy: true })).flatMap(Object.keys);
  expect(names.filter((name) => !firstCells.includes(name))).toEqual([]);
  expect(cardList()).toContain('| Pontic Settlers (4 seats or more) |');
  expect(cardList()).toContain('| Peace Embassy (with `diplomacy`) |');
});
