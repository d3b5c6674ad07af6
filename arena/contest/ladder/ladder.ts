import { fastChance } from '../../../games/kit/chance.ts';
import type { LadderEntry, RatingHistory } from '../../../protocol/contest.ts';
import { newSecret } from '../../match/ids.ts';
import { z95 } from '../../statistics/confidence.ts';
import type { Booking } from '../../store/contest/bookings.ts';
import type { RatedSeat } from '../../store/contest/ratings.ts';
import type { StoredTeam } from '../../store/contest/teams.ts';
import type { Store } from '../../store/store.ts';
import type { ContestPlan } from '../plan.ts';
import { type Contender, nextTable } from './pairing.ts';
import { type Entry, playedIn, Skills } from './skills.ts';

const plottedPoints = 150;
const rememberedOpponents = 4;

/** A team that is on the ladder. */
export interface Member extends Entry, Pick<StoredTeam, 'id' | 'name'> {
  house: boolean;
  version: number;
}

type Activity = { pending: number; bookedAt: number; recent: number[]; faulty: boolean };

/** Who is on the ladder, how they are rated, and who should meet next. It plays nothing itself. */
export class Ladder {
  readonly #store: Store;
  readonly #plan: ContestPlan;
  readonly #chance = fastChance(newSecret());
  /** By team, as are the next two. */
  readonly #members = new Map<number, Member>();
  readonly #activity = new Map<number, Activity>();
  readonly #histories = new Map<number, RatingHistory['points']>();
  #skills: Skills;
  #standings: LadderEntry[] | undefined;

  constructor(store: Store, plan: ContestPlan) {
    [this.#store, this.#plan] = [store, plan];
    this.#skills = new Skills(store.contest.ratings.careers());
    for (const team of store.contest.teams.all()) this.update(team);
  }

  /** Takes note of a team's active version, and of whether it is disqualified. */
  update({ seq: team, id, name, house, active, activeVersion, disqualified }: StoredTeam): void {
    this.#standings = undefined;
    if (active === null || disqualified !== null) this.#members.delete(team);
    else
      this.#members.set(team, { team, id, name, house: house === 1, submission: active, version: activeVersion ?? 0 });
  }

  memberOf(team: number): Member | undefined {
    return this.#members.get(team);
  }

  /** Best first. Of equals, the team that signed up first. */
  ranked(): Member[] {
    const rated = [...this.#members.values()].map((member) => ({ member, mu: this.#skills.of(member).mu }));
    return rated.sort((a, b) => b.mu - a.mu || a.member.team - b.member.team).map(({ member }) => member);
  }

  standings(): LadderEntry[] {
    this.#standings ??= this.ranked().map((member, index) => {
      const [{ id, name, house, version }, career] = [member, this.#skills.of(member)];
      const [{ mu: rating, sigma, wins, draws, losses }, played] = [career, playedIn(career)];
      const [error, provisional] = [z95 * sigma, played < this.#plan.pace.placement];
      return { id, name, rank: index + 1, house, version, rating, error, provisional, played, wins, draws, losses };
    });
    return this.#standings;
  }

  history(team: number): RatingHistory['points'] {
    const points =
      this.#histories.get(team) ??
      this.#store.contest.ratings
        .history(team, plottedPoints)
        .map(({ mu, sigma, ...point }) => ({ ...point, rating: mu, error: z95 * sigma }));
    this.#histories.set(team, points);
    return points;
  }

  /** The submissions that should meet next. */
  pair(): number[] | undefined {
    const now = performance.now();
    const field = [...this.#members.values()].map((member): Contender & Entry => {
      const [career, { bookedAt, ...activity }] = [this.#skills.of(member), this.#activityOf(member.team)];
      const { team, submission, mu, sigma } = career;
      return { team, submission, mu, sigma, played: playedIn(career), idleMs: now - bookedAt, ...activity };
    });
    const table = nextTable(field, this.#plan.terms.seats, this.#plan.pace, this.#chance);
    return table?.map(({ team }) => this.#members.get(team)?.submission ?? 0);
  }

  /** Counts a match as under way for its teams, until what it returns is called. */
  expect(booking: Booking): () => void {
    const teams = this.#entriesOf(booking).map(({ team }) => team);
    for (const team of teams) {
      const own = this.#activityOf(team);
      const met = booking.seq === booking.layout ? teams.filter((other) => other !== team) : [];
      own.pending++;
      own.bookedAt = performance.now();
      own.recent = [...own.recent, ...met].slice(-rememberedOpponents * (teams.length - 1));
    }
    return () => {
      for (const team of teams) this.#activityOf(team).pending--;
    };
  }

  /** Rates a match. `alongside` is stored with the ratings, or neither is. */
  rate(booking: Booking, ranks: readonly number[], alongside: () => void): void {
    const seats = this.#skills.after(booking.seq, this.#entriesOf(booking), ranks);
    this.#put(seats, alongside);
    this.#skills.apply(seats);
    for (const { team } of seats) this.#activityOf(team).faulty = false;
  }

  /** Takes note of a match that the arena could not play. */
  giveUp(booking: Booking): void {
    for (const { team } of this.#entriesOf(booking)) this.#activityOf(team).faulty = true;
  }

  /** Gives a rated match another result, and works out every rating since as if it had had that one. */
  revise({ seq }: Booking, ranks: readonly number[], alongside: () => void): void {
    const { ratings } = this.#store.contest;
    const [skills, matches] = [new Skills(ratings.careers(seq)), [] as RatedSeat[][]];
    for (const seat of ratings.from(seq)) {
      if (seat.seat === 0) matches.push([]);
      matches.at(-1)?.push(seat);
    }
    const revised = matches.flatMap((old) => {
      const booking = old[0]?.booking ?? 0;
      const seats = skills.after(booking, old, booking === seq ? ranks : old.map(({ rank }) => rank));
      skills.apply(seats);
      return seats.filter(
        ({ mu, sigma }, seat) => booking === seq || mu !== old[seat]?.mu || sigma !== old[seat].sigma,
      );
    });
    this.#put(revised, alongside);
    this.#skills = skills;
  }

  #put(seats: readonly RatedSeat[], alongside: () => void): void {
    this.#store.transact(() => {
      alongside();
      for (const seat of seats) this.#store.contest.ratings.put(seat);
    });
    this.#standings = undefined;
    for (const { team } of seats) this.#histories.delete(team);
  }

  #entriesOf({ entries }: Booking): Entry[] {
    return entries.map((entry) => ({
      team: this.#store.contest.submissions.at(entry ?? 0).team,
      submission: entry ?? 0,
    }));
  }

  #activityOf(team: number): Activity {
    // After a restart every team is due, and those that signed up first go first.
    const own = this.#activity.get(team) ?? {
      pending: 0,
      bookedAt: -this.#plan.pace.restMs,
      recent: [],
      faulty: false,
    };
    this.#activity.set(team, own);
    return own;
  }
}
