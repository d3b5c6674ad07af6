import { describe, expect, test } from 'vitest';
import { testPresentation } from '../../../../test/support/presentation.ts';
import { placeKey } from '../../../kit/board/places.ts';
import { fastChance } from '../../../kit/chance.ts';
import { playAtRandom } from '../../../kit/random-play.ts';
import { contentFor } from '../../content/catalogue.ts';
import { game } from '../../game.ts';
import { defaults } from '../../settings.ts';
import { Position } from '../../staging.ts';
import { input } from './input.ts';

const cheap = { sectionCost1: 0, sectionCost2: 0, sectionCost3: 0, diplomacy: true };

testPresentation(game, input, { seats: 2, every: 3 });
testPresentation(game, input, { seats: 3, settings: { ...cheap, instalments: 'up-front' }, every: 7 });
testPresentation(game, input, { seats: 4, settings: { claimants: 'dealt', drafting: 'once' }, every: 11 });
testPresentation(game, input, { seats: 5, settings: { ...cheap, npcsFirst: true }, every: 13 });

test.each([2, 5])('with %i seats, a gesture clicks listed places, and is legal to its end within one turn', (seats) => {
  let chains = 0;
  function inspect({ state, toAct: [seat] }) {
    if (seat === undefined) return;
    const view = game.view(state, seat);
    const all = input.gestures(game.legal(state, seat), view, seat);
    const known = new Set(input.places(view).map(placeKey));
    expect(all.flatMap(({ clicks }) => clicks).filter((place) => !known.has(placeKey(place)))).toEqual([]);
    for (const { actions } of all.filter((it) => it.actions.length > 1)) {
      const after = game.clone(state);
      for (const action of actions) {
        expect([after.turn, game.check(after, seat, action)]).toEqual([state.turn, undefined]);
        game.apply(after, seat, action, fastChance(chains++));
      }
    }
  }
  playAtRandom(game, { settings: { ...defaults, ...cheap }, seats, seed: 'chains', inspect });
  expect(chains).toBeGreaterThan(100);
});

const { cards, events } = contentFor(2, { diplomacy: true });

function asked({ state }) {
  const seat = state.toAct;
  const view = game.view(state, seat);
  const gestures = input.gestures(game.legal(state, seat), view, seat);
  return {
    gestures,
    labels: gestures.map(({ label }) => label),
    prompt: (...clicked) => input.prompt(view, seat, clicked),
    facts: (place) => Object.fromEntries(input.inspect(place, view).facts),
  };
}

