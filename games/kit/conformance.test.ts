import { describe, expect, test } from 'vitest';
import { auction } from '../../test/fixtures/auction.ts';
import { describeConformance } from '../../test/support/conformance.ts';
import { conformance } from './conformance.ts';
import { sharesFrom } from './shares.ts';

const aids = {
  sample: (state, seat, chance) => chance.pick(auction.legal(state, seat)),
  evaluate: ({ scores }) => sharesFrom(scores, 500),
  marksOf: (_state, seat, { type }) => [{ type: 'label', at: seat, text: type }],
};

describeConformance({ ...auction, ...aids }, { mixes: 0 });

describe('the suite catches', () => {
  let calls = 0;
  const afterApply = (more) => ({
    apply(state, seat, action, chance, emit) {
      auction.apply(state, seat, action, chance, emit);
      more({ state, seat, action, chance, emit });
    },
  });
  const flaws = [
    [
      'chance from outside',
      'the same seed gives the same gamelog',
      /two playings/,
      afterApply(({ state }) => (state.scores[0] += calls++)),
    ],
    [
      'a view that does not fit',
      'views, actions and events fit their schemas',
      /view.turn must be integer/,
      { view: (state, who) => ({ ...auction.view(state, who), turn: 'x' }) },
    ],
    [
      'an undeclared field',
      'views, actions and events fit their schemas',
      /field that its schema lacks/,
      { view: (state, who) => ({ ...auction.view(state, who), deck: [] }) },
    ],
    [
      'an unknown event',
      'views, actions and events fit their schemas',
      /unknown event type "boom"/,
      afterApply(({ emit }) => emit?.({ type: 'boom' })),
    ],
    [
      'a view that is the state',
      'a view does not change once it is given',
      /shares an object/,
      { view: (state) => state },
    ],
    ['a lax check', 'legal and check agree', /not legal, but passes check/, { check: () => undefined }],
    ['a strict check', 'legal and check agree', /legal, but check says: no/, { check: () => 'no' }],
    [
      'a check that writes',
      'a rejected action changes nothing',
      /changed the state/,
      { check: (state) => `${state.scores[0]++}` },
    ],
    [
      'a forgetful imagination',
      'an imagined state gives the same view and legal actions',
      /imagines another view/,
      { imagine: (view, seat, chance) => ({ ...auction.imagine(view, seat, chance), robs: 9 }) },
    ],
    [
      'a spectator who sees hands',
      'an imagined state gives the same view and legal actions',
      /spectator knows more/,
      { view: (state, who) => auction.view(state, who === 'spectator' ? 'referee' : who) },
    ],
    [
      'a refusal that tells a secret',
      'a refusal tells nothing that the view hides',
      /is told .*, but its view gives/,
      { check: (state, seat, action) => auction.check(state, seat, action)?.concat(JSON.stringify(state.hands)) },
    ],
    ['a shallow clone', 'a clone is equal and separate', /changed the original/, { clone: (state) => ({ ...state }) }],
    [
      'an order that shows',
      'the order of simultaneous answers does not matter',
      /shows in another's view/,
      afterApply(({ state, seat }) => state.scores[seat]++),
    ],
    [
      'an order that is announced',
      'the order of simultaneous answers does not matter',
      /emitted an event/,
      afterApply(({ emit }) => emit?.({ type: 'rolled', die: 1 })),
    ],
    [
      'an order that rolls',
      'the order of simultaneous answers does not matter',
      /drew chance/,
      afterApply(({ chance }) => chance.int(6)),
    ],
    [
      'a bonus for committing last',
      'the order of simultaneous answers does not matter',
      /another order of answers/,
      afterApply(({ state, seat, action }) => action.type === 'commit' && state.turn % 2 === 0 && state.scores[seat]++),
    ],
    [
      'an endless match',
      'every match ends, also after a forfeit',
      /has not ended after 500/,
      afterApply(({ state }) => state.prizes.push(1)),
    ],
    [
      'hands that are left unimagined',
      'play can go on from an imagined state',
      /in a state that seat \d imagined/,
      {
        imagine: (view, own) => ({
          ...view,
          hands: view.scores.map((_, seat) => (seat === own ? view.hands[0] : { seat, cards: null, bid: null })),
        }),
      },
    ],
    ['an ignored forfeit', 'every match ends, also after a forfeit', /forfeited is/, { forfeit() {} }],
    ...[
      ['an illegal sample', /is not legal/, () => ({ type: 'yield' })],
      ['a sample that skips an action', /never gave/, (state, seat) => auction.legal(state, seat)[0]],
      [
        'a sample with a favourite',
        /favours/,
        (state, seat, chance) => chance.pick([...auction.legal(state, seat), auction.legal(state, seat)[0]]),
      ],
      [
        'a sample that writes',
        /changed the state/,
        (state, seat, chance) => ++state.scores[0] && aids.sample(state, seat, chance),
      ],
    ].map(([name, complaint, sample]) => [name, 'sample draws evenly from legal', complaint, { sample }]),
    ...[
      ['an evaluation for too few seats', /each of the 3 seats/, () => [0.5, 0.5]],
      ['an evaluation in points', /from 0 to 1/, () => [3, -1, -1]],
      ['an evaluation that is not a number', /from 0 to 1/, () => [0, 0, Number.NaN]],
      ['shares of more than one win', /add up to 1.5/, () => [0.5, 0.5, 0.5]],
      ['an evaluation that wavers', /differs for a copy/, () => (calls++ % 2 ? [1, 0, 0] : [0, 1, 0])],
      ['an evaluation that writes', /changed the state/, (state) => ++state.scores[0] && [1, 0, 0]],
    ].map(([name, complaint, evaluate]) => [name, 'evaluate gives each seat a share', complaint, { evaluate }]),
    ...[
      ['an arrow to nowhere', /cannot be drawn/, () => [{ type: 'arrow', from: 1 }]],
      ['an unknown colour', /cannot be drawn/, () => [{ type: 'highlight', at: 1, colour: 'mauve' }]],
      ['marks that write', /changed the state/, (state) => ++state.scores[0] && []],
    ].map(([name, complaint, marksOf]) => [name, 'marksOf gives marks that can be drawn', complaint, { marksOf }]),
  ];
  test.each(flaws)('%s', (_, check, complaint, flaw) => {
    expect(conformance({ ...auction, ...flaw }, { seats: 3, maxActions: 500 })[check]).toThrow(complaint);
  });
});
