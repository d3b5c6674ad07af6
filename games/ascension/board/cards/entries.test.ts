import { expect, test } from 'vitest';
import { contentFor } from '../../content/catalogue.ts';
import { entryOf } from './entries.ts';

const content = contentFor(5, { diplomacy: true });

test.each(['card', 'character', 'event'])('each %s is found by its name', (sort) => {
  for (const [name, thing] of Object.entries(content[`${sort}s`]))
    expect(entryOf(content, name)).toEqual({ [sort]: thing });
});

test.each(['No Such Card', '', 'constructor', '__proto__'])('%j stands for nothing', (name) => {
  expect(entryOf(content, name)).toEqual({});
});
