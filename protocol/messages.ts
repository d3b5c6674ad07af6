import { type Static, Type } from '@sinclair/typebox';
import { limits } from './limits.ts';
import { Choice, Clock, Id, Name, Nullable, Patch, Player, Result, Seat, SentNotes, Settings } from './values.ts';
import { protocolVersion } from './versions.ts';

/** What a bot wants sent to it beyond the least. */
export const Extras = Type.Object({
  legal: Type.Optional(Type.Boolean()),
  patches: Type.Optional(Type.Boolean()),
  updates: Type.Optional(Type.Boolean()),
});
export type Extras = Static<typeof Extras>;

const Secret = Type.String({ maxLength: limits.passwordLength });

export const JoinMessage = Type.Object({
  type: Type.Literal('join'),
  protocol: Type.Literal(protocolVersion),
  game: Name,
  name: Name,
  room: Type.Optional(Name),
  seat: Type.Optional(Seat),
  seats: Type.Optional(Type.Integer({ minimum: 1, maximum: limits.seats })),
  settings: Type.Optional(Settings),
  seed: Type.Optional(Type.Union([Type.String({ maxLength: limits.seedLength }), Type.Integer()])),
  clock: Type.Optional(Type.Partial(Clock)),
  opponents: Type.Optional(Type.Array(Name, { maxItems: limits.seats - 1 })),
  password: Type.Optional(Secret),
  token: Type.Optional(Secret),
  ...Extras.properties,
});
export type JoinMessage = Static<typeof JoinMessage>;

export const ActMessage = Type.Object({
  type: Type.Literal('act'),
  id: Type.Integer(),
  actions: Type.Array(Type.Unknown(), { minItems: 1, maxItems: limits.actionsPerMessage }),
  notes: Type.Optional(Type.Union([SentNotes, Type.String()])),
});
export type ActMessage = Static<typeof ActMessage>;

export const RejoinMessage = Type.Object({
  type: Type.Literal('rejoin'),
  protocol: Type.Literal(protocolVersion),
  ticket: Secret,
  ...Extras.properties,
});
export type RejoinMessage = Static<typeof RejoinMessage>;

export const ResignMessage = Type.Object({
  type: Type.Literal('resign'),
  crash: Type.Optional(Type.String({ description: 'The stack of a bot that gives up because it threw.' })),
});
export type ResignMessage = Static<typeof ResignMessage>;

export const BotMessage = Type.Union([JoinMessage, ActMessage, RejoinMessage, ResignMessage]);
export type BotMessage = Static<typeof BotMessage>;

export const WaitingMessage = Type.Object({
  type: Type.Literal('waiting'),
  room: Name,
  seated: Type.Integer(),
  seats: Type.Integer(),
});
export type WaitingMessage = Static<typeof WaitingMessage>;

export const StartMessage = Type.Object({
  type: Type.Literal('start'),
  match: Id,
  game: Name,
  version: Type.Integer(),
  seat: Seat,
  players: Type.Array(Type.Pick(Player, ['name'])),
  settings: Settings,
  clock: Clock,
  ticket: Type.String(),
  botSeed: Type.String(),
});
export type StartMessage = Static<typeof StartMessage>;

const news = {
  turn: Type.Integer(),
  view: Type.Optional(Type.Unknown()),
  patch: Type.Optional(Patch),
  events: Type.Array(Type.Unknown()),
  answered: Type.Integer({ description: 'The id that the last accepted act answered; 0 before the first.' }),
  applied: Type.Integer({ description: 'How many actions of that act were applied.' }),
};

export const TurnMessage = Type.Object({
  type: Type.Literal('turn'),
  id: Type.Integer(),
  ...news,
  timeMs: Nullable(Type.Number()),
  chargedMs: Type.Number(),
  legal: Type.Optional(Type.Array(Type.Unknown())),
  rejected: Type.Optional(Type.Object({ index: Type.Integer(), reason: Type.String() })),
});
export type TurnMessage = Static<typeof TurnMessage>;

export const UpdateMessage = Type.Object({ type: Type.Literal('update'), ...news });
export type UpdateMessage = Static<typeof UpdateMessage>;

export const EndMessage = Type.Object({
  type: Type.Literal('end'),
  match: Id,
  status: Choice(['finished', 'aborted']),
  result: Nullable(Result, 'null if the match was aborted.'),
  fault: Type.Optional(Type.String({ description: 'Why the match was aborted.' })),
  seat: Seat,
  view: Type.Unknown(),
  events: Type.Array(Type.Unknown()),
  answered: Type.Optional(news.answered),
  applied: Type.Optional(news.applied),
  replay: Type.String(),
});
export type EndMessage = Static<typeof EndMessage>;

export const ErrorCode = Choice([
  'bad-message',
  'bad-request',
  'unsupported-protocol',
  'unknown-game',
  'bad-settings',
  'unknown-opponent',
  'wrong-password',
  'seat-taken',
  'already-seated',
  'unknown-ticket',
  'replaced',
  'not-seated',
  'out-of-turn',
  'rate-limited',
  'full',
  'not-found',
  'unauthorized',
  'forbidden',
  'conflict',
  'too-large',
  'arena-fault',
]);
export type ErrorCode = Static<typeof ErrorCode>;

export const ErrorMessage = Type.Object({ type: Type.Literal('error'), code: ErrorCode, message: Type.String() });
export type ErrorMessage = Static<typeof ErrorMessage>;

export const ArenaMessage = Type.Union([
  WaitingMessage,
  StartMessage,
  TurnMessage,
  UpdateMessage,
  EndMessage,
  ErrorMessage,
]);
export type ArenaMessage = Static<typeof ArenaMessage>;
