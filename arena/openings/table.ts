import { setImmediate } from 'node:timers/promises';
import { Recorder } from '../../games/kit/recorder.ts';
import { matchSeeds } from '../../games/kit/seeds.ts';
import type { OpeningMove, Openings, OpeningVariant } from '../../protocol/browse.ts';
import type { Summary } from '../../protocol/gamelog.ts';
import { Refusal, unknownName } from '../../protocol/refusal.ts';
import { quote } from '../../protocol/text.ts';
import type { Seat } from '../../protocol/values.ts';
import type { Book, Entry, Filed, Variant } from './book.ts';

export interface OpeningQuery {
  move?: readonly string[];
  variant?: string;
  bot?: string;
  /** Of `bot`. */
  seat?: Seat;
}

const exampleCount = 8;

/** How many matches are counted before the arena's other work gets a turn. */
const slice = 5000;

type Outcomes = Pick<Openings, 'matches' | 'wins' | 'draws'>;
type Played = Outcomes & { latestMatch: string };

function noOutcomes(seats: number): Outcomes {
  return { matches: 0, wins: Array(seats).fill(0), draws: 0 };
}

function count(outcomes: Outcomes, { winner }: Entry): void {
  outcomes.matches++;
  if (winner === null) outcomes.draws++;
  else outcomes.wins[winner] = (outcomes.wins[winner] ?? 0) + 1;
}

async function visit(matches: readonly Filed[], take: (match: Filed) => void): Promise<void> {
  for (let from = 0; from < matches.length; from += slice) {
    if (from > 0) await setImmediate();
    for (const match of matches.slice(from, from + slice)) take(match);
  }
}

/** Plays moves by their names. Refuses the first that is not legal. */
function play(book: Book, { settings, seats }: Variant, names: readonly string[]): [Recorder, actions: unknown[]] {
  const recorder = new Recorder(book.game, { settings, seats, seeds: matchSeeds('openings', seats) }, 'spectator');
  const actions = names.map((name, index) => {
    const [seat] = recorder.toAct;
    const legal = seat === undefined ? [] : book.game.legal(recorder.state, seat);
    const action = legal.find((other) => book.rules.nameOf(other) === name);
    if (seat === undefined || action === undefined)
      throw new Refusal(`move ${index + 1}, ${quote(name)}, is not legal`);
    recorder.act(seat, action);
    return action;
  });
  return [recorder, actions];
}

function movesOf(book: Book, legal: unknown[], before: unknown[], played: Map<string, Played>): OpeningMove[] {
  const { rules } = book;
  const folded = legal.map((action) => rules.nameOf(book.fold([...before, action]).at(-1)));
  const moves = legal.flatMap((action) => {
    const name = rules.nameOf(action);
    const outcomes = played.get(name);
    return outcomes ? { name, action, alike: legal.filter((_, index) => folded[index] === name), ...outcomes } : [];
  });
  return moves.sort((one, other) => other.matches - one.matches || one.name.localeCompare(other.name, 'en'));
}

/** `variants` has the defaults, played or not, and then the rest by how often they were played. */
async function censusOf(book: Book, matches: readonly Filed[]): Promise<Pick<Openings, 'variants' | 'leftOut'>> {
  const usual = { ...book.variantOf({}, book.game.seats.min), matches: 0 };
  const variants = new Map<string, OpeningVariant>([[usual.id, usual]]);
  const leftOut = { forfeited: 0, otherRules: 0 };
  await visit(matches, (match) => {
    if ('leftOut' in match) leftOut[match.leftOut]++;
    else {
      const variant = variants.get(match.variant.id) ?? { ...match.variant, matches: 0 };
      if (variant.matches++ === 0) variants.set(variant.id, variant);
    }
  });
  const others = [...variants.values()].slice(1).sort((one, other) => other.matches - one.matches);
  return { variants: [usual, ...others], leftOut };
}

/** One position of an opening table: the matches that came to it, and what they played next. */
export async function openingsAt(
  book: Book,
  query: OpeningQuery,
  summaryOf: (id: string) => Summary,
): Promise<Openings> {
  const { game, rules } = book;
  const { move = [], bot, seat } = query;
  if (move.length > rules.turns) throw new Refusal(`the opening table of ${game.title} is ${rules.turns} moves deep`);
  if (seat !== undefined && bot === undefined) throw new Refusal('seat is the seat of a bot; give bot too');

  // A copy, since the book may grow between slices.
  const matches = [...(await book.matches())];
  const { variants, leftOut } = await censusOf(book, matches);
  const ids = variants.map(({ id }) => id);
  const wanted = query.variant ?? variants.find((one) => one.matches > 0)?.id ?? ids[0] ?? '';
  const variant = variants.find(({ id }) => id === wanted);
  if (!variant) throw new Refusal(unknownName('variant', wanted, ids), 'not-found');

  const line = book.fold(play(book, variant, move)[1]).map((action) => rules.nameOf(action));
  const [recorder, actions] = play(book, variant, line);
  const [toAct = null] = recorder.toAct;
  const isHere = (entry: Entry): boolean =>
    entry.variant.id === variant.id &&
    line.every((name, index) => entry.line[index] === name) &&
    (bot === undefined || (seat === undefined ? entry.names.includes(bot) : entry.names[seat] === bot));
  const [outcomes, played, here] = [noOutcomes(variant.seats), new Map<string, Played>(), [] as string[]];
  await visit(matches, (match) => {
    if ('leftOut' in match || !isHere(match)) return;
    count(outcomes, match);
    here.push(match.id);
    const name = match.line[line.length];
    if (name === undefined) return;
    const next = played.get(name) ?? { ...noOutcomes(variant.seats), latestMatch: '' };
    count(next, match);
    played.set(name, Object.assign(next, { latestMatch: match.id }));
  });
  return {
    game: game.id,
    gameVersion: game.version,
    turns: rules.turns,
    variant: variant.id,
    variants,
    leftOut,
    line,
    view: recorder.view('spectator'),
    toAct,
    ...outcomes,
    moves: toAct === null ? [] : movesOf(book, game.legal(recorder.state, toAct), actions, played),
    examples: here.slice(-exampleCount).reverse().map(summaryOf),
  };
}
