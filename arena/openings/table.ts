import { Recorder } from '../../games/kit/recorder.ts';
import { matchSeeds } from '../../games/kit/seeds.ts';
import type { OpeningMove, Openings, OpeningVariant } from '../../protocol/browse.ts';
import type { Summary } from '../../protocol/gamelog.ts';
import { Refusal, unknownName } from '../../protocol/refusal.ts';
import { quote } from '../../protocol/text.ts';
import type { Seat } from '../../protocol/values.ts';
import type { Book, Entry, Variant } from './book.ts';

export interface OpeningQuery {
  move?: readonly string[];
  variant?: string;
  bot?: string;
  /** Of `bot`. */
  seat?: Seat;
}

const exampleCount = 8;

function outcomesOf(entries: readonly Entry[], seats: number): Pick<Openings, 'matches' | 'wins' | 'draws'> {
  const won = (seat: Seat | null): number => entries.reduce((sum, { winner }) => sum + Number(winner === seat), 0);
  return { matches: entries.length, wins: Array.from({ length: seats }, (_, seat) => won(seat)), draws: won(null) };
}

function groupBy<Key>(entries: readonly Entry[], keyOf: (entry: Entry) => Key): Map<Key, Entry[]> {
  const groups = new Map<Key, Entry[]>();
  for (const entry of entries) {
    const key = keyOf(entry);
    if (!groups.get(key)?.push(entry)) groups.set(key, [entry]);
  }
  return groups;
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

function movesOf(book: Book, legal: unknown[], before: unknown[], here: Entry[], seats: number): OpeningMove[] {
  const { rules } = book;
  const folded = legal.map((action) => rules.nameOf(book.fold([...before, action]).at(-1)));
  const played = groupBy(here, ({ line }) => line[before.length]);
  const moves = legal.flatMap((action) => {
    const name = rules.nameOf(action);
    const entries = played.get(name) ?? [];
    const latest = entries.at(-1);
    if (!latest) return [];
    const alike = legal.filter((_, index) => folded[index] === name);
    return { name, action, alike, ...outcomesOf(entries, seats), latestMatch: latest.id };
  });
  return moves.sort((one, other) => other.matches - one.matches || one.name.localeCompare(other.name, 'en'));
}

/** The defaults, played or not, and then the rest by how often they were played. */
function variantsOf(book: Book, groups: Map<string, Entry[]>): OpeningVariant[] {
  const usual = book.variantOf({}, book.game.seats.min);
  const others = [...groups.values()]
    .flatMap((entries) => (entries[0] ? { ...entries[0].variant, matches: entries.length } : []))
    .filter(({ id }) => id !== usual.id)
    .sort((one, other) => other.matches - one.matches);
  return [{ ...usual, matches: groups.get(usual.id)?.length ?? 0 }, ...others];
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

  const [entries, leftOut] = [[] as Entry[], { forfeited: 0, otherRules: 0 }];
  for (const match of await book.matches()) {
    if ('leftOut' in match) leftOut[match.leftOut]++;
    else entries.push(match);
  }
  const groups = groupBy(entries, ({ variant }) => variant.id);
  const variants = variantsOf(book, groups);
  const ids = variants.map(({ id }) => id);
  const wanted = query.variant ?? variants.find(({ matches }) => matches > 0)?.id ?? ids[0] ?? '';
  const variant = variants.find(({ id }) => id === wanted);
  if (!variant) throw new Refusal(unknownName('variant', wanted, ids), 'not-found');

  const line = book.fold(play(book, variant, move)[1]).map((action) => rules.nameOf(action));
  const [recorder, actions] = play(book, variant, line);
  const [toAct = null] = recorder.toAct;
  const here = (groups.get(variant.id) ?? []).filter(
    (entry) =>
      line.every((name, index) => entry.line[index] === name) &&
      (bot === undefined || (seat === undefined ? entry.names.includes(bot) : entry.names[seat] === bot)),
  );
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
    ...outcomesOf(here, variant.seats),
    moves: toAct === null ? [] : movesOf(book, game.legal(recorder.state, toAct), actions, here, variant.seats),
    examples: here
      .slice(-exampleCount)
      .reverse()
      .map(({ id }) => summaryOf(id)),
  };
}
