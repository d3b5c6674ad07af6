import { describe, expect, test } from 'vitest';
import { verifyGamelog } from '../../games/kit/playback.ts';
import { game as volcanoes } from '../../games/volcanoes/game.ts';
import { limits } from '../../protocol/limits.ts';
import { applyPatch } from '../../protocol/patch.ts';
import { auction } from '../../test/fixtures/auction.ts';
import { table } from '../../test/support/table.ts';

const commit = { type: 'commit' };
const firstBid = (at, seat) => at.last(seat).legal.find(({ type }) => type === 'bid');

/** An auction in which seat 0 has bid all its cards, so that it takes the prize and has a turn of its own. */
function takersTurn(options = {}) {
  const at = table(auction, { seats: 3, ...options });
  at.act(0, ...at.last(0).view.hands[0].cards.map((card) => ({ type: 'bid', card })), commit);
  at.act(1, commit);
  at.act(2, commit);
  expect(at.last(0)).toMatchObject({ type: 'turn', turn: 2 });
  return at;
}

describe('clocks', () => {
  test('a seat is charged from its turn to its answer, and gets one increment for each turn', () => {
    const at = table(volcanoes, { clock: { bankMs: 1000, incrementMs: 100, turnMs: null } });
    expect(at.last(0).timeMs).toBe(1100);
    at.pass(300);
    at.act(0, { tile: 'N01' });
    at.pass(50);
    at.act(1, { tile: 'N01' });
    expect(at.last(1)).toMatchObject({ turn: 2, timeMs: 1050, chargedMs: 50 });
    at.act(1, { tile: 'S01' });
    expect(at.last(1)).toMatchObject({ turn: 3, timeMs: 1150 });
    at.act(1, { tile: 'S02' });
    expect(at.last(0)).toMatchObject({ turn: 4, timeMs: 900, chargedMs: 300, applied: 1 });
    expect(at.log.frames[0]).toMatchObject({ steps: [{ ms: 300 }], reports: [{ seat: 0, ms: 300, bankMs: 800 }] });
  });

  test('an empty bank is a forfeit', () => {
    const at = table(volcanoes, { clock: { bankMs: 1000, incrementMs: 0, turnMs: null } });
    at.pass(999);
    expect(at.referee.summary.status).toBe('running');
    at.pass(1);
    expect(at.last(1).result).toMatchObject({ ranks: [2, 1], reason: 'timeout: bot0 ran out of time on turn 1' });
  });

  test('the cap on a turn covers all of its answers', () => {
    const at = takersTurn({ clock: { bankMs: 60_000, incrementMs: 0, turnMs: 500 } });
    at.pass(400);
    at.act(0, { type: 'roll' });
    expect(at.last(0).timeMs).toBe(100);
    at.pass(100);
    expect(at.referee.summary.forfeits).toEqual([
      { seat: 0, cause: 'timeout', detail: 'bot0 took more than the 0.5 s allowed for a turn on turn 2' },
    ]);
  });

  test('with the clock off, a bot may stand still for an hour', () => {
    const at = table(volcanoes);
    at.pass(3_600_000);
    at.act(0, { tile: 'N01' });
    expect(at.last(1)).toMatchObject({ type: 'turn', turn: 2, timeMs: null });
  });

  test('an action out of turn is refused, and changes nothing', () => {
    const at = table(volcanoes, { clock: { bankMs: 1000, incrementMs: 0, turnMs: null } });
    const before = structuredClone(at.inboxes);
    expect(() => at.referee.act(1, { id: 1, actions: [{ tile: 'N01' }] })).toThrow('seat 1 is not to act');
    expect(() => at.referee.act(0, { id: 7, actions: [{ tile: 'N01' }] })).toThrow('act.id is 7');
    expect(at.inboxes).toEqual(before);
    at.pass(600);
    at.act(0, { tile: 'N01' });
    expect(at.last(1).timeMs).toBe(1000);
    expect(at.log.frames[0].steps[0].ms).toBe(600);
  });

  test('the clock runs on through a dropped connection', () => {
    const at = table(volcanoes, { clock: { bankMs: 1000, incrementMs: 100, turnMs: null } });
    const { id } = at.last(0);
    at.drop(0);
    at.pass(700);
    at.connect(0);
    expect(at.inboxes[0].slice(-2)).toMatchObject([{ type: 'start' }, { type: 'turn', id: id + 1, timeMs: 400 }]);
    at.pass(400);
    expect(at.last(0).result.reason).toMatch(/^timeout/);
  });

  test('with no clock, a seat that never comes back still ends its match', () => {
    const at = table(volcanoes);
    at.drop(0);
    at.pass(limits.absentMs - 1);
    at.connect(0);
    at.pass(limits.absentMs);
    expect(at.referee.summary.status).toBe('running');
    at.drop(0);
    at.pass(limits.absentMs);
    expect(at.last(1).result.reason).toMatch(/^crash: bot0 lost its connection/);
  });
});

