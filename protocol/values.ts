import { type Static, type TNull, type TSchema, type TUnion, type TUnsafe, Type } from '@sinclair/typebox';
import { limits } from './limits.ts';
import { idPattern } from './text.ts';

export function Nullable<T extends TSchema>(schema: T, description?: string): TUnion<[T, TNull]> {
  return Type.Union([schema, Type.Null()], description === undefined ? {} : { description });
}

/** One of a list of strings, as a JSON Schema `enum`: code generators read that better than a union. */
export function Choice<const T extends string>(values: readonly T[], description?: string): TUnsafe<T> {
  return Type.Unsafe<T>(Type.String({ enum: values, ...(description !== undefined && { description }) }));
}

export const Seat = Type.Integer({ minimum: 0, maximum: limits.seats - 1, description: 'Seats count from 0.' });
export type Seat = number;

export const Name = Type.String({ minLength: 1, maxLength: limits.nameLength });

/** Of a match or a tournament. It is safe in a URL, a file name and a command line. */
export const Id = Type.String({ pattern: idPattern.source });

export const Settings = Type.Record(Type.String(), Type.Unknown(), { description: "The game's settings, by name." });
export type Settings = Static<typeof Settings>;

const Span = Type.Integer({ minimum: 1, maximum: limits.clockMs });

export const Clock = Type.Object({
  bankMs: Nullable(Span, 'Time for the whole match; null is no limit.'),
  incrementMs: Type.Integer({ minimum: 0, maximum: limits.clockMs, description: 'Added for each turn acted in.' }),
  turnMs: Nullable(Span, 'The most that one turn may take; null is no limit.'),
});
export type Clock = Static<typeof Clock>;

export const Player = Type.Object({
  name: Name,
  hash: Type.Optional(Type.String({ maxLength: 128, description: "SHA-256 of a launched bot's files." })),
});
export type Player = Static<typeof Player>;

export const Result = Type.Object({
  ranks: Type.Array(Type.Integer({ minimum: 1 }), { description: 'By seat. 1 is best, and ties share a rank.' }),
  scores: Type.Array(Type.Number(), { description: "By seat, in the game's own units." }),
  reason: Type.String({ description: 'Starts with timeout, crash, illegal or resign if a forfeit ended the match.' }),
});
export type Result = Static<typeof Result>;

export const SentNotes = Type.Object(
  {
    text: Type.Optional(Type.String()),
    search: Type.Optional(Type.Unknown({ description: '`{depth, nodes, evaluation, line}`, each optional.' })),
    marks: Type.Optional(Type.Unknown({ description: 'A list of highlights, labels and arrows for the board.' })),
  },
  { description: 'What a bot says about its turn. Fields other than text are stored as they come.' },
);
export type SentNotes = Static<typeof SentNotes>;

export const Patch = Type.Array(
  Type.Object({ op: Choice(['add', 'remove', 'replace']), path: Type.String(), value: Type.Optional(Type.Unknown()) }),
  { description: 'A JSON Patch (RFC 6902).' },
);
export type Patch = Static<typeof Patch>;
