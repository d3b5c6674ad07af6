import { Clean, Clone, Default } from '@sinclair/typebox/value';
import { diff } from '../../protocol/patch.ts';
import { quote } from '../../protocol/text.ts';
import { misfit } from '../../protocol/validator.ts';
import type { Settings } from '../../protocol/values.ts';
import { type Chance, chanceFrom, fastChance } from './chance.ts';
import { cloneState, type Game, type Seat, type Viewer } from './game.ts';
import { type Playable, verifyGamelog } from './playback.ts';
import { playAtRandom, type RandomPlay } from './random-play.ts';
import type { Recorder } from './recorder.ts';
import { alter, sampleValue } from './samples.ts';
import { checkEvaluate, checkImagined, checkMarks, checkSample, playsOut } from './search-checks.ts';
import { resolveSettings } from './settings.ts';
import { fingerprint, isConstant, without } from './snapshots.ts';

export interface ConformanceOptions {
  settings?: Settings;
  seats?: number;
  /** Random matches for each check. */
  matches?: number;
  /** A match that takes more actions than this counts as endless. */
  maxActions?: number;
}

function insist(holds: boolean, complaint: string): void {
  if (!holds) throw new Error(complaint);
}

function insistSame(a: unknown, b: unknown, complaint: string): void {
  const [change] = diff(a, b);
  if (change) throw new Error(`${complaint} (at ${change.path || '/'})`);
}

/** `passed` remembers the constant fields of views that fitted, so that each is gone through once. */
function insistFits(game: Game, kind: 'view' | 'action' | 'event', value: unknown, passed?: Set<unknown>): void {
  const problem = misfit(game.schemas[kind], value, kind);
  if (problem !== undefined) throw new Error(problem);
  const fresh = passed && game.schemas[kind].properties ? without(value, (field) => passed.has(field)) : value;
  const declared = Clean(game.schemas[kind], JSON.parse(JSON.stringify(fresh)));
  insistSame(fresh, declared, `the ${kind} has a field that its schema lacks, or that is not plain JSON`);
  for (const field of Object.values(fresh ?? {})) if (isConstant(field)) passed?.add(field);
}

const noChance = chanceFrom(() => {
  throw new Error('an order drew chance before every seat had committed');
});

/**
 * What every game must do under random play, as checks by name. Each throws where the game falls short:
 * `for (const [name, check] of Object.entries(conformance(game))) test(name, check)`.
 */
