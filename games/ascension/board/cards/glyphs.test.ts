import { expect, test } from 'vitest';
import { contentFor } from '../../content/catalogue.ts';
import { costing, gain, lose, stability } from '../../content/shorthand.ts';
import { definitions } from '../../effect-schema.ts';
import { cardGlyphs, effectGlyphs, eventGlyphs, needGlyphs, phrasesOf, priceGlyphs } from './glyphs.ts';
import { iconArt } from './icon-art.ts';

const spelt = (glyphs) =>
  phrasesOf(glyphs)
    .map((phrase) => phrase.map(({ marks }) => marks.map((it) => (it.icon ? `[${it.icon}]` : it)).join('')).join(' '))
    .join(' | ');

function expectDrawable(glyphs, name) {
  expect(glyphs, name).not.toEqual([]);
  expect(spelt(glyphs), name).not.toMatch(/undefined|NaN|object/);
  for (const { icon } of glyphs.flatMap(({ marks }) => marks)) if (icon) expect(iconArt, name).toHaveProperty(icon);
}

test.each([2, 3, 4, 5])('every card and event for %i seats has glyphs that can be drawn', (seats) => {
  const { cards, events } = contentFor(seats, { diplomacy: true });
  for (const card of Object.values(cards)) {
    expectDrawable([...cardGlyphs(card), ...priceGlyphs(card), ...needGlyphs(card.requires)], card.name);
    expect(cardGlyphs(card).length, card.name).toBeGreaterThanOrEqual(card.effects.length);
  }
  for (const event of Object.values(events)) expectDrawable(eventGlyphs(event), event.name);
});

test('every type of effect in the schema has glyphs of its own', () => {
  const fields = { amount: 2, percent: 50, resource: 'solidi', building: 'castle', from: 'row', price: 1, truce: 1 };
  const lists = { won: [stability(1)], lost: [], yours: [], theirs: [], options: [{ cost: costing(), effects: [] }] };
  const types = definitions.Effect.anyOf.map(({ properties }) => properties.type.const);
  const drawn = types.map((type) => effectGlyphs([{ type, ...fields, ...lists }]));
  for (const [index, glyphs] of drawn.entries())
    expectDrawable(
      glyphs.filter(({ tone }) => tone !== 'lead'),
      types[index],
    );
  expect(new Set(drawn.map(spelt)).size).toBe(types.length);
});

test.each([
  [[gain(1, 'solidi', { of: 'counties', every: 2 }), stability(-1)], '+1[solidi]/2[county] | −1[stability]'],
  [[{ type: 'settle', amount: 2, province: 'Samos', holding: 'new' }], '+2[estate] new Samos'],
  [
    [
      { type: 'raze', percent: 85 },
      { type: 'seize', percent: 60, amount: 6 },
    ],
    '85% raze[castle] | 60% seize all[estate]',
  ],
  [
    [{ type: 'gamble', percent: 65, won: [gain(2, 'wards')], lost: [lose(1, 'wards')] }],
    '65% +2[wards] | else −1[wards]',
  ],
  [
    [
      {
        type: 'either',
        options: [
          { cost: costing({ solidi: 4 }), effects: [stability(1)] },
          { cost: costing(), effects: [] },
        ],
      },
    ],
    '−4[solidi] | for +1[stability] | or pass',
  ],
  [[{ type: 'bless', percent: 5 }, { type: 'constructor' }, stability(1)], '+1[stability]'],
])('%j is drawn as %s', (effects, expected) => {
  expect(spelt(effectGlyphs(effects))).toBe(expected);
});

test('an improvement shows its instalments and its cost, then its legitimacy and perks', () => {
  const perks = [{ type: 'income', amount: -1 }, { type: 'unheard of' }];
  const project = { rounds: 3, instalment: costing({ solidi: 2, manpower: 1 }), legitimacy: 4, perks };
  const card = { cost: costing({ power: 1 }), effects: [], project };
  expect(spelt(priceGlyphs(card))).toBe('2[solidi]1[manpower]×3 | + 1[power]');
  expect(spelt(cardGlyphs(card))).toBe('+4[legitimacy] | −1[solidi] /round');
});

test('a prerequisite shows which way it bounds its count', () => {
  const bounds = [{ atLeast: 2 }, { atMost: 5 }, { atLeast: 2, atMost: 5 }, { atMost: 0 }];
  const glyphs = needGlyphs(bounds.map((bound) => ({ of: 'castles', ...bound })));
  expect(spelt(glyphs)).toBe('≥2[castle] | ≤5[castle] | 2–5[castle] | no[castle]');
});

test('an event shows whom it hits', () => {
  const event = { stability: -1, hits: { type: 'most', tally: { of: 'power' } }, effects: [lose(2, 'solidi')] };
  expect(spelt(eventGlyphs(event))).toBe('−1[stability] | most[power] −2[solidi]');
});
