import { type Static, Type } from '@sinclair/typebox';
import { formats, sprtModels } from './formats.ts';
import { Summary } from './gamelog.ts';
import { Choice, Clock, Id, Name, Nullable, Settings } from './values.ts';

export const Rating = Type.Object({
  value: Type.Number(),
  error: Type.Number({ description: 'With 95% confidence the true rating is within this of the value.' }),
  sweep: Nullable(
    Choice(['won', 'lost']),
    'Set if the bot won, or came last in, every match. Then only a bound is known: value − error, or value + error.',
  ),
});
export type Rating = Static<typeof Rating>;

export const Standing = Type.Object({
  name: Name,
  rank: Type.Integer({ description: 'Bots that nothing separates share one.' }),
  score: Type.Number({
    description: 'CS: for each match, the share of its opponents that the bot beat. A tie is half.',
  }),
  neustadtl: Type.Number({ description: "NS: the points taken from each opponent, times that opponent's score." }),
  played: Type.Integer(),
  wins: Type.Integer({ description: 'Matches in which it alone came first.' }),
  draws: Type.Integer({ description: 'Matches in which it shared first place.' }),
  losses: Type.Integer(),
  byes: Type.Integer(),
  forfeits: Type.Integer(),
  forfeitsByCause: Type.Object({
    timeout: Type.Integer(),
    crash: Type.Integer(),
    illegal: Type.Integer(),
    resign: Type.Integer(),
  }),
  livesLeft: Nullable(Type.Integer(), 'null outside elimination.'),
  rating: Nullable(Rating, 'null until it has played.'),
  against: Type.Array(Nullable(Type.Number()), {
    description: 'Points taken from each bot, in the order of the standings; null where they have no result.',
  }),
  playedAgainst: Type.Array(Type.Integer(), { description: 'Matches played with each bot, in the same order.' }),
});
export type Standing = Static<typeof Standing>;

export const Meeting = Type.Object({
  round: Type.Integer({ description: 'From 1. No bot has two meetings in a round.' }),
  bots: Type.Array(Name, { description: 'By seat in its first match. A meeting of one bot is a bye.' }),
  points: Type.Array(Type.Number(), { description: 'What each of them has scored in it.' }),
  scheduled: Type.Integer({ description: 'How many matches it has, tie-breaks included.' }),
  matches: Type.Array(Id, { description: 'The finished ones.' }),
  bracket: Nullable(
    Type.Integer(),
    'In elimination, the fewest lives that any of its bots had lost. null for a final, and in other formats.',
  ),
  losers: Type.Array(Name, { description: 'Those who lost a life in it.' }),
  eliminated: Type.Array(Name, { description: 'Those who lost their last.' }),
  decidedBy: Nullable(Choice(['points', 'tiebreak', 'seed']), 'null until an elimination meeting is decided.'),
});
export type Meeting = Static<typeof Meeting>;

export const Sprt = Type.Object({
  model: Choice(sprtModels, 'The kind of Elo that elo0 and elo1 are in.'),
  elo0: Type.Number({ description: 'The gain that counts as none.' }),
  elo1: Type.Number({ description: 'The gain that is worth finding.' }),
  alpha: Type.Number({ description: 'The chance of `better` for a bot that gains elo0.' }),
  beta: Type.Number({ description: 'The chance of `not-better` for a bot that gains elo1.' }),
});
export type Sprt = Static<typeof Sprt>;

export const Comparison = Type.Object({
  ...Sprt.properties,
  verdict: Choice(['better', 'not-better', 'undecided'], 'On the first bot.'),
  sentence: Type.String({ description: 'The verdict, in words.' }),
  pairs: Type.Integer(),
  pentanomial: Type.Array(Type.Integer(), { description: 'Pairs in which it scored 0, ½, 1, 1½ and 2.' }),
  llr: Type.Number({ description: 'The log-likelihood ratio.' }),
  bounds: Type.Object(
    { lower: Type.Number(), upper: Type.Number() },
    { description: 'Where the ratio ends the test.' },
  ),
  elo: Nullable(Rating, 'Its lead over the second bot; null before the first pair.'),
  normalizedElo: Nullable(
    Type.Object({ value: Type.Number(), error: Type.Number() }),
    'null while all pairs are alike.',
  ),
  los: Nullable(Type.Number(), 'The likelihood of superiority, from 0 to 1; null while all pairs are alike.'),
});
export type Comparison = Static<typeof Comparison>;

export const TournamentSummary = Type.Object({
  id: Id,
  game: Name,
  format: Choice([...formats, 'compare']),
  status: Choice(['running', 'finished', 'interrupted']),
  bots: Type.Array(Type.Object({ name: Name, hash: Type.String() }), { description: 'Top seed first.' }),
  seats: Type.Integer(),
  games: Type.Integer({ description: 'Matches in a meeting.' }),
  rounds: Nullable(Type.Integer(), 'Of a Swiss; otherwise how often the schedule repeats. null in elimination.'),
  lives: Nullable(Type.Integer(), 'null outside elimination.'),
  tiebreaks: Nullable(Type.Integer(), 'The most extra sets of matches in a level meeting; null outside elimination.'),
  settings: Settings,
  clock: Clock,
  scheduled: Type.Integer({ description: 'Matches scheduled so far. Swiss and elimination add a round at a time.' }),
  played: Type.Integer({ description: 'How many of them have a result.' }),
  startedAt: Type.String(),
});
export type TournamentSummary = Static<typeof TournamentSummary>;

export const Tournament = Type.Object({
  ...TournamentSummary.properties,
  seed: Nullable(Type.String(), 'null until the tournament is finished.'),
  ratingSystem: Choice(['elo', 'openskill'], 'Elo with two seats, where the field averages 0. OpenSkill starts at 25.'),
  standings: Type.Array(Standing, { description: 'Best first.' }),
  comparison: Nullable(Comparison, 'null unless the format is `compare`.'),
  warnings: Type.Array(Type.String(), { description: 'Sentences on what to know before trusting the figures.' }),
  meetings: Type.Array(Meeting, { description: 'In the order scheduled.' }),
  matches: Type.Array(Summary, { description: 'The finished ones, in the order scheduled.' }),
});
export type Tournament = Static<typeof Tournament>;
