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
import { ErrorCode } from './messages.ts';
import { Name, Nullable, Settings } from './values.ts';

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
  contest: Type.Optional(Type.String({ description: 'The title of the contest that it hosts.' })),
  fault: Type.Optional(Type.String({ description: 'Why no match can be played now, such as a full disk.' })),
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
  hasOpenings: Type.Boolean({ description: 'Whether it has an opening table.' }),
});
export type GameInfo = Static<typeof GameInfo>;
