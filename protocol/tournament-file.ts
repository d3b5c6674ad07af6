import { type Static, type TInteger, type TNumber, type TString, type TUnion, Type } from '@sinclair/typebox';
import { formats } from './formats.ts';
import { limits } from './limits.ts';
import { Choice, Settings } from './values.ts';

function Whole(minimum: number, maximum: number, description: string): TInteger {
  return Type.Integer({ minimum, maximum, description });
}

function Seconds(description: string): TNumber {
  return Type.Number({ minimum: 0.001, maximum: limits.clockMs / 1000, description });
}

/** A number counts as the text that it was written as, so `007` stays `007`. */
function Text(description: string, maxLength = 4096): TUnion<[TString, TNumber]> {
  return Type.Union([Type.String({ minLength: 1, maxLength, pattern: '^[^\\u0000]*$' }), Type.Number()], {
    description,
  });
}

export const BotSource = Text('A house bot, or a path from the folder of this file.');

export const NamedBot = Type.Object(
  { name: Type.Optional(Text('Its name in the results.', limits.nameLength)), bot: BotSource },
  { additionalProperties: false },
);

const options = {
  $schema: Type.String({ description: 'For editors. Matchyard does not read it.' }),
  id: Text("The tournament's id. The default is random."),
  format: Choice(formats, 'How bots are paired. The default is round-robin.'),
  seats: Whole(2, limits.seats, 'Bots in each match. The default is 2.'),
  games: Whole(1, limits.tournamentMatches, 'Matches in a meeting. The default is one for each seat.'),
  rounds: Whole(1, limits.tournamentMatches, 'Rounds of a Swiss, or how often a round robin or gauntlet is played.'),
  lives: Whole(1, limits.lives, 'Lost meetings that put a bot out of an elimination. The default is 1.'),
  tiebreaks: Whole(
    0,
    limits.tiebreaks,
    'The most extra sets of matches in a level elimination meeting. The default is 2.',
  ),
  seed: Text('The same seed and deterministic bots give the same results. The default is random.'),
  settings: Settings,
  clock: Text('Seconds as BANK+INCREMENT, or off. The default is 10+0.1.'),
  turnLimit: Seconds('The most seconds that one turn may take.'),
  startup: Seconds('Seconds for a bot to start, off the clock.'),
  jobs: Whole(1, limits.jobs, 'Matches at once. The default leaves a core to each bot.'),
  csv: Text('A file for a row for each match.'),
  standings: Text('A file for the standings, as CSV.'),
};

/** What `matchyard tournament --config` reads, as JSON or YAML. */
export const TournamentFile = Type.Object(
  {
    game: Text("The game's id, or the path of its folder from the folder of this file."),
    bots: Type.Array(Type.Union([BotSource, NamedBot]), {
      minItems: 2,
      maxItems: limits.tournamentBots,
      description: 'Top seed first. The first is the one that runs a gauntlet.',
    }),
    ...Type.Partial(Type.Object(options)).properties,
  },
  { $schema: 'http://json-schema.org/draft-07/schema#', title: 'A Matchyard tournament', additionalProperties: false },
);
export type TournamentFile = Static<typeof TournamentFile>;
