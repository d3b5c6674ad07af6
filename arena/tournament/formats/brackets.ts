// Elimination between two seats. There is a bracket for each number of lives lost, fed by the losers of the one above.
import type { Pairing, Structure } from '../meetings.ts';
import type { Lives } from './lives.ts';
import { inOrder } from './tables.ts';

/** A bot; no one, where the field does not fill the bracket; or one who is not known yet. */
type Place = number | 'empty' | 'open';

/** Places in a bracket, from top to bottom, and the round after which they are known. */
interface Line {
  places: Place[];
  after: number;
}

/** The order in which the top seeds meet last: 0 7 3 4 1 6 2 5 for eight. `size` is a power of two. */
function seedOrder(size: number): number[] {
  return size === 1 ? [0] : seedOrder(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

/** Losers come down in another order each time, which puts off meeting the same bot again. */
function crossed(places: Place[], turn: number): Place[] {
  const half = places.length / 2;
  return turn % 2 === 1 ? places.toReversed() : [...places.slice(half), ...places.slice(0, half)];
}

/** The meetings of all the brackets whose bots are known, played or not. */
function knownMeetings({ count, lives }: Structure, { decisions }: Lives): Pairing[] {
  const beaten = new Set([...decisions].map(([{ round }, { losers }]) => `${round} ${losers[0]}`));
  const pairings: Pairing[] = [];

  /** Pairs off a line, and gives its winners and its losers. */
  function play({ places, after }: Line, bracket: number): [Line, Line] {
    const pairs = inOrder(places, 2);
    // Byes alone take no round.
    const round = pairs.some((pair) => !pair.includes('empty')) ? after + 1 : after;
    const outcomes = pairs.map((pair): Place[] => {
      const present = pair.filter((place) => place !== 'empty');
      const bots = present.filter((place) => place !== 'open');
      if (round > after && bots.length > 0 && bots.length === present.length) {
        pairings.push({ round, bots: bots.toSorted((a, b) => a - b), bracket, losing: bots.length - 1 });
      }
      if (present.length < 2) return [present[0] ?? 'empty', 'empty'];
      const loser = bots.findIndex((bot) => beaten.has(`${round} ${bot}`));
      return loser < 0 ? ['open', 'open'] : loser === 1 ? bots : bots.toReversed();
    });
    const line = (side: number): Line => ({ places: outcomes.map((outcome) => outcome[side] ?? 'open'), after: round });
    return [line(0), line(1)];
  }

  const seeds = seedOrder(2 ** Math.ceil(Math.log2(count)));
  let arrivals: Line[] = [{ places: seeds.map((seed) => (seed < count ? seed : 'empty')), after: 0 }];
  for (let bracket = 0; bracket < (lives ?? 1); bracket++) {
    const [first, ...later] = arrivals;
    if (!first) break;
    let line = first;
    arrivals = [];
    const advance = (from: Line): void => {
      const [winners, losers] = play(from, bracket);
      line = winners;
      arrivals.push(losers);
    };
    for (const [index, { places, after }] of later.entries()) {
      while (line.places.length > places.length) advance(line);
      const newcomers = crossed(places, index + 1);
      const joined = line.places.flatMap((place, at) => [newcomers[at] ?? 'empty', place]);
      advance({ places: joined, after: Math.max(after, line.after) });
    }
    while (line.places.length > 1) advance(line);
  }
  return pairings;
}

/**
 * The meetings of a round, once those before it are decided. When each bracket is down to one bot come the finals:
 * the two with the fewest lives meet, until one bot is left.
 */
export function bracketRound(structure: Structure, lives: Lives, round: number): Pairing[] {
  const { alive, left } = lives;
  const due = knownMeetings(structure, lives).filter((pairing) => pairing.round === round);
  const lastOfSingle = structure.lives === 1 && alive.length === 2;
  if (due.length > 0 && !lastOfSingle) return due;
  const finalists = alive.toSorted((a, b) => (left[a] ?? 0) - (left[b] ?? 0) || b - a).slice(0, 2);
  return [{ round, bots: finalists.reverse(), losing: 1 }];
}