export function conformance(game: Game, options: ConformanceOptions = {}): Record<string, () => void> {
  const { seats: count = game.seats.min, matches = 4, maxActions = 100_000 } = options;
  const settings = resolveSettings(game, options.settings ?? {}, count);
  const seats = Array.from({ length: count }, (_, seat) => seat);
  const viewers: Viewer[] = [...seats, 'spectator', 'referee'];

  let ends: boolean | undefined;
  /** The checks look closely at every position, so in an endless match they would seem to hang. A bare one is quick. */
  function insistEnds(): void {
    const chance = fastChance('conformance');
    ends ??= playsOut(game, game.setup(settings, count, chance, chance), count, chance, maxActions);
    insist(ends, `the match has not ended after ${maxActions} actions`);
  }

  type Play = (how?: Partial<RandomPlay>) => Playable;
  const each = (check: (play: Play) => unknown) => (): void => {
    insistEnds();
    for (let match = 0; match < matches; match++) {
      check((how) => playAtRandom(game, { settings, seats: count, seed: `conformance ${match}`, maxActions, ...how }));
    }
  };
  const atEachPosition = (inspect: RandomPlay['inspect']): (() => void) => each((play) => play({ inspect }));

  /** A field that has a `default` may be left out, and the action is still the same one. */
  const hasDefaults = JSON.stringify(game.schemas.action).includes('"default":');
  const inFull = (action: unknown): string =>
    fingerprint(hasDefaults ? Default(game.schemas.action, Clone(action)) : action);

  const fits = (action: unknown): boolean => misfit(game.schemas.action, action, 'action') === undefined;
  const madeUp = (chance: Chance): unknown[] =>
    Array.from({ length: 20 }, () => sampleValue(game.schemas.action, chance)).filter(fits);

  /** Legal actions with one part changed. They get past the first tests of `check`, as made-up ones seldom do. */
  function nearMisses({ state }: Recorder, seat: Seat, chance: Chance): unknown[] {
    const legal = game.legal(state, seat);
    const altered = (): unknown => alter(game.schemas.action, chance.pick(legal), chance);
    return legal.length === 0 ? [] : Array.from({ length: 10 }, altered).filter(fits);
  }

  /** Actions that are legal for someone, and others that merely fit the schema. */
  const candidates = (recorder: Recorder, chance: Chance): unknown[] => [
    ...seats.flatMap((seat) => [...game.legal(recorder.state, seat), ...nearMisses(recorder, seat, chance)]),
    ...madeUp(chance),
  ];

  return {
    'the same seed gives the same gamelog': each((play) => {
      insistSame(play(), play(), 'two playings of one seed differ');
      verifyGamelog(game, play());
    }),

    'views, actions and events fit their schemas': each((play) => {
      const passed = new Set<unknown>();
      function inspect(recorder: Recorder): void {
        for (const who of viewers) insistFits(game, 'view', recorder.view(who), passed);
        for (const action of seats.flatMap((seat) => game.legal(recorder.state, seat)))
          insistFits(game, 'action', action);
      }
      const frames = [0, 0.1].flatMap((forfeitOdds) => play({ inspect, forfeitOdds }).frames);
      for (const { event } of frames.flatMap(({ events }) => events)) insistFits(game, 'event', event);
    }),

    ...(game.nextView && {
      'nextView gives the view, and changes no earlier one': each((play) => {
        const last = new Map<Viewer, { view: unknown; copy: unknown }>();
        function inspect(recorder: Recorder): void {
          for (const who of viewers) {
            const before = last.get(who);
            const [view, copy] = [recorder.view(who, before?.view), recorder.view(who)];
            insistSame(copy, view, 'nextView differs from view');
            if (before) insistSame(before.copy, before.view, 'an earlier view has changed');
            last.set(who, { view, copy });
          }
        }
        play({ inspect });
      }),
    }),

    'a view does not change once it is given': each((play) =>
      play({
        act(recorder, seat, action) {
          const views = viewers.map((who) => recorder.view(who));
          const changeable = (): unknown[] => views.map((view) => without(view, isConstant));
          const before = structuredClone(changeable());
          const outcome = recorder.act(seat, action);
          insistSame(before, changeable(), 'a view shares an object with the state');
          return outcome;
        },
      }),
    ),

    'legal and check agree': atEachPosition((recorder, chance) => {
      const actions = candidates(recorder, chance);
      for (const seat of seats) {
        const legal = new Set(game.legal(recorder.state, seat).map(inFull));
        insist(recorder.toAct.includes(seat) || legal.size === 0, `seat ${seat} is not to act, but has legal actions`);
        for (const action of actions) {
          const reason = game.check(recorder.state, seat, action);
          insist(reason !== '', 'check refused an action without a reason');
          if (legal.has(inFull(action)) === (reason === undefined)) continue;
          throw new Error(
            `${quote(action)} is ${reason ? `legal, but check says: ${reason}` : 'not legal, but passes check'}`,
          );
        }
      }
    }),

    'a rejected action changes nothing': atEachPosition((recorder, chance) => {
      const before = fingerprint(recorder.state);
      for (const action of candidates(recorder, chance)) for (const seat of seats) recorder.check(seat, action);
      insist(fingerprint(recorder.state) === before, 'checking an action changed the state');
    }),

    'an imagined state gives the same view and legal actions': atEachPosition((recorder, chance) => {
      for (const seat of seats) {
        const imagined = game.imagine(recorder.view(seat), seat, chance);
        insistSame(recorder.view(seat), game.view(imagined, seat), `seat ${seat} imagines another view`);
        insistSame(game.legal(recorder.state, seat), game.legal(imagined, seat), `seat ${seat} imagines other actions`);
        insistSame(
          recorder.view('spectator'),
          game.view(imagined, 'spectator'),
          `a spectator knows more than seat ${seat}`,
        );
      }
    }),

    'play can go on from an imagined state': atEachPosition(checkImagined(game, count)),

    'a refusal tells nothing that the view hides': atEachPosition((recorder, chance) => {
      for (const seat of recorder.toAct) {
        const imagined = game.imagine(recorder.view(seat), seat, chance);
        for (const action of [...madeUp(chance), ...nearMisses(recorder, seat, chance)]) {
          const [real, guessed] = [recorder.state, imagined].map((state) => game.check(state, seat, action));
          if (real === guessed) continue;
          throw new Error(`of ${quote(action)} seat ${seat} is told "${real}", but its view gives "${guessed}"`);
        }
      }
    }),

    'a clone is equal and separate': atEachPosition(({ state, toAct }, chance) => {
      const [copy, before] = [cloneState(game, state), fingerprint(state)];
      insist(fingerprint(copy) === before, 'the clone differs');
      for (const seat of toAct.slice(0, 1)) game.apply(copy, seat, chance.pick(game.legal(copy, seat)), chance);
      insist(fingerprint(state) === before, 'playing on the clone changed the original');
    }),

    ...(game.sample && { 'sample draws evenly from legal': atEachPosition(checkSample(game, inFull)) }),
    ...(game.evaluate && { 'evaluate gives each seat a share': atEachPosition(checkEvaluate(game, count)) }),
    ...(game.marksOf && { 'marksOf gives marks that can be drawn': atEachPosition(checkMarks(game)) }),

    'the order of simultaneous answers does not matter': each((play) => {
      const act: RandomPlay['act'] = (recorder, seat, action) => {
        if (!recorder.simultaneous) return recorder.act(seat, action);
        const otherViews = (): unknown[] =>
          viewers.filter((who) => who !== seat && who !== 'referee').map((who) => recorder.view(who));
        const [views, toAct, copy] = [otherViews(), [...recorder.toAct], cloneState(game, recorder.state)];
        const outcome = recorder.act(seat, action);
        if (outcome.frame) return outcome;
        insist(outcome.events.length === 0, 'an order emitted an event before every seat had committed');
        insist(
          recorder.toAct.every((other) => toAct.includes(other)),
          'a seat was asked anew in a simultaneous turn',
        );
        insistSame(views, otherViews(), `an order of seat ${seat} shows in another's view`);
        game.apply(copy, seat, action, noChance);
        return outcome;
      };
      insistSame(
        play({ order: 'one', act }),
        play({ order: 'another' }),
        'another order of answers gives another match',
      );
    }),

    'every match ends, also after a forfeit': each((play) => {
      for (const forfeitOdds of [0, 0.02, 0.2, 1]) {
        const log = play({ forfeitOdds });
        const { ranks = [], scores = [] } = log.result ?? {};
        insist(ranks.length === count && scores.length === count, 'the result does not cover each seat');
        insist(ranks.includes(1), 'no seat has rank 1');
        const gone = log.frames.flatMap(({ steps }) => steps.filter((step) => 'cause' in step).map(({ seat }) => seat));
        const worstStayer = Math.max(...ranks.filter((_, seat) => !gone.includes(seat)));
        insist(
          gone.every((seat) => (ranks[seat] ?? 0) > worstStayer),
          'a seat that forfeited is not ranked below the rest',
        );
      }
    }),
  };
}
