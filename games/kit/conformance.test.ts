import { describe, expect, test } from 'vitest';
import { auction } from '../../test/fixtures/auction.ts';
import { describeConformance } from '../../test/support/conformance.ts';
import { conformance } from './conformance.ts';

describeConformance(auction, { mixes: 0 });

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
    ['an ignored forfeit', 'every match ends, also after a forfeit', /forfeited is/, { forfeit() {} }],
  ];
  test.each(flaws)('%s', (_, check, complaint, flaw) => {
    expect(conformance({ ...auction, ...flaw }, { seats: 3, maxActions: 500 })[check]).toThrow(complaint);
  });
});