describe('answers', () => {
  test('actions apply in order until one is illegal', () => {
    const at = takersTurn();
    at.act(0, { type: 'roll' }, { type: 'commit' }, { type: 'roll' });
    expect(at.last(0)).toMatchObject({
      applied: 1,
      rejected: { index: 1, reason: 'you cannot commit like that now' },
      view: { rolls: 1 },
    });
    at.act(0, { type: 'roll' });
    expect(at.last(0).rejected).toBeUndefined();
  });

  test('actions stop when the turn changes, even if the same seat is next', () => {
    const at = table(volcanoes);
    at.act(0, { tile: 'N01' });
    at.act(1, { tile: 'S01' }, { tile: 'S02' });
    expect(at.last(1)).toMatchObject({ turn: 3, applied: 1, view: { ply: 3 } });
  });

  test('a seat that is asked within the turn of another stops the rest of its actions', () => {
    const at = takersTurn({ clock: { bankMs: 1000, incrementMs: 100, turnMs: null } });
    at.act(0, { type: 'rob', victim: 2 }, { type: 'end' });
    expect(at.last(2)).toMatchObject({ type: 'turn', turn: 2, timeMs: 1200 });
    at.act(2, { type: 'block' });
    expect(at.last(0)).toMatchObject({ turn: 2, applied: 1, timeMs: 1200, events: [{ type: 'robbed' }] });
  });

  test.each([
    [{ tile: 'N99' }, /action.tile must be one of .*not "N99"/],
    [{ tyle: 'N01' }, /action.tile is missing/],
    ['N01', /action must be object, not "N01"; an action looks like {"tile":"N07"}/],
    [null, /action must be object/],
  ])('%j does not fit the schema, and is rejected like any illegal action', (action, reason) => {
    const at = table(volcanoes);
    at.act(0, action);
    expect(at.last(0).rejected.reason).toMatch(reason);
  });

  test('unknown fields of an action are not stored', () => {
    const at = table(volcanoes);
    at.act(0, { tile: 'N01', why: 'x'.repeat(1000) });
    expect(at.log.frames[0].steps[0].action).toEqual({ tile: 'N01' });
  });

  test('100 illegal actions in a row are a forfeit, and a legal one breaks the run', () => {
    const at = takersTurn();
    for (let tries = 0; tries < 99; tries++) at.act(0, commit);
    at.act(0, { type: 'roll' });
    for (let tries = 0; tries < 99; tries++) at.act(0, commit);
    expect(at.referee.summary.forfeits).toEqual([]);
    at.act(0, commit);
    expect(at.referee.summary.forfeits).toMatchObject([{ seat: 0, cause: 'illegal' }]);
    expect(at.log.frames[1].reports[0].rejected).toHaveLength(limits.rejectionsPerTurn);
  });

  test('notes and output are stored with their turn, and marked where cut', () => {
    const at = table(volcanoes);
    at.referee.print(0, 'x'.repeat(limits.outputCharsPerTurn + 5));
    at.referee.act(0, { id: 1, actions: [{ tile: 'N01' }], notes: { text: 'hm', depth: 3 } });
    at.referee.act(1, { id: 1, actions: [{ tile: 'S01' }], notes: 'y'.repeat(limits.noteCharsPerTurn * 2) });
    const [[first], [second]] = at.log.frames.map(({ reports }) => reports);
    expect(first.notes).toEqual([{ text: 'hm', depth: 3 }]);
    expect(first.output).toBe(`${'x'.repeat(limits.outputCharsPerTurn)}\n[… 5 characters of output cut]\n`);
    expect(second.notes).toEqual([{ text: `${'y'.repeat(limits.noteCharsPerTurn)}[… notes cut]` }]);
  });
});

