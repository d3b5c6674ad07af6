import { nextTable } from '../../arena/contest/ladder/pairing.ts';
import { playedIn, Skills } from '../../arena/contest/ladder/skills.ts';
import { fastChance } from '../../games/kit/chance.ts';

export interface Simulation {
  teams: number;
  /** For each team, on average. */
  matches: number;
  pairing: 'information' | 'random';
  seed: number;
  seats?: number;
}

/**
 * Plays a ladder of bots whose true strengths are spread as OpenSkill's prior is. Gives the share of all pairs of teams
 * that it ranks the wrong way round.
 */
export function misranked({ teams, matches, pairing, seed, seats = 2 }: Simulation): number {
  const chance = fastChance(seed);
  const normal = () => Math.sqrt(-2 * Math.log(1 - chance.float())) * Math.cos(2 * Math.PI * chance.float());
  const field = Array.from({ length: teams }, (_, team) => ({
    team,
    submission: team,
    truth: (25 / 3) * normal(),
    at: 0,
    recent: [],
  }));
  const skills = new Skills();
  for (let set = 1; set <= (teams * matches) / seats ** 2; set++) {
    const contenders = field.map((own) => {
      const career = skills.of(own);
      const { team, mu, sigma } = career;
      return { team, mu, sigma, played: playedIn(career), pending: 0, idleMs: set - own.at, recent: own.recent };
    });
    const chosen = nextTable(contenders, seats, { placement: 20, restMs: 0 }, chance).map(({ team }) => field[team]);
    // The same team is due either way. Only its opponents differ.
    const anyOthers = () => chance.shuffle(field.filter((other) => other !== chosen[0])).slice(0, seats - 1);
    const table = pairing === 'random' ? [chosen[0], ...anyOthers()] : chosen;
    for (const own of table) {
      const met = table.filter((other) => other !== own).map(({ team }) => team);
      Object.assign(own, { at: set, recent: [...own.recent, ...met].slice(-4 * (seats - 1)) });
    }
    for (const _ of table) {
      const shown = table.map(({ truth }) => truth + (25 / 6) * normal());
      skills.apply(
        skills.after(
          0,
          table,
          shown.map((own) => 1 + shown.filter((other) => other > own).length),
        ),
      );
    }
  }
  const wrong = field.flatMap((a) => field.filter((b) => a.truth > b.truth && skills.of(a).mu <= skills.of(b).mu));
  return wrong.length / ((teams * (teams - 1)) / 2);
}
