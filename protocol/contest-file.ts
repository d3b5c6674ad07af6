import { type Static, type TInteger, Type } from '@sinclair/typebox';
import type { ContestLimits } from './contest.ts';
import { limits } from './limits.ts';
import { TournamentFile } from './tournament-file.ts';

const MiB = 2 ** 20;

export const usualContestLimits: ContestLimits = {
  teams: 1000,
  uploadMiB: 16,
  unpackedMiB: 64,
  files: 5000,
  uploadsPerHour: 30,
  challengesPerHour: 10,
  buildSeconds: 120,
  memoryMiB: limits.sandboxMemoryBytes / MiB,
  processes: limits.sandboxProcesses,
  scratchMiB: limits.sandboxScratchBytes / MiB,
};

export const usualLadder = { placement: 20, rest: 300 };

const Whole = (minimum: number, maximum: number): TInteger => Type.Integer({ minimum, maximum });

export const LimitsSection = Type.Partial(
  Type.Object({
    teams: Whole(2, limits.contestTeams),
    uploadMiB: Whole(1, limits.uploadBytes / MiB),
    unpackedMiB: Whole(1, limits.uploadUnpackedBytes / MiB),
    files: Whole(2, limits.botFiles),
    uploadsPerHour: Whole(1, 3600),
    challengesPerHour: Whole(0, 3600),
    buildSeconds: Whole(1, limits.buildMs / 1000),
    memoryMiB: Whole(64, 1024 * 1024),
    processes: Whole(16, 4096),
    scratchMiB: Whole(1, 64 * 1024),
  }),
);

export const LadderSection = Type.Partial(
  Type.Object({
    placement: Whole(1, 10_000),
    rest: Type.Number({ minimum: 0, maximum: limits.clockMs / 1000 }),
    houseBots: Type.Array(Type.String({ minLength: 1, maxLength: limits.nameLength }), { maxItems: limits.seats }),
  }),
);

const { seats, settings, turnLimit, startup } = TournamentFile.properties;

/** What `matchyard serve --contest` reads, as JSON or YAML. */
export const ContestFile = Type.Object({
  title: Type.Optional(Type.String({ minLength: 1, maxLength: 200 })),
  game: Type.String({ minLength: 1, pattern: '^[^\\u0000]*$' }),
  seats,
  settings,
  clock: Type.Optional(Type.String()),
  turnLimit,
  startup,
  deadline: Type.Optional(Type.String()),
  invite: Type.Optional(Type.String({ minLength: 6, maxLength: limits.passwordLength })),
  ladder: Type.Optional(LadderSection),
  limits: Type.Optional(LimitsSection),
});
export type ContestFile = Static<typeof ContestFile>;
