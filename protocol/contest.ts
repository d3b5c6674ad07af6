// What a contest's routes take and give.
import { type Static, Type } from '@sinclair/typebox';
import { formats } from './formats.ts';
import { limits } from './limits.ts';
import { Choice, Clock, Id, Name, Nullable, Settings } from './values.ts';

const Instant = Type.String({ description: 'ISO 8601, in UTC.' });

export const TeamRef = Type.Object({ id: Id, name: Name });
export type TeamRef = Static<typeof TeamRef>;

export const Caller = Type.Object({
  role: Choice(['stranger', 'team', 'organiser']),
  team: Nullable(TeamRef, 'null unless the role is `team`.'),
});
export type Caller = Static<typeof Caller>;

export const ContestLimits = Type.Object({
  teams: Type.Integer(),
  uploadMiB: Type.Integer({ description: 'An upload as it is sent.' }),
  unpackedMiB: Type.Integer(),
  files: Type.Integer({ description: 'In one upload.' }),
  uploadsPerHour: Type.Integer({ description: 'For each team.' }),
  challengesPerHour: Type.Integer({ description: 'For each team.' }),
  buildSeconds: Type.Integer(),
  memoryMiB: Type.Integer({ description: 'For all the processes of a bot together.' }),
  processes: Type.Integer({ description: 'Threads count too.' }),
  scratchMiB: Type.Integer(),
});
export type ContestLimits = Static<typeof ContestLimits>;

export const Final = Type.Object({
  id: Type.String({ pattern: Id.pattern, description: 'Of its tournament.' }),
  format: Choice(formats),
  lives: Nullable(Type.Integer(), 'null outside elimination.'),
  teams: Type.Integer(),
  status: Choice(['running', 'finished', 'interrupted']),
  hidden: Type.Boolean({ description: 'Until it is revealed, only the organiser finds its tournament and matches.' }),
  played: Nullable(Type.Integer(), 'null to others while it is hidden, as is `scheduled`.'),
  scheduled: Nullable(Type.Integer()),
  winners: Nullable(Type.Array(Name), 'null until it is finished, and to others while it is hidden.'),
  disqualified: Type.Array(Name, { description: 'Those of its teams that are disqualified now.' }),
  startedAt: Instant,
});
export type Final = Static<typeof Final>;

export const Contest = Type.Object({
  title: Type.String(),
  game: Name,
  gameVersion: Type.Integer(),
  seats: Type.Integer(),
  settings: Settings,
  clock: Clock,
  deadline: Nullable(Instant, 'No upload is taken after it.'),
  now: Type.String({ description: "The server's time, to count down by." }),
  signUp: Type.Boolean({ description: 'Whether a team can sign up with the invite code now.' }),
  frozen: Type.Boolean({ description: 'Whether the organiser has stopped submissions.' }),
  closed: Nullable(Type.String(), 'Why a team cannot upload now, as a sentence; null if it can.'),
  ladderPaused: Type.Boolean(),
  sandboxed: Type.Boolean(),
  limits: ContestLimits,
  teams: Type.Integer(),
  finals: Type.Array(Final, { description: 'Newest first.' }),
  you: Caller,
});
export type Contest = Static<typeof Contest>;

export const ContestChange = Type.Object({
  frozen: Type.Optional(Type.Boolean()),
  ladderPaused: Type.Optional(Type.Boolean()),
});
export type ContestChange = Static<typeof ContestChange>;

export const TokenInfo = Type.Object({
  id: Id,
  ending: Type.String({ description: 'Its last four characters, to know it by.' }),
  createdAt: Instant,
});
export type TokenInfo = Static<typeof TokenInfo>;

export const NewToken = Type.Object({
  ...TokenInfo.properties,
  token: Type.String({ description: 'Given this once. Only its hash is stored.' }),
});
export type NewToken = Static<typeof NewToken>;

