import { type Static, Type } from '@sinclair/typebox';
import { Forfeit, Summary } from './gamelog.ts';
import { Choice, Id, Name, Nullable, Seat, Settings } from './values.ts';

function Count(description: string): ReturnType<typeof Type.Integer> {
  return Type.Integer({ minimum: 0, description });
}

export const MatchEnding = Choice(
  ['decisive', 'draw', 'forfeit', 'timeout', 'crash', 'illegal', 'resign', 'aborted'],
  'decisive and draw were played to the end. forfeit is any of the four causes, where a forfeit ended the match.',
);
export type MatchEnding = Static<typeof MatchEnding>;

export const PlayedGame = Type.Object({ id: Name, matches: Count('Of any status.') });
export type PlayedGame = Static<typeof PlayedGame>;

const results = {
  won: Count('It ranked first, alone or not, and some seat did not.'),
  drawn: Count('Every seat ranked first.'),
  lost: Count('Another seat ranked above it.'),
};

const totals = {
  matches: Count('Finished matches: won, drawn, lost and selfPlay together.'),
  ...results,
  selfPlay: Count('Matches in which it had several seats. They count towards nothing else but forfeits.'),
};

export const BotSummary = Type.Object({
  name: Name,
  games: Type.Array(Name, { description: 'Those in which it has finished a match.' }),
  ...totals,
  lastPlayedAt: Nullable(Type.String(), 'When its newest finished match started.'),
});
export type BotSummary = Static<typeof BotSummary>;

export const GameRecord = Type.Object({
  game: Name,
  ...totals,
  bySeat: Type.Array(
    Type.Object({ seats: Count('How many the match had.'), seat: Seat, ...results, meanRank: Type.Number() }),
  ),
  byOpponent: Type.Array(
    Type.Object({
      name: Name,
      ahead: Count("Matches in which the bot ranked above this opponent's best seat."),
      level: Count('Level with it.'),
      behind: Count('Below it.'),
    }),
    { description: 'The most often met first. A long list is cut.' },
  ),
  opponents: Count('How many it has met, listed or not.'),
  forfeits: Type.Array(
    Type.Object({ cause: Forfeit.properties.cause, count: Count('Its own forfeits.'), latestMatch: Id }),
  ),
});
export type GameRecord = Static<typeof GameRecord>;

export const BotRecord = Type.Object({
  name: Name,
  games: Type.Array(GameRecord, { description: 'The most played first.' }),
});
export type BotRecord = Static<typeof BotRecord>;

const outcomes = {
  matches: Count('How many went this way.'),
  wins: Type.Array(Type.Integer(), { description: 'By seat: the matches that it won alone.' }),
  draws: Count('The matches in which first place was shared.'),
};

export const OpeningMove = Type.Object({
  name: Type.String({ description: 'Add it as a `move` to go on from here.' }),
  action: Type.Unknown(),
  alike: Type.Array(Type.Unknown(), { description: 'The legal actions that count as this one, itself included.' }),
  ...outcomes,
  latestMatch: Id,
});
export type OpeningMove = Static<typeof OpeningMove>;

export const OpeningVariant = Type.Object({
  id: Type.String({ description: 'The same for the same settings and seats, in any database.' }),
  settings: Settings,
  seats: Type.Integer(),
  matches: Count('Whatever their moves and bots.'),
});
export type OpeningVariant = Static<typeof OpeningVariant>;

/** One position of a game's opening table. */
export const Openings = Type.Object({
  game: Name,
  gameVersion: Type.Integer(),
  turns: Count('How deep the table goes.'),
  variant: Type.String({ description: 'The id of the one that is counted.' }),
  variants: Type.Array(OpeningVariant, { description: 'The defaults first.' }),
  leftOut: Type.Object(
    {
      forfeited: Count('A seat forfeited.'),
      otherRules: Count('They were played under another version of the rules, or cannot be read by this one.'),
    },
    { description: "The game's finished matches that no variant counts." },
  ),
  line: Type.Array(Type.String(), { description: 'The moves that lead here, with symmetries folded.' }),
  view: Type.Unknown({ description: "The spectator's, after those moves." }),
  toAct: Nullable(Seat, 'null if the match is over.'),
  ...outcomes,
  moves: Type.Array(OpeningMove, { description: 'Those that were played here, the most often first.' }),
  examples: Type.Array(Summary, { description: 'The newest matches that came here, or to a mirror image of it.' }),
});
export type Openings = Static<typeof Openings>;
