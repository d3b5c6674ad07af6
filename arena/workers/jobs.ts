// What coordinators and workers say to each other through Redis.
import { hash } from 'node:crypto';
import { type Static, Type } from '@sinclair/typebox';
import { Gamelog, Seeds } from '../../protocol/gamelog.ts';
import { limits } from '../../protocol/limits.ts';
import { Clock, Id, Name, Nullable, Settings } from '../../protocol/values.ts';
import type { SandboxLimits } from '../sandbox/limits.ts';

/** Rises with any change here that an older Matchyard would misread. `Speaker` and the keys of the rosters never change. */
export const jobFormat = 1;

const Hash = Type.String({ pattern: '^[0-9a-f]{64}$' });
const Count = Type.Integer({ minimum: 0 });
const Positive = Type.Number({ exclusiveMinimum: 0 });
const Line = Type.String({ maxLength: 1000 });

/** What any version can read of another's heartbeat. */
export const Speaker = Type.Object({ format: Type.Integer(), name: Line });
export type Speaker = Static<typeof Speaker>;

/** `rules` is the hash of an added game's code. */
export const Edition = Type.Object({ id: Name, version: Type.Integer(), rules: Type.Optional(Hash) });
export type Edition = Static<typeof Edition>;

/** What holds for all of a coordinator's jobs. */
export const Terms = Type.Object({
  game: Edition,
  /** The hash of the house bots' code, where results are rated under it. */
  house: Type.Optional(Hash),
  startupMs: Nullable(Positive),
  limitMs: Type.Optional(Positive),
  sandbox: Type.Optional(
    Type.Unsafe<SandboxLimits>(Type.Object({ memoryMiB: Positive, processes: Positive, scratchMiB: Positive })),
  ),
  lasting: Type.Boolean(),
  lockMs: Type.Integer({ minimum: 100 }),
});
export type Terms = Static<typeof Terms>;

/** A coordinator's heartbeat. */
export const Notice = Type.Object({ ...Speaker.properties, terms: Terms, closed: Type.Boolean() });
export type Notice = Static<typeof Notice>;

export const Abilities = Type.Object({
  games: Type.Array(Edition),
  house: Hash,
  sandboxProblem: Type.Optional(Type.String()),
  sandboxedOnly: Type.Boolean(),
});
export type Abilities = Static<typeof Abilities>;

/** A worker's heartbeat. */
export const Pulse = Type.Object({
  ...Speaker.properties,
  abilities: Abilities,
  jobs: Type.Integer({ minimum: 1, maximum: limits.jobs }),
  busy: Count,
  played: Count,
  startedAt: Line,
  /** By coordinator: why it gave up on that one's work after it had begun. */
  gaveUp: Type.Record(Type.String(), Type.String()),
});
export type Pulse = Static<typeof Pulse>;

/** `proven` bots have started on some worker, so a worker that lacks their programs is the one at fault. */
export const JobBot = Type.Union([
  Type.Object({ name: Name, bundle: Hash, proven: Type.Optional(Type.Boolean()) }),
  Type.Object({ name: Name, house: Line }),
  Type.Object({ name: Name, barred: Line }),
]);
export type JobBot = Static<typeof JobBot>;

export const MatchJob = Type.Object({
  type: Type.Literal('match'),
  id: Hash,
  /** The id that the match will be stored under. */
  match: Id,
  bots: Type.Array(JobBot, { minItems: 1, maxItems: limits.seats }),
  settings: Settings,
  clock: Clock,
  seeds: Seeds,
  slot: Type.Optional(Type.Object({ tournament: Id, number: Count })),
});
export type MatchJob = Static<typeof MatchJob>;

const OneBot = Type.Array(JobBot, { minItems: 1, maxItems: 1 });

export const Job = Type.Union([
  MatchJob,
  Type.Object({ type: Type.Literal('build'), id: Hash, bots: OneBot }),
  Type.Object({ type: Type.Literal('try-out'), id: Hash, bots: OneBot }),
]);
export type Job = Static<typeof Job>;

/** What came of a job. It travels as gzipped JSON. */
export const Outcome = Type.Union([
  /** `thrown` is the message of an error of the game or the referee, which aborted the match. */
  Type.Object({ type: Type.Literal('match'), gamelog: Gamelog, thrown: Type.Optional(Type.String()) }),
  Type.Object({ type: Type.Literal('build'), failure: Type.Optional(Type.String()), log: Type.String() }),
  Type.Object({
    type: Type.Literal('try-out'),
    failure: Type.Optional(
      Type.Object({ what: Type.String(), output: Type.String(), unbuilt: Type.Optional(Type.Boolean()) }),
    ),
  }),
  Type.Object({ type: Type.Literal('fault'), fault: Type.String() }),
]);
export type Outcome = Static<typeof Outcome>;

/** The same work has the same id in any process, so a coordinator finds the results that one before it asked for. */
export function jobId(terms: Terms, content: unknown): string {
  return hash('sha256', JSON.stringify([jobFormat, terms, content]));
}