/** What only a team and the organiser see of it. */
export const Team = Type.Object({
  ...TeamRef.properties,
  contact: Type.String(),
  createdAt: Instant,
  disqualified: Nullable(Type.String(), "The organiser's reason."),
  activeVersion: Nullable(Type.Integer(), 'The submission that plays for it.'),
  versions: Type.Integer({ description: 'How many it has uploaded.' }),
  tokens: Type.Array(TokenInfo, { description: 'Those that are not revoked.' }),
});
export type Team = Static<typeof Team>;

export const SignUp = Type.Object({
  name: Name,
  contact: Type.Optional(Type.String({ maxLength: limits.remarkLength })),
  invite: Type.Optional(Type.String({ maxLength: limits.passwordLength, description: 'The organiser needs none.' })),
});
export type SignUp = Static<typeof SignUp>;

export const NewTeam = Type.Object({ team: Team, token: NewToken.properties.token });
export type NewTeam = Static<typeof NewTeam>;

export const ImportedTeams = Type.Object({
  added: Type.Array(NewTeam),
  existing: Type.Array(Name, { description: 'Names that a team had already. Those teams are left as they are.' }),
  csv: Type.String({ description: 'The added teams with their contacts and tokens, as a file to save.' }),
});
export type ImportedTeams = Static<typeof ImportedTeams>;

export const TeamChange = Type.Object({
  disqualified: Nullable(Type.String({ minLength: 1, maxLength: limits.remarkLength }), 'The reason; null reinstates.'),
});
export type TeamChange = Static<typeof TeamChange>;

export const SubmissionSummary = Type.Object({
  version: Type.Integer({ description: 'From 1, for each team.' }),
  status: Choice(['queued', 'building', 'trying', 'passed', 'failed']),
  active: Type.Boolean({ description: 'Whether it is the one that plays.' }),
  problem: Nullable(Type.String(), 'Why it failed, as a sentence.'),
  message: Type.String({ description: "The team's own words on it." }),
  hash: Type.String({ description: 'Of its files. Its matches give the same.' }),
  files: Type.Integer(),
  bytes: Type.Integer({ description: 'Unpacked.' }),
  uploadedAt: Instant,
  trial: Nullable(Id, 'The match in which it was tried.'),
});
export type SubmissionSummary = Static<typeof SubmissionSummary>;

export const Submission = Type.Object({
  ...SubmissionSummary.properties,
  buildLog: Type.String(),
  output: Type.String({ description: 'If it failed its trial, the end of what it printed.' }),
});
export type Submission = Static<typeof Submission>;

export const LadderEntry = Type.Object({
  ...TeamRef.properties,
  rank: Type.Integer({ description: 'By rating, from 1.' }),
  house: Type.Boolean({ description: 'A house bot, there as a yardstick. It plays no final.' }),
  version: Type.Integer(),
  rating: Type.Number({ description: "OpenSkill's mean, which starts at 25." }),
  error: Type.Number({ description: '1.96 of its standard deviations.' }),
  provisional: Type.Boolean({ description: 'Whether this version has yet to play its placement matches.' }),
  played: Type.Integer({ description: 'Rated matches of this version, as are the next three.' }),
  wins: Type.Integer(),
  draws: Type.Integer(),
  losses: Type.Integer(),
});
export type LadderEntry = Static<typeof LadderEntry>;

export const RatingHistory = Type.Object({
  ...TeamRef.properties,
  points: Type.Array(
    Type.Object({ at: Instant, version: Type.Integer(), rating: Type.Number(), error: Type.Number(), match: Id }),
    { description: 'After each rated match, oldest first. A long history is thinned.' },
  ),
});
export type RatingHistory = Static<typeof RatingHistory>;

export const ChallengeRequest = Type.Object({
  opponents: Type.Array(Id, {
    minItems: 1,
    maxItems: limits.seats - 1,
    description: 'Teams on the ladder. Seats that are left over go to `random`.',
  }),
});
export type ChallengeRequest = Static<typeof ChallengeRequest>;

