import { describe, expect, test } from 'vitest';
import { costText } from './card-text.ts';
import { contentFor, provincesOf } from './content/catalogue.ts';
import { characters } from './content/characters.ts';
import { mapFor } from './content/maps.ts';
import { definitions } from './effect-schema.ts';
import { cardText, characterText, eventText, isAttack } from './index.ts';
import { cardKinds, provinces } from './vocabulary.ts';

const content = contentFor(5, { diplomacy: true });
const [cards, events] = [Object.values(content.cards), Object.values(content.events)];
const { counties, routes } = mapFor(5);

const names = (things) => things.map(({ name }) => name);
const ofKind = (wanted) => cards.filter(({ kind }) => kind === wanted);
const repeats = (keys) => keys.filter((key, place) => keys.indexOf(key) !== place);
const failing = (things, holds) => names(things.filter((thing) => !holds(thing)));

/** Every object within a value, at any depth. */
function partsOf(value) {
  return typeof value === 'object' && value !== null ? [value, ...Object.values(value).flatMap(partsOf)] : [];
}

test('no two cards, characters, events, counties or routes share a name', async () => {
  // A match keys them by name, which would hide a repeat, so this reads the lists themselves.
  const files = ['development', 'influence', 'aggression', 'improvements', 'characters', 'events'];
  const lists = await Promise.all(files.map((file) => import(`./content/${file}.ts`)));
  const listed = names(lists.flatMap((exports) => Object.values(exports).flat()));
  expect(listed.toSorted()).toEqual(Object.values(content).flatMap(Object.keys).sort());
  expect(repeats([...listed, ...names(counties), ...names(routes)])).toEqual([]);
});

test('every kind of effect and perk is used', () => {
  const used = partsOf(content).map(({ type }) => type);
  const types = [...definitions.Effect.anyOf, ...definitions.Perk.anyOf].map(({ properties }) => properties.type.const);
  expect(types.filter((type) => !used.includes(type))).toEqual([]);
});

test('every text is made of whole sentences', () => {
  const texts = [...cards.map(cardText), ...characters.map(characterText), ...events.map(eventText)];
  expect(texts.filter((text) => !/^(?!.*(undefined|null|NaN|object| {2}| [.,;]))[A-Z].+\.$/.test(text))).toEqual([]);
});

describe('the action cards', () => {
  test('are 60 or more, of all four kinds', () => {
    const usual = Object.values(contentFor(5, { diplomacy: false }).cards);
    expect(usual.length).toBeGreaterThanOrEqual(60);
    expect(new Set(usual.map(({ kind }) => kind))).toEqual(new Set(cardKinds));
  });

  test.each([
    ['development', 'comes in several copies', ({ copies }) => copies > 1],
    ['influence', 'is unique', ({ copies }) => copies === 1],
    ['aggression', 'comes in below level 4', ({ level }) => level < 4],
    ['aggression', 'is a chancy attack', ({ effects }) => effects.some((it) => isAttack(it) && it.percent < 100)],
    ['improvement', 'is unique, and there from the start', ({ copies, level }) => copies === 1 && level === 4],
    ['improvement', 'has a prerequisite', ({ requires }) => requires.length > 0],
    ['improvement', 'has instalments to pay', ({ project }) => costText(project.instalment) !== 'nothing'],
    ['improvement', 'has a bonus', ({ project }) => project.bonus.length > 0],
  ])('each %s card %s', (kind, _, holds) => {
    expect(failing(ofKind(kind), holds)).toEqual([]);
  });

  test('attack only if they are aggression, and have a project only if they are improvements', () => {
    expect(cards.filter((card) => partsOf(card).some(isAttack))).toEqual(ofKind('aggression'));
    expect(cards.filter(({ project }) => project)).toEqual(ofKind('improvement'));
  });

  test('differ in more than their numbers', () => {
    const shapeOf = ({ name, project, ...card }) =>
      JSON.stringify([card, project && { ...project, character: null }], (key, value) => {
        return typeof value === 'number' ? key === 'level' || Math.sign(value) : value;
      });
    const twins = repeats(cards.map(shapeOf));
    expect(failing(cards, (card) => !twins.includes(shapeOf(card)))).toEqual([]);
  });
});

describe('the characters', () => {
  test('are 20 or more, each with power, a role, an ability and counties to start in', () => {
    expect(characters.length).toBeGreaterThanOrEqual(20);
    expect(failing(characters, ({ power, roles }) => power > 0 && roles.length > 0)).toEqual([]);
    expect(failing(characters, ({ perks, action }) => perks.length > 0 || action)).toEqual([]);
    const exists = (county) => names(counties).includes(county);
    expect(failing(characters, ({ start }) => start.counties.length > 0 && start.counties.every(exists))).toEqual([]);
  });

  test('bear different arms', () => {
    expect(repeats(characters.map(({ arms }) => JSON.stringify(arms)))).toEqual([]);
  });

  test('have no action that borrows, which could borrow itself for ever', () => {
    expect(failing(characters, ({ action }) => partsOf(action).every(({ type }) => type !== 'borrow'))).toEqual([]);
  });
});

describe('the events', () => {
  test.each([4, 3, 2, 1])('of level %i are 7', (level) => {
    expect(events.filter((event) => event.level === level)).toHaveLength(7);
  });

  test('always leave a free option, so that being poor is no way out of a choice', () => {
    const fair = ({ options }) => !options || options.some(({ cost }) => costText(cost) === 'nothing');
    expect(failing(events, ({ effects }) => effects.every(fair))).toEqual([]);
  });
});

describe.each([2, 3, 4, 5])('with %i seats', (seats) => {
  const [map, match] = [mapFor(seats), contentFor(seats, { diplomacy: true })];

  test('each province has 4 to 6 counties', () => {
    const sizes = map.provinces.map((name) => map.counties.filter(({ province }) => province === name).length);
    expect(sizes.filter((size) => size < 4 || size > 6)).toEqual([]);
    if (seats === 5) expect(map.provinces).toEqual(provinces);
  });

  test('each character has one improvement', () => {
    const owners = Object.values(match.cards).flatMap(({ project }) => project?.character ?? []);
    expect(owners.sort()).toEqual(names(characters).sort());
  });

  test('nothing names a province that is off the map, and only cards that do are left out', () => {
    const fits = (thing) => provincesOf(thing).every((province) => map.provinces.includes(province));
    expect(failing([...characters, ...events], fits)).toEqual([]);
    expect(Object.keys(match.cards)).toEqual(names(cards.filter(fits)));
  });
});
