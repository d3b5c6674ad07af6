import { Referee } from '../../arena/match/referee.ts';
import { matchSeeds } from '../../games/kit/seeds.ts';
import { resolveSettings } from '../../games/kit/settings.ts';
import { ArenaMessage } from '../../protocol/messages.ts';
import { noClock } from '../../protocol/options.ts';
import { fitted } from '../../protocol/validator.ts';

/** Time that moves only when it is told to. */
export function stillTime() {
  let now = 0;
  const alarms = new Set();
  return {
    start(limitMs, ring) {
      const [startedAt, alarm] = [now, { at: now + (limitMs ?? Number.POSITIVE_INFINITY), ring }];
      alarms.add(alarm);
      return { elapsedMs: () => now - startedAt, stop: () => alarms.delete(alarm) };
    },
    pass(ms) {
      now += ms;
      for (const alarm of alarms) if (alarm.at <= now && alarms.delete(alarm)) alarm.ring();
    },
  };
}

/** A started referee with no sockets, sleeps or database. */
export function table(game, { seats = 2, clock = noClock, extras = { legal: true }, close = () => {} } = {}) {
  const time = stillTime();
  const players = Array.from({ length: seats }, (_, seat) => ({ name: `bot${seat}` }));
  const plan = { game, clock, players, settings: resolveSettings(game, {}, seats), seeds: matchSeeds('table', seats) };
  const log = { frames: [] };
  const referee = new Referee(plan, time, {
    open: ({ seeds, firstView }) => Object.assign(log, { seeds, firstView }),
    add: (frame) => log.frames.push(frame),
    close(summary, faultStack) {
      close();
      Object.assign(log, summary, { faultStack });
    },
  });
  const inboxes = players.map(() => []);
  const links = [];
  const last = (seat) => inboxes[seat].at(-1);
  const open = (seat) => inboxes[seat].findLast(({ type }) => type === 'turn');
  const answered = [];

  function connect(seat) {
    links[seat] = {
      origin: 'http://arena',
      send: (message) => inboxes[seat].push(JSON.parse(JSON.stringify(message))),
    };
    referee.connect(seat, links[seat], extras);
  }
  function act(seat, ...actions) {
    answered[seat] = open(seat).id;
    referee.act(seat, { id: open(seat).id, actions });
    for (const message of inboxes.flat().slice(-10)) fitted(ArenaMessage, message, 'message');
  }
  /** Every seat that has not forfeited plays its first legal action until the match ends. */
  function playOut() {
    for (let round = 0; round < 1000 && referee.summary.status === 'running'; round++) {
      const asked = (seat) =>
        open(seat).id !== answered[seat] && !referee.summary.forfeits.some((forfeit) => forfeit.seat === seat);
      const seat = [...players.keys()].find(asked);
      act(seat, open(seat).legal[0]);
    }
  }

  for (const seat of players.keys()) connect(seat);
  referee.start();
  return {
    referee,
    log,
    inboxes,
    last,
    act,
    playOut,
    connect,
    drop: (seat) => referee.disconnect(seat, links[seat]),
    pass: time.pass,
  };
}