describe('what a seat is sent', () => {
  test('patches and updates keep its view exact', () => {
    const at = table(volcanoes, { extras: { patches: true, updates: true } });
    at.act(0, { tile: 'N01' });
    at.act(1, { tile: 'S01' });
    const news = at.inboxes[0].slice(1);
    expect(news.map(({ type, view, applied }) => [type, Boolean(view), applied])).toEqual([
      ['turn', true, 0],
      ['update', false, 1],
      ['update', false, 1],
    ]);
    const refereeView = at.log.frames.reduce((view, { patch }) => applyPatch(view, patch), at.log.firstView);
    expect(news.slice(1).reduce((view, { patch }) => applyPatch(view, patch), news[0].view)).toEqual(refereeView);
  });

  test('a private event reaches its seat alone', () => {
    const at = takersTurn({ extras: { legal: true, updates: true } });
    const types = (seat) => at.inboxes[seat].flatMap(({ events = [] }) => events.map(({ type }) => type));
    expect([types(0), types(1)]).toEqual([['revealed', 'drew', 'drew', 'drew'], ['revealed']]);
  });

  test('a rejoin repeats the events that may have been lost', () => {
    const at = table(volcanoes, { extras: { patches: true } });
    at.act(0, { tile: 'N01' });
    at.act(1, { tile: 'S01' });
    const lost = at.last(1);
    at.connect(1);
    expect(at.last(1)).toMatchObject({ events: lost.events, answered: 1, view: { ply: 3 } });
  });
});

describe('simultaneous turns', () => {
  test('nothing that a seat receives depends on the pending orders of another', () => {
    const inboxWhen = (orders) => {
      const at = table(auction, { seats: 3, extras: { legal: true, updates: true } });
      orders(at);
      at.act(1, firstBid(at, 1));
      at.act(1, commit);
      return at.inboxes[1].slice(1);
    };
    const busy = (at) => {
      at.act(0, firstBid(at, 0));
      at.act(0, commit);
    };
    expect(inboxWhen(busy)).toEqual(inboxWhen(() => {}));
  });

  test('the gamelog is the same whoever answers first', () => {
    const framesWhen = (order) => {
      const at = table(auction, { seats: 5 });
      for (const seat of order) at.act(seat, firstBid(at, seat));
      for (const seat of order.toReversed()) at.act(seat, commit);
      return at.log.frames;
    };
    expect(framesWhen([4, 1, 0, 3, 2])).toEqual(framesWhen([0, 1, 2, 3, 4]));
    expect(framesWhen([4, 1, 0, 3, 2])[0].steps.map(({ seat }) => seat)).toEqual([0, 0, 1, 1, 2, 2, 3, 3, 4, 4]);
  });

  test('so it is when one of the answers is a forfeit, and the others play on', () => {
    const logWhen = (resignsAt) => {
      const at = table(auction, { seats: 3 });
      const answers = [() => at.act(0, commit), () => at.act(2, commit)];
      for (const answer of answers.toSpliced(resignsAt, 0, () => at.referee.resign(1, {}))) answer();
      at.playOut();
      verifyGamelog(auction, at.log);
      return at.log;
    };
    expect(logWhen(0).frames).toEqual(logWhen(2).frames);
    expect(logWhen(1).result).toMatchObject({
      ranks: [expect.any(Number), 3, expect.any(Number)],
      reason: 'the auction is over',
    });
  });

  test('two seats that both run out of time share the loss', () => {
    const at = table(auction, { clock: { bankMs: 100, incrementMs: 0, turnMs: null } });
    at.pass(100);
    expect(at.log.result).toMatchObject({
      ranks: [1, 1],
      reason: expect.stringMatching(/^timeout: bot0.*; timeout: bot1/),
    });
    verifyGamelog(auction, at.log);
  });

  test('a forfeit out of turn hands the turn back to the seat that was waiting for it', () => {
    const at = takersTurn();
    at.act(0, { type: 'rob', victim: 1 });
    at.referee.resign(2, {});
    at.act(1, { type: 'yield' });
    expect(at.last(0)).toMatchObject({
      type: 'turn',
      turn: 2,
      events: [{ type: 'left', seat: 2 }, { type: 'robbed' }],
    });
    at.playOut();
    verifyGamelog(auction, at.log);
  });
});

describe('faults', () => {
  const explode = () => {
    throw new Error('division by lava');
  };

  test.each(['setup', 'view', 'check', 'apply', 'legal'])(
    "a throw in the game's %s aborts the match, with the stack in its log",
    (part) => {
      const at = table({ ...volcanoes, [part]: explode });
      if (at.referee.summary.status === 'running') at.act(0, { tile: 'N01' });
      expect(at.last(1)).toMatchObject({
        type: 'end',
        status: 'aborted',
        result: null,
        fault: expect.stringContaining('division by lava'),
      });
      expect(at.log).toMatchObject({
        status: 'aborted',
        forfeits: [],
        faultStack: expect.stringContaining('referee.test.ts'),
      });
    },
  );

  test('a result that cannot be stored is not announced', () => {
    const at = table(volcanoes, { close: explode });
    at.referee.resign(0, {});
    expect(at.inboxes.flat().filter(({ type }) => type === 'end')).toMatchObject([{ result: null }, { result: null }]);
  });
});
