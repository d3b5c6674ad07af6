import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { contentFor } from './content/catalogue.ts';
import { mapFor } from './content/maps.ts';
import { definitions } from './effect-schema.ts';
import { game } from './game.ts';
import { incomeOf } from './income.ts';
import { only, Position } from './staging.ts';
import { measures, roles } from './vocabulary.ts';

const book = readFileSync(new URL('README.md', import.meta.url), 'utf8');
const { cards } = contentFor(2, { diplomacy: false });

test('example 1: income', () => {
  const blue = { claimant: { start: { solidi: 0, legitimacy: 0, stipend: 2, counties: [] } }, castles: ['Hill'] };
  const houses = { 0: { ...blue, estates: { Port: 2, Bay: 2, Hill: 1 } }, 1: { estates: { Port: 1, Bay: 2 } } };
  const position = new Position({ houses });
  expect(only(position.endRound(), 'income')).toContainEqual({ type: 'income', seat: 0, solidi: 7, manpower: 1 });
  Object.assign(position.county('Bay'), { development: 5, estates: [3, 2] });
  expect(incomeOf(position.state, 0).solidi).toBe(10);
});

test('example 2: an improvement', () => {
  const position = new Position({ houses: { 0: { solidi: 6, estates: { Vale: 5 }, open: [cards['Land Walls']] } } });
  position.play('Land Walls');
  expect(position.house().solidi).toBe(0);
  expect(only(position.endRound(), 'stall')).toHaveLength(1);
  expect(position.house().solidi).toBe(5);
  position.endRound(2);
  expect(position.house()).toMatchObject({ solidi: 3, legitimacy: 4, improvements: ['Land Walls'] });
  expect(position.state.pending[0].effect).toEqual({ type: 'build', building: 'castle' });
});

test('example 3: an attack', () => {
  const blue = { solidi: 9, manpower: 1, estates: { Hill: 1 }, barracks: ['Hill', 'Vale'], open: [cards.Eviction] };
  const position = new Position({ houses: { 0: blue, 1: { estates: { Bay: 3 }, castles: ['Bay'] } } });
  position.roll = 65;
  position.play('Eviction');
  expect(position.choose({ county: 'Bay', rival: 1 })[0]).toMatchObject({ percent: 65, success: true });
  expect(position.county('Bay').estates).toEqual([1, 2]);
});

test('example 4: the throne', () => {
  const position = new Position({ seats: 3, powerToWin: 20, legitimacyToWin: 20 });
  const standings = [
    { power: 24, legitimacy: 20 },
    { power: 20, legitimacy: 21 },
    { power: 30, legitimacy: 19 },
  ];
  for (const [seat, standing] of standings.entries()) Object.assign(position.house(seat), standing);
  position.endRound();
  expect(game.status(position.state)).toMatchObject({ ranks: [2, 1, 3], scores: [40, 40, 39] });
});

test('the card shown as data is the real one', () => {
  const shown = JSON.parse(/```json\n([^`]+)```/.exec(book)[1]);
  expect(shown).toEqual(cards[shown.name]);
});

test('the table of settings has their defaults and ranges', () => {
  const lines = book.slice(book.indexOf('## Settings')).replaceAll('`', '').split('\n');
  const rows = lines.map((line) => line.split(/ *\| */).slice(1));
  for (const [name, schema] of Object.entries(game.schemas.settings.properties)) {
    const row = rows.find(([setting]) => setting === name);
    const range = schema.type === 'integer' ? `${schema.minimum} to ${schema.maximum}` : (schema.enum ?? []).join(', ');
    expect(row?.slice(1, 3), name).toEqual([String(schema.default), range]);
  }
});

test('each effect and perk has a row that names its fields, and each measure and role is named', () => {
  const rows = book.slice(book.indexOf('#### Effects'), book.indexOf('### What a bot is told')).split('\n');
  for (const { properties } of [...definitions.Effect.anyOf, ...definitions.Perk.anyOf]) {
    const { type, ...fields } = properties;
    const cells = rows.map((row) => row.split('|')).find(([, types]) => types?.includes(`\`${type.const}\``));
    const named = cells[2].replace('place', '`province` `terminus`');
    expect(
      Object.keys(fields).filter((field) => !named.includes(`\`${field}`)),
      type.const,
    ).toEqual([]);
  }
  expect([...measures, ...roles].filter((word) => !book.includes(`\`${word}\``))).toEqual([]);
});

test('the sizes of the maps are as it says', () => {
  const sizes = [2, 3, 4, 5].map(mapFor).flatMap(({ provinces, counties }) => [provinces.length, counties.length]);
  expect(/^The map has .*/m.exec(book)[0].match(/\d+/g).map(Number)).toEqual(sizes);
});
