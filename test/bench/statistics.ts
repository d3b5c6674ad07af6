// How often `compare` is wrong, how often a rating's interval holds the truth, and how well a ladder ranks:
// `npm run bench:statistics`.
import { columns } from '../../arena/cli/columns.ts';
import { usualSprt } from '../../arena/cli/flags.ts';
import { misranked } from '../support/ladder-simulation.ts';
import { coverage, verdicts } from '../support/simulation.ts';

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const runs = 2000;

const matchups = {
  'no draws': {},
  '40% draws': { draws: 0.4 },
  'lopsided layouts': { bias: 0.4, draws: 0.1 },
  '--elo1 100': { elo1: 100 },
  '--alpha 0.01 --beta 0.2': { alpha: 0.01, beta: 0.2 },
};
const errors = Object.entries(matchups).map(([name, own]) => {
  const terms = { ...usualSprt, ...own };
  const [none, gain] = [terms.elo0, terms.elo1].map((elo) => verdicts({ ...terms, elo }, runs));
  return [name, percent(none.better), percent(1 - gain.better), Math.round((none.pairs + gain.pairs) / 2)];
});
console.log(`${columns([[`compare, ${runs} runs`, 'Wrong yes', 'Wrong no', 'Mean pairs'], ...errors], [0])}\n`);

const lengths = [-100, 0, 15, 30, 60, 100, 300].map((elo) => [elo, verdicts({ ...usualSprt, elo }, 400)]);
const lengthRows = lengths.map(([elo, { better, pairs }]) => [elo, percent(better), Math.round(pairs)]);
console.log(`${columns([['True gain, 400 runs', 'Says better', 'Mean pairs'], ...lengthRows], [])}\n`);

const fields = {
  '8 bots, round robin': { count: 8, spread: 150 },
  '8 bots, 10 rounds, 40% draws': { count: 8, spread: 150, rounds: 10, draws: 0.4 },
  '8 bots, 5 rounds': { count: 8, spread: 400, rounds: 5 },
  '2 bots, 50 rounds': { count: 2, spread: 100, rounds: 50 },
  '32 bots, Swiss of 7 rounds': { count: 32, spread: 200, format: 'swiss', rounds: 7 },
  '32 bots, Swiss': { count: 32, spread: 500, format: 'swiss' },
  '4 bots, 10 rounds': { count: 4, spread: 800, rounds: 10 },
  '16 bots, double elimination': { count: 16, spread: 200, format: 'elimination', lives: 2 },
  '9 bots, gauntlet of 10 rounds': { count: 9, spread: 150, format: 'gauntlet', rounds: 10 },
  '7 bots at 3 seats, 5 rounds': { count: 7, spread: 4, seats: 3, rounds: 5 },
  '13 bots at 4 seats': { count: 13, spread: 4, seats: 4 },
  '8 bots at 4 seats, 3 rounds': { count: 8, spread: 8, seats: 4, rounds: 3 },
  '4 bots at 4 seats, 50 rounds': { count: 4, spread: 4, seats: 4, rounds: 50 },
  '20 bots at 5 seats, Swiss': { count: 20, spread: 4, seats: 5, format: 'swiss' },
};
const covered = Object.entries(fields).map(([name, field]) => [
  name,
  field.spread,
  percent(coverage(field, Math.ceil(4000 / field.count))),
]);
console.log(columns([['Field, 4,000 ratings', 'Spread', 'Covered'], ...covered], [0]));

const ladders = [20, 40, 80, 160].map((matches) => [
  matches,
  ...(['information', 'random'] as const).map((pairing) => {
    const shares = Array.from({ length: 20 }, (_, seed) => misranked({ teams: 100, matches, pairing, seed }));
    return percent(shares.reduce((sum, share) => sum + share) / shares.length);
  }),
]);
console.log(`\n${columns([['Matches a team, 100 teams', 'Misranked pairs', 'Paired at random'], ...ladders], [])}`);
