import { type Static, Type } from '@sinclair/typebox';
import { limits } from './limits.ts';
import { Choice, Clock, Id, Name, Nullable, Patch, Player, Result, Seat, SentNotes, Settings } from './values.ts';
import { gamelogFormat, gamelogVersion } from './versions.ts';

export const Forfeit = Type.Object({
  seat: Seat,
  cause: Choice(['timeout', 'crash', 'illegal', 'resign']),
  detail: Type.String({ description: 'What happened, in a sentence that names the bot.' }),
  unstarted: Type.Optional(Type.Boolean({ description: 'true if the bot failed before the match began.' })),
});
export type Forfeit = Static<typeof Forfeit>;

export const ActionStep = Type.Object({
  seat: Seat,
  action: Type.Unknown(),
  ms: Type.Number({ description: "The time charged for the answer. It is on the answer's first action, then 0." }),
});
export type ActionStep = Static<typeof ActionStep>;

export type Step = ActionStep | Forfeit;

export const Sighting = Type.Object({
  event: Type.Unknown(),
  to: Type.Optional(Type.Array(Seat, { description: 'The seats that saw it. Everyone, if absent.' })),
});
export type Sighting = Static<typeof Sighting>;

/** What one seat's bot did in a turn, apart from the actions that counted. */
export const Report = Type.Object({
  seat: Seat,
  ms: Type.Number({ description: 'Time charged in this turn.' }),
  bankMs: Nullable(Type.Number(), 'Time left after it.'),
  rejected: Type.Optional(Type.Array(Type.Object({ action: Type.String(), reason: Type.String() }))),
  notes: Type.Optional(Type.Array(SentNotes)),
  output: Type.Optional(Type.String()),
  lastOutput: Type.Optional(Type.String({ description: 'With a forfeit: the end of all that the bot printed.' })),
});
export type Report = Static<typeof Report>;

export const Frame = Type.Object({
  turn: Type.Integer(),
  steps: Type.Array(Type.Union([ActionStep, Forfeit])),
  events: Type.Array(Sighting),
  patch: Patch,
  reports: Type.Array(Report),
});
export type Frame = Static<typeof Frame>;

const Seed = Type.String({ maxLength: limits.seedLength });

export const Seeds = Type.Object({ layout: Seed, chance: Seed, bots: Type.Array(Seed) });
export type Seeds = Static<typeof Seeds>;

export const MatchStatus = Choice(['running', 'finished', 'aborted']);
export type MatchStatus = Static<typeof MatchStatus>;

/** What anyone may know about a match, at any time. */
export const Summary = Type.Object({
  id: Id,
  game: Name,
  gameVersion: Type.Integer(),
  status: MatchStatus,
  players: Type.Array(Player, { minItems: 1, maxItems: limits.seats }),
  result: Nullable(Result, 'null unless the match is finished.'),
  forfeits: Type.Array(Forfeit),
  fault: Nullable(Type.String(), 'Why the match was aborted.'),
  turns: Type.Integer({ minimum: 0 }),
  settings: Settings,
  clock: Clock,
  tournament: Nullable(Id),
  startedAt: Type.String({ pattern: String.raw`^\d{4}-\d\d-\d\dT[\d:.]{8,12}Z$` }),
  durationMs: Nullable(Type.Number({ minimum: 0 })),
});
export type Summary = Static<typeof Summary>;

export const Gamelog = Type.Object({
  format: Type.Literal(gamelogFormat),
  formatVersion: Type.Literal(gamelogVersion),
  ...Summary.properties,
  seeds: Nullable(Seeds, 'null until the match ends.'),
  faultStack: Type.Optional(Type.String()),
  withheld: Type.Optional(
    Type.Array(Seat, {
      description: 'From a contest: the seats whose notes, output and rejected actions are left out.',
    }),
  ),
  firstView: Type.Unknown({ description: "The referee's view; the spectator's until the match ends." }),
  frames: Type.Array(Frame),
});
export type Gamelog = Static<typeof Gamelog>;
