import { expect, test } from 'vitest';
import { placeKey } from '../../games/kit/board/places.ts';
import type { Drawing } from '../../games/kit/board.ts';
import type { Game, Viewer } from '../../games/kit/game.ts';
import { playAtRandom } from '../../games/kit/random-play.ts';
import type { Recorder } from '../../games/kit/recorder.ts';
import { resolveSettings } from '../../games/kit/settings.ts';

export type Input = Required<Pick<Drawing, 'places' | 'inspect' | 'gestures' | 'prompt'>>;

const slip = /undefined|NaN|\[object|null/;

/** Checks a game's words, measures and input at every `every`th position of a random match. */
export function testPresentation(game: Game, input: Input, { settings = {}, seats = game.seats.min, every = 1 } = {}) {
  function atPositions(check: (recorder: Recorder) => void) {
    let count = 0;
    const how = { settings: resolveSettings(game, settings, seats), seats, seed: 'presentation' };
    playAtRandom(game, { ...how, inspect: (at) => (count++ % every === 0 || at.result) && check(at) });
    expect(count).toBeGreaterThan(every);
  }
  const viewers: Viewer[] = ['referee', 'spectator', ...Array(seats).keys()];
  const title = `${game.id}, ${seats} seats, ${JSON.stringify(settings)}`;

  test(`${title}: every viewer gets the same measures, true or hidden`, () => {
    atPositions((at) => {
      const truth = game.measures(at.view('referee'));
      for (const who of viewers) {
        const seen = game.measures(at.view(who));
        expect(Object.keys(seen)).toEqual(Object.keys(truth));
        for (const [name, figures] of Object.entries(seen)) {
          if (Array.isArray(figures)) expect(figures, name).toHaveLength(seats);
          const masked = [truth[name]].flat().map((figure, seat) => ([figures].flat()[seat] === null ? null : figure));
          expect([figures].flat(), `${name}, as ${who} sees it`).toEqual(masked);
          expect(masked.every((figure) => figure === null || Number.isFinite(figure))).toBe(true);
        }
      }
    });
  });

  test(`${title}: every place that a view lists can be inspected`, () => {
    let turn = 0;
    atPositions((at) => {
      const view = at.view(viewers[turn++ % viewers.length]);
      const details = input.places(view).map((place) => input.inspect(place, view));
      expect(details.map((one) => `${one?.title} ${one?.facts.flat().map(String)}`).join('\n')).not.toMatch(slip);
      expect(input.inspect('nowhere', view)).toBeUndefined();
    });
  });

  test(`${title}: each legal action has words of its own and a gesture, and each gesture can be played`, () => {
    atPositions((at) => {
      for (const seat of at.toAct) {
        const [view, legal] = [at.view(seat), game.legal(at.state, seat)];
        const words = legal.map((action) => game.describeAction(action, seat));
        expect(words.filter((text, index) => words.indexOf(text) !== index)).toEqual([]);

        const gestures = input.gestures(legal, view, seat);
        const names = gestures.map(({ clicks, label }) => `${clicks.map(placeKey)} ${label}`);
        expect(new Set(names).size).toBe(names.length);
        const prompts = [[], ...gestures.slice(0, 20).map(({ clicks }) => clicks.slice(0, 1))].map((clicked) =>
          input.prompt(view, seat, clicked),
        );
        expect([...words, ...names, ...prompts].join('\n')).not.toMatch(slip);

        const single = new Set(
          gestures.flatMap(({ actions }) => (actions.length === 1 ? JSON.stringify(actions[0]) : [])),
        );
        expect(single).toEqual(new Set(legal.map((action) => JSON.stringify(action))));
        for (const { actions } of gestures.filter((gesture) => gesture.actions.length > 1)) {
          expect(game.check(at.state, seat, actions[0])).toBeUndefined();
        }
      }
    });
  });
}