/** Matches on one layout, with the seats rotated. They are not rated. */
export const Challenge = Type.Object({
  id: Type.Integer(),
  challenger: TeamRef,
  opponents: Type.Array(TeamRef),
  createdAt: Instant,
  status: Choice(['queued', 'playing', 'finished']),
  scheduled: Type.Integer(),
  matches: Type.Array(Type.Object({ id: Id, players: Type.Array(Name), ranks: Type.Array(Type.Integer()) }), {
    description: 'The finished ones.',
  }),
});
export type Challenge = Static<typeof Challenge>;

/** What a match was played for. */
export const Occasion = Type.Object({
  match: Id,
  kind: Nullable(
    Choice(['trial', 'ladder', 'challenge', 'final']),
    'null for practice, and may be until it has a result.',
  ),
  versions: Type.Array(Nullable(Type.Integer()), { description: 'By seat. null for what is no upload.' }),
  counts: Type.Boolean({ description: 'Whether its result is the one that the ladder, a challenge or a final has.' }),
  replacedBy: Nullable(Id, 'The latest match that was played in its place.'),
});
export type Occasion = Static<typeof Occasion>;

const Whole = (minimum: number, maximum: number, description: string): ReturnType<typeof Type.Integer> =>
  Type.Integer({ minimum, maximum, description });

export const FinalRequest = Type.Partial(
  Type.Object({
    id: Type.String({ pattern: Id.pattern, description: 'The default is `final`, then `final-2`.' }),
    format: Choice(formats, 'The default is elimination.'),
    teams: Whole(2, limits.tournamentBots, 'How many from the top of the ladder. The default is all that fit.'),
    games: Whole(1, limits.tournamentMatches, 'Matches in a meeting. The default is one for each seat.'),
    rounds: Whole(1, limits.tournamentMatches, 'Of a Swiss, or how often a round robin or gauntlet is played.'),
    lives: Whole(1, limits.lives, 'In elimination. 2 is double elimination.'),
    tiebreaks: Whole(0, limits.tiebreaks, 'The most extra sets of matches in a level elimination meeting.'),
    hidden: Type.Boolean({ description: 'The default is true.' }),
  }),
);
export type FinalRequest = Static<typeof FinalRequest>;

export const FinalChange = Type.Object({
  hidden: Type.Optional(Type.Boolean({ description: 'false reveals it, which cannot be undone.' })),
  running: Type.Optional(Type.Boolean({ description: 'false stops it after the matches under way; true resumes it.' })),
});
export type FinalChange = Static<typeof FinalChange>;

export const WorkerInfo = Type.Object({
  name: Type.String({ description: 'Its host and process.' }),
  jobs: Type.Integer({ description: 'How many matches it plays at once.' }),
  busy: Type.Integer(),
  played: Type.Integer({ description: 'Since it started.' }),
  startedAt: Instant,
  refuses: Nullable(Type.String(), 'Why it takes none of this work, such as another version of the game.'),
});
export type WorkerInfo = Static<typeof WorkerInfo>;

export const workKinds = ['trial', 'again', 'final', 'challenge', 'ladder'] as const;

export const Work = Type.Object({
  kind: Choice(workKinds, 'Most urgent first. A trial includes its build.'),
  teams: Type.Array(Name),
  state: Choice(['waiting', 'playing']),
  since: Instant,
});
export type Work = Static<typeof Work>;

export const ContestQueue = Type.Object({
  redis: Nullable(Choice(['connected', 'disconnected']), 'null where the server plays the matches itself.'),
  workers: Type.Array(WorkerInfo, { description: 'With no Redis, the server is the one worker.' }),
  playing: Type.Integer(),
  waiting: Type.Integer(),
  work: Type.Array(Work, { description: 'What plays, then what waits. A long list is cut.' }),
  faults: Type.Array(Type.Object({ at: Instant, message: Type.String() }), {
    description: 'The latest faults of the arena since the server started, newest first.',
  }),
});
export type ContestQueue = Static<typeof ContestQueue>;
