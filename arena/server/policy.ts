import type { IncomingHttpHeaders } from 'node:http';
import type { FastifyInstance } from 'fastify';
import type { Gamelog, Summary } from '../../protocol/gamelog.ts';
import type { JoinMessage } from '../../protocol/messages.ts';
import type { ContestFigures } from '../metrics/metrics.ts';
import { type MatchReader, noSuchMatch } from '../store/match-reader.ts';

/** What a server keeps from whom. The headers say who asks. */
export interface Policy {
  /** Its title. */
  contest?: string;
  /** Whose requests are counted together, wherever they come from. Undefined for those that go by their address. */
  accountOf?(headers: IncomingHttpHeaders): string | undefined;
  /** Whether a tournament and its matches are to be treated as if they were not there. */
  hides(tournament: string | null, headers: IncomingHttpHeaders): boolean;
  /** As much of a gamelog as may be given out. */
  show(log: Gamelog, headers: IncomingHttpHeaders): Gamelog;
  /** Refuses a `join`, or gives it as it is to be seated. */
  admit(join: JoinMessage): JoinMessage;
}

/** Outside a contest there are no accounts. */
export const openPolicy: Policy = { hides: () => false, show: (log) => log, admit: (join) => join };

/** What a contest adds to a server. */
export interface Hosting {
  policy: Policy;
  /** Called before any other route is added, so that it can guard them all. */
  addRoutes(app: FastifyInstance): Promise<void>;
  figures(): ContestFigures;
}

/** Refuses a hidden match in the same words as one that does not exist. */
export function findMatch(matches: MatchReader, policy: Policy, id: string, headers: IncomingHttpHeaders): Summary {
  const summary = matches.summary(id);
  if (policy.hides(summary.tournament, headers)) throw noSuchMatch(id);
  return summary;
}
