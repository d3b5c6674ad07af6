import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { openStore } from '../../arena/store/store.ts';
import { maySee } from '../../games/kit/sight.ts';
import type { Gamelog } from '../../protocol/gamelog.ts';
import { behaves } from './tables.ts';
import { digestOf, moveOf, type Testimony } from './testimony.ts';

/** A claim, how many things it was tried on, and those of which it is false. */
export interface Finding {
  claim: string;
  tried: number;
  failures: string[];
}

export interface Audit {
  findings: Finding[];
  /** How many stored matches there are of each game, of each status, and with each cause of forfeit. */
  counts: Record<string, number>;
}

/** The first of `some` that is not in `all`, in the same order. */
function firstMissing(some: readonly string[], all: readonly string[]): string | undefined {
  let from = 0;
  return some.find((item) => {
    from = all.indexOf(item, from) + 1;
    return from === 0;
  });
}

function movesOf({ frames }: Gamelog, seat: number): string[] {
  return frames.flatMap(({ turn, steps }) =>
    steps.flatMap((step) => (step.seat === seat && 'action' in step ? [moveOf(turn, step.action)] : [])),
  );
}

function eventsOf({ frames }: Gamelog, seat: number): unknown[] {
  return frames.flatMap(({ events }) => events.filter((seen) => maySee(seen, seat)).map(({ event }) => event));
}

/** Holds what the bots were told against what is stored. */
export function audit(folder: string, testimonies: readonly Testimony[]): Audit {
  const finding = (claim: string): Finding => ({ claim, tried: 0, failures: [] });
  const known = finding('every match that a bot was told of is stored');
  const results = finding('every announced result is stored, and equal');
  const kept = finding('every acknowledged action is in its gamelog');
  const once = finding('every stored action was chosen by its bot, and applied once');
  const events = finding('the SDK gave each seat its events once, in order');
  const fair = finding('no well-behaved bot forfeited, or had its match aborted');
  const counts: Record<string, number> = {};
  function count(what: string): void {
    counts[what] = (counts[what] ?? 0) + 1;
  }
  function judge(on: Finding, tried: number, failure: string | false | undefined): void {
    on.tried += tried;
    if (failure) on.failures.push(failure);
  }

  function hear(log: Gamelog, told: Testimony): void {
    const who = `${log.id} seat ${told.seat} (${log.game}, ${log.players[told.seat]?.name})`;
    if (told.result !== undefined) {
      const equal = log.status !== 'running' && isDeepStrictEqual(told.result, log.result);
      judge(results, 1, !equal && `${who} was told ${JSON.stringify(told.result)}, not ${JSON.stringify(log.result)}`);
    }
    const moves = movesOf(log, told.seat);
    const [lost, extra] = [firstMissing(told.acknowledged, moves), firstMissing(moves, told.chosen)];
    judge(kept, told.acknowledged.length, lost && `${who} lacks ${lost}`);
    judge(once, moves.length, extra && `${who} has ${extra}`);
    if (!told.events) return;
    // An `end` that answers a rejoin has no events, so the last may be missing.
    const happened = eventsOf(log, told.seat).slice(0, told.events.count);
    judge(events, told.events.count, digestOf(happened) !== told.events.digest && who);
  }

  const unheard = new Map<string, Testimony[]>();
  for (const told of testimonies) unheard.set(told.match, [...(unheard.get(told.match) ?? []), told]);
  known.tried = unheard.size;
  const store = openStore(join(folder, 'matchyard.db'), { create: false });
  try {
    for (const id of store.matches.ids()) {
      const [log, witnesses] = [store.matches.gamelog(id), unheard.get(id) ?? []];
      unheard.delete(id);
      const served = log.tournament === null;
      for (const what of [log.game, `${served ? 'served' : 'launched'} ${log.status}`]) count(what);
      for (const { cause } of log.forfeits) count(`forfeit by ${cause}`);
      for (const told of witnesses) hear(log, told);
      const wasTold = (seat: number): boolean => witnesses.some((told) => told.seat === seat);
      // After a restart, a seat that stays away and had yet to act does not forfeit: its match is aborted.
      const excused = log.players.some(
        ({ name }, seat) => log.fault?.startsWith(`${name} had yet to act`) && !(behaves(name) && wasTold(seat)),
      );
      for (const [seat, { name }] of log.players.entries()) {
        const remote = served && /^(sdk|raw)-/.test(name);
        // The server died between storing the match and sending `start`, so this bot never had a ticket.
        if (remote && !wasTold(seat)) count('seats never told of their match');
        else if (behaves(name)) {
          const wrong =
            log.forfeits.find((forfeit) => forfeit.seat === seat)?.detail ?? (remote && !excused && log.fault);
          judge(fair, 1, wrong ? `${id} seat ${seat} (${log.game}): ${wrong}` : false);
        }
      }
    }
  } finally {
    store.close();
  }
  known.failures.push(...unheard.keys());
  return { findings: [known, results, kept, once, events, fair], counts };
}