describe('gestures', () => {
  test('an attack shows its odds on each target, in red, before its card is paid for', () => {
    const blue = { solidi: 9, manpower: 1, estates: { Hill: 1 }, barracks: ['Hill'], open: [cards.Eviction] };
    const { gestures } = asked(new Position({ houses: { 0: blue, 1: { estates: { Bay: 3 }, castles: ['Bay'] } } }));
    expect(gestures[1]).toEqual({
      clicks: [{ card: 'Eviction', seat: 0 }, 'Bay'],
      label: 'Attack Orange in Bay at 55%, paying 2 solidi and 1 manpower',
      actions: [
        { type: 'play', card: 'Eviction' },
        { type: 'target', county: 'Bay', rival: 1 },
      ],
      confirm: true,
      colour: 'red',
    });
  });

  test('no target is chosen ahead of a roll, a draw, the showing of events or of the discards', () => {
    const open = ['Flattery', 'Informers', 'Court Astrologer', 'Archivist'].map((name) => cards[name]);
    const houses = { 0: { solidi: 9, open }, 1: { blind: ['Secret'] } };
    const position = new Position({ houses, offices: { Ann: {} }, deck: ['Top'], discards: ['Old'] });
    expect(asked(position).gestures.map(({ actions }) => actions.length)).toEqual([1, 1, 1, 1, 1]);
    position.play('Archivist');
    expect(asked(position).gestures.map(({ clicks }) => clicks)).toEqual([[{ card: 'Old', pile: 'discards' }]]);
  });

  test('a card that lies in two sections is a place in each, at its own price', () => {
    const position = new Position({ phase: 'draft', row: [['Twin'], [], ['Twin']], houses: { 0: { solidi: 5 } } });
    const { gestures, labels, prompt } = asked(position);
    expect(labels).toEqual(['Pass', 'Draft Twin from I for 2 solidi', 'Draft Twin from III for 4 solidi']);
    expect(prompt(...gestures[2].clicks)).toBe('That leaves you 1 solidus. Playing it costs nothing.');
  });

  test('the last pass says what it ends', () => {
    const labels = [60, 1].map((roundLimit) => {
      const position = new Position({ roundLimit });
      position.pass();
      return asked(position).labels;
    });
    expect(labels).toEqual([['Pass, and end the round'], ['Pass, and end the match']]);
  });

  test('an option is worded as it would fall on the seat', () => {
    const claimant = { perks: [{ type: 'soften', amount: 1 }] };
    const houses = { 1: { claimant, estates: { Port: 3 }, manpower: 2 } };
    const position = new Position({ houses, events: [{ ...events['Peasant Revolt'], level: 4 }] });
    position.endRound();
    expect(asked(position).labels).toEqual(['Pay 2 manpower', 'Give up 1 estate']);
  });

  test('an offer is put to the rival from its own side', () => {
    const position = new Position({ houses: { 0: { open: [cards['Sale of Deeds']] }, 1: { solidi: 5 } } });
    position.play('Sale of Deeds');
    position.choose({ rival: 1 });
    const { labels, prompt } = asked(position);
    expect(prompt()).toBe(
      'Blue offers you the Sale of Deeds: if you accept, you pay them 5 solidi and you place 1 estate.',
    );
    expect(labels).toEqual(['Accept, and pay 5 solidi', 'Decline']);
  });
});

describe('inspection', () => {
  const { facts } = asked(
    new Position({
      houses: {
        0: { solidi: 3, estates: { Port: 2 }, castles: ['Port'], blind: [cards['Land Walls'], cards['Land Grant']] },
        1: { estates: { Port: 1 }, open: ['Shown'], blind: ['Secret'] },
      },
      deck: ['Top'],
      discards: [cards.Homestead, cards.Arson, cards.Homestead],
    }),
  );

  test('a card has its whole text, and says why it cannot be played', () => {
    expect(facts({ card: 'Land Walls', seat: 0 })).toEqual({
      Needs: 'At least 4 estates',
      Costs: '6 solidi a round for 3 rounds',
      Effect: expect.stringMatching(/^On completion: gain 4 legitimacy, .* for each castle you have\.$/),
      Bonus: expect.stringMatching(/^If Leo Dokeianos is loyal to you as you play it: Count 1 instalment/),
      'In hand': 'Hidden from rivals',
      'To play': 'Blue cannot: it needs at least 4 estates, not 2',
    });
    expect(facts('Land Grant')['To play']).toBe('Blue cannot pay 11 solidi with 3 solidi');
  });

  test('the discards are listed, and the deck and a rival’s hand say what is hidden', () => {
    expect(facts('discards')).toEqual({ Development: 'Homestead ×2', Aggression: 'Arson' });
    expect(facts('deck')).toEqual({ 'In hands': '1 of these, hidden', Development: 'Secret, Top' });
    expect(facts(1).Hand).toBe('Shown and 1 hidden');
  });

  test('a county gives its holders, and a seat the parts of its income', () => {
    expect(facts('Port')).toMatchObject({
      Estates: 'Blue 2, Orange 1',
      Development: '4, with room for 1 more',
      'Terminus of': 'Near Run, to Bay',
    });
    expect(facts(0).Income).toBe('2 (estates 2, trade 1, castles -1), and 1 manpower');
  });

  test('a place that a bot made up has no details', () => {
    const view = new Position().state;
    const places = ['constructor', 7, -1, {}, { card: 'toString', seat: 0 }, { card: 3, section: 1 }];
    expect(places.map((place) => input.inspect(place, view))).toEqual(places.map(() => undefined));
  });
});
