import type { Caller } from '../../protocol/contest.ts';
import type { Gamelog } from '../../protocol/gamelog.ts';
import type { Policy } from '../server/policy.ts';
import type { Callers } from './callers.ts';
import type { Parts } from './parts.ts';
import { Practice } from './practice.ts';

/** Leaves out what the bots of other teams said and printed. A player's name is its team's, since nobody can take another's. */
function censored(log: Gamelog, { team }: Caller): Gamelog {
  const { faultStack: _, ...rest } = log;
  const withheld = log.players.flatMap(({ name }, seat) => (name === team?.name ? [] : [seat]));
  const frames = log.frames.map((frame) => ({
    ...frame,
    reports: frame.reports.map((report) => {
      const { seat, ms, bankMs } = report;
      return withheld.includes(seat) ? { seat, ms, bankMs } : report;
    }),
  }));
  return { ...rest, withheld, frames };
}

export function contestPolicy(parts: Parts, callers: Callers): Policy {
  const practice = new Practice(parts, callers);
  return {
    contest: parts.plan.title,
    accountOf(headers) {
      try {
        const { role, team } = callers.of(headers);
        return role === 'stranger' ? undefined : (team?.id ?? role);
      } catch {
        // A bad token is refused later, once it has been counted.
        return undefined;
      }
    },
    hides: (tournament, headers) =>
      tournament !== null && parts.store.tournaments.isHidden(tournament) && callers.of(headers).role !== 'organiser',
    show(log, headers) {
      const caller = callers.of(headers);
      return caller.role === 'organiser' ? log : censored(log, caller);
    },
    admit: (join) => practice.admit(join),
  };
}
