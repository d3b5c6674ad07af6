import {
  type Static,
  type TArray,
  type TNull,
  type TObject,
  type TSchema,
  type TString,
  type TUnion,
  Type,
} from '@sinclair/typebox';
import { Summary } from './gamelog.ts';
import { ErrorCode } from './messages.ts';
import { Choice, Clock, Id, Name, Nullable, Settings } from './values.ts';

export function Page<T extends TSchema>(item: T): TObject<{ items: TArray<T>; next: TUnion<[TString, TNull]> }> {
  return Type.Object({
    items: Type.Array(item),
    next: Nullable(Type.String(), 'Pass it as `after` for the next page; null on the last.'),
  });
}
export interface Page<T> {
  items: T[];
  next: string | null;
}

export const ApiError = Type.Object({ code: ErrorCode, message: Type.String() });
export type ApiError = Static<typeof ApiError>;

export const Health = Type.Object({
  status: Type.Literal('ok'),
  version: Type.String(),
  protocol: Type.Integer(),
  liveMatches: Type.Integer(),
});
export type Health = Static<typeof Health>;

const JsonSchema = Type.Record(Type.String(), Type.Unknown());

export const GameInfo = Type.Object({
  id: Name,
  title: Type.String(),
  version: Type.Integer(),
  seats: Type.Object({ min: Type.Integer(), max: Type.Integer() }),
  houseBots: Type.Array(Name),
  schemas: Type.Object({ settings: JsonSchema, view: JsonSchema, action: JsonSchema, event: JsonSchema }),
  presets: Type.Record(Type.String(), Settings, { description: 'The values that each choice of `preset` stands for.' }),
});
export type GameInfo = Static<typeof GameInfo>;

export const Standing = Type.Object({
  name: Name,
  rank: Type.Integer(),
  score: Type.Number({ description: 'CS: 1 for a win and ½ for a draw.' }),
  neustadtl: Type.Number({ description: "NS: the points taken from each opponent, times that opponent's score." }),
  played: Type.Integer(),
  wins: Type.Integer(),
  draws: Type.Integer(),
  losses: Type.Integer(),
  forfeits: Type.Integer(),
  against: Type.Array(Nullable(Type.Number()), {
    description: 'Points taken from each bot, in the order of the standings; null where they have not met.',
  }),
});
export type Standing = Static<typeof Standing>;

export const TournamentSummary = Type.Object({
  id: Id,
  game: Name,
  format: Choice(['round-robin']),
  status: Choice(['running', 'finished', 'interrupted']),
  bots: Type.Array(Type.Object({ name: Name, hash: Type.String() })),
  settings: Settings,
  clock: Clock,
  scheduled: Type.Integer({ description: 'How many matches it has in all.' }),
  startedAt: Type.String(),
});
export type TournamentSummary = Static<typeof TournamentSummary>;

export const Tournament = Type.Object({
  ...TournamentSummary.properties,
  seed: Nullable(Type.String(), 'null until the tournament is finished.'),
  matches: Type.Array(Summary, { description: 'The finished ones, in the order scheduled.' }),
  standings: Type.Array(Standing, { description: 'Best first.' }),
});
export type Tournament = Static<typeof Tournament>;
