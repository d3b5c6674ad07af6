import { type Meeting, type Pairing, range, type Structure } from '../meetings.ts';
import { type History, historyOf } from './history.ts';
import { cheapestPairs, everyPairing, leavesRoom } from './matching.ts';
import { inOrder, mixed, snaked } from './tables.ts';

/** What each fault of a pair costs. Each kind outweighs any number of those below it that a round can have. */
const costs = { secondBye: 2e14, rematch: 1e12, thirdLean: 4e9, scoreGap: 2e4, sameLean: 300 };

/** Up to this many bots, a round is also chosen so that the rounds after it can do without a rematch. */
const foresight = 16;

/** Enough to leave one bot unbeaten, and few enough that none sits out twice. */
export function usualRounds(count: number, seats: number): number {
  return Math.min(Math.ceil(Math.log2(count)), Math.floor(count / (count % seats)));
}

/** The cost of pairing two places in the standings. In an odd field, the place after the last is the bye. */
function pairCosts(order: readonly number[], history: History): (a: number, b: number) => number {
  const marks = order.map(history.marks);
  const levels = [...new Set(marks)];
  const groups = marks.map((own) => levels.indexOf(own));
  const halves = marks.map((own) => Math.floor((marks.lastIndexOf(own) - marks.indexOf(own) + 1) / 2));
  const leans = order.map((bot) => history.seats.lean(bot));
  const fewestByes = Math.min(...order.map(history.byes));
  const rarest = order.map((bot) => Math.min(...order.map((other) => history.timesMet(bot, other))));
  const fewestMeetings = Math.min(...rarest);

  return (a, b) => {
    const [first = 0, second] = [order[a], order[b]];
    const gap = (groups[b] ?? levels.length - 1) - (groups[a] ?? 0);
    const apart = costs.scoreGap * gap * gap;
    if (second === undefined) return (history.byes(first) > fewestByes ? costs.secondBye : 0) + apart + 256 * (b - a);

    const [leanA = 0, leanB = 0] = [leans[a], leans[b]];
    const clash = leanA * leanB > 0 ? Math.min(Math.abs(leanA), Math.abs(leanB)) : 0;
    // Within a score, the upper half meets the lower half. Across scores, the last above meets the first below.
    const astray = Math.abs(b - a - (gap === 0 ? (halves[a] ?? 0) : 0));
    return (
      costs.rematch * Math.min(history.timesMet(first, second) - fewestMeetings, 50) +
      (clash >= 2 ? costs.thirdLean : clash * costs.sameLean) +
      apart +
      astray
    );
  };
}

function inPairs(order: readonly number[], history: History, rounds: number): number[][] {
  const size = order.length + (order.length % 2);
  const cost = pairCosts(order, history);
  let pairs = cheapestPairs(size, cost);

  const fresh = (a: number, b: number): boolean => {
    const [first = 0, second] = [order[a], order[b]];
    return (second === undefined ? history.byes(first) : history.timesMet(first, second)) === 0;
  };
  // While each bot has half of the field left to meet, a round without a rematch always exists (Dirac's theorem).
  const ahead = size <= foresight && rounds > size / 2 ? Math.min(rounds, size - 1) - history.round : 0;
  if (!leavesRoom(pairs, size, fresh, ahead)) {
    const priced = Array.from(everyPairing(range(size), fresh), (other) => ({
      other,
      total: other.reduce((sum, [a, b]) => sum + cost(a, b), 0),
    }));
    priced.sort((a, b) => a.total - b.total);
    pairs = priced.find(({ other }) => leavesRoom(other, size, fresh, ahead))?.other ?? pairs;
  }
  // Where nothing else decides the seats, the better bot has the first at every other table.
  return pairs.map((pair, table) => (table % 2 === 0 ? pair : pair.toReversed()).flatMap((at) => order[at] ?? []));
}

function atTables(order: readonly number[], history: History, seats: number): number[][] {
  const resting = order
    .toReversed()
    .sort((a, b) => history.byes(a) - history.byes(b))
    .slice(0, order.length % seats);
  const playing = order.filter((bot) => !resting.includes(bot));
  const spread = 1 + history.marks(order[0] ?? 0) - history.marks(order.at(-1) ?? 0);
  const rematch = order.length * seats * spread ** 2;
  const cost = (a: number, b: number): number =>
    rematch * history.timesMet(a, b) ** 2 + (history.marks(a) - history.marks(b)) ** 2;
  const tables = history.round === 1 ? snaked(playing, seats) : mixed(inOrder(playing, seats), { cost });
  return [...tables, ...resting.map((bot) => [bot])];
}

/** The next round, with byes last; none after the last round. */
export function swissRound(structure: Structure, meetings: readonly Meeting[]): Pairing[] {
  const { count, seats } = structure;
  const [history, rounds] = [historyOf(structure, meetings), structure.rounds ?? 1];
  if (history.round > rounds) return [];
  const order = range(count).sort((a, b) => history.marks(b) - history.marks(a));
  const tables = seats === 2 ? inPairs(order, history, rounds) : atTables(order, history, seats);
  return tables
    .sort((a, b) => b.length - a.length)
    .map((table) => ({ round: history.round, bots: history.seats.arrange(table) }));
}
