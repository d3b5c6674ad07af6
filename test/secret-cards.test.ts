// Ascension's hands and decks, as they reach real sockets and the HTTP API.
import { expect, test } from 'vitest';
import { applyPatch } from '../protocol/patch.ts';
import { seated } from './support/seated.ts';

/** The field of each event that shows a card or an event card to all, and of those that show it to one seat. */
const shownToAll = {
  row: 'dealt',
  take: 'card',
  play: 'card',
  discard: 'card',
  expose: 'cards',
  event: 'event',
  reveal: 'events',
};
const shownToOne = { drawn: 'cards', foreseen: 'events' };

/** The turn in which a viewer first has a right to each name. */
function firstShown(log, viewer) {
  const shown = new Map();
  for (const { turn, events } of log.frames.toReversed()) {
    for (const { event } of events) {
      const field = shownToAll[event.type] ?? (event.seat === viewer ? shownToOne[event.type] : undefined);
      for (const name of field ? [event[field]].flat() : []) shown.set(name, turn);
    }
  }
  return shown;
}

/** The names in a value that the viewer had no right to by that turn. The fixed list of all cards is no secret. */
function leaksIn(value, turn, shown, names) {
  const text = JSON.stringify(value, (key, part) => (key === 'content' ? undefined : part));
  return names.filter((name) => !(shown.get(name) <= turn) && new RegExp(`\\b${name}\\b`).test(text));
}

/** Drafts and plays only what draws or foresees, so that there are secrets to keep. */
function choose({ view, legal }) {
  const secretive = ({ type, card }) =>
    type !== 'discard' && card && view.content.cards[card].effects.some((it) => /draw|foresee/.test(it.type));
  return legal.find(secretive) ?? legal[0];
}

const mistakes = [
  { type: 'play', card: 'No Such Card' },
  { type: 'draft', card: 'No Such Card', section: 1 },
  { type: 'target', rival: 0, card: 'No Such Card' },
  { type: 'play' },
];

test('no card or event is named to a seat, or on any route, before it is shown to them', async () => {
  // The row is wide and the match long, so that the whole deck goes by.
  const settings = { extraRowCards: 2, handLimit: 12, startingStability: 10, stabilityFall: 0, roundLimit: 16 };
  const { bots, everyRoute, get, match } = await seated('ascension', settings, {
    seats: 4,
    patches: true,
    legal: true,
  });
  const onlooked = [];
  const heard = await Promise.all(
    bots.map(async (socket) => {
      const messages = [];
      for (let view = {}; messages.at(-1)?.type !== 'end'; ) {
        const message = await socket.next();
        view = message.view ?? applyPatch(view, message.patch);
        messages.push({ ...message, view, turn: view.turn });
        if (message.type !== 'turn') continue;
        if (!message.rejected && (view.turn % 16 === 5 || message.events.some(({ type }) => type === 'foresee'))) {
          onlooked.push({ turn: view.turn, routes: await everyRoute() });
        }
        const action = message.rejected
          ? choose({ view, legal: message.legal })
          : mistakes[view.turn % mistakes.length];
        socket.send({ type: 'act', id: message.id, actions: [action], notes: view.houses[view.toAct].hand.join(', ') });
      }
      return messages;
    }),
  );

  const log = await get(`/api/matches/${match}/gamelog`);
  expect([log.status, log.forfeits]).toEqual(['finished', []]);
  const { cards, events } = log.firstView.content;
  const names = Object.keys({ ...cards, ...events });
  for (const [seat, messages] of heard.entries()) {
    const shown = firstShown(log, seat);
    for (const message of messages) {
      expect(leaksIn(message, message.turn, shown, names), `seat ${seat}, turn ${message.turn}`).toEqual([]);
      const [{ hand, handSize }, { upcoming }] = [message.view.houses[seat], message.view];
      expect(hand).toHaveLength(handSize);
      expect(upcoming.map(({ event }) => event !== null)).toEqual(upcoming.map(({ seenBy }) => seenBy.includes(seat)));
    }
    expect(messages.filter(({ rejected }) => rejected).length).toBeGreaterThan(10);
  }
  expect(heard.flat().some(({ view }) => view.upcoming.some(({ event }) => event === null))).toBe(true);

  const shown = firstShown(log, 'spectator');
  for (const { turn, routes } of onlooked) {
    const { '/api/matches/{id}/gamelog': gamelog, ...others } = routes;
    expect(JSON.parse(gamelog).status).toBe('running');
    expect(leaksIn([JSON.parse(gamelog), others], turn, shown, names), `the routes at turn ${turn}`).toEqual([]);
  }
  expect(JSON.parse(onlooked.at(-1).routes['/api/matches/{id}/gamelog']).frames.length).toBeGreaterThan(50);
  // The finished gamelog hides nothing, so the same search finds the opening hands in it.
  expect(leaksIn(log.frames.slice(0, 4), 4, shown, names).length).toBeGreaterThan(0);
});
