import type { Page } from '../../protocol/api.ts';
import type { Challenge, TeamRef } from '../../protocol/contest.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { plural, quote } from '../../protocol/text.ts';
import type { StoredChallenge } from '../store/contest/challenges.ts';
import type { StoredTeam } from '../store/contest/teams.ts';
import type { PageQuery } from '../store/paging.ts';
import { type Bookings, setOf } from './bookings.ts';
import { checkHourly } from './hourly.ts';
import type { Ladder, Member } from './ladder/ladder.ts';
import type { Parts } from './parts.ts';

/** Sets of matches that teams ask for. They are not rated, or a team could pick on an opponent that suits it. */
export class Challenges {
  readonly #parts: Parts;
  readonly #ladder: Ladder;
  readonly #bookings: Bookings;

  constructor(parts: Parts, ladder: Ladder, bookings: Bookings) {
    [this.#parts, this.#ladder, this.#bookings] = [parts, ladder, bookings];
  }

  make(team: StoredTeam, opponents: readonly string[]): Challenge {
    const { store, plan } = this.#parts;
    const { challenges, bookings, finals } = store.contest;
    const [{ seats }, most] = [plan.terms, plan.limits.challengesPerHour];
    if (most === 0) throw new Refusal('this contest has no challenges', 'conflict');
    if (finals.all().some(({ id }) => store.tournaments.isHidden(id))) {
      throw new Refusal('there are no challenges until the final is revealed', 'conflict');
    }
    if (opponents.length >= seats) {
      throw new Refusal(`a match has ${seats} seats, so name at most ${plural(seats - 1, 'opponent')}`);
    }
    const table = [team.id, ...opponents].map((id) => this.#memberWith(id));
    if (new Set(table).size < table.length) throw new Refusal('a team can take only one seat in a challenge');
    checkHourly('challenge', most, challenges.madeAt(team.seq, most));

    const entries = Array.from({ length: seats }, (_, seat) => table[seat]?.submission ?? null);
    const challenge = store.transact(() => {
      const added = challenges.add(
        team.seq,
        table.slice(1).map((member) => member.team),
      );
      bookings.add('challenge', setOf(entries), { challenge: added.seq });
      return added;
    });
    this.#bookings.play(bookings.ofChallenge(challenge.seq));
    return this.#describe(challenge);
  }

  list(team: StoredTeam, page: PageQuery): Page<Challenge> {
    const { items, next } = this.#parts.store.contest.challenges.list(team.seq, page);
    return { items: items.map((challenge) => this.#describe(challenge)), next };
  }

  #memberWith(id: string): Member {
    const team = this.#parts.store.contest.teams.withId(id);
    if (!team) throw new Refusal(`there is no team with the id ${quote(id)}`, 'not-found');
    const member = this.#ladder.memberOf(team.seq);
    if (member) return member;
    const why = team.disqualified === null ? 'has no working bot yet' : 'is disqualified';
    throw new Refusal(`${quote(team.name)} ${why}`, 'conflict');
  }

  #describe({ seq, challenger, opponents, createdAt }: StoredChallenge): Challenge {
    const { contest, matches } = this.#parts.store;
    const booked = contest.bookings.ofChallenge(seq);
    const begun = booked.some(({ match }) => match !== null);
    function refOf(team: number): TeamRef {
      const { id, name } = contest.teams.at(team);
      return { id, name };
    }
    return {
      id: seq,
      challenger: refOf(challenger),
      opponents: opponents.map(refOf),
      createdAt,
      status: booked.every(({ done }) => done) ? 'finished' : begun ? 'playing' : 'queued',
      scheduled: booked.length,
      matches: booked.flatMap(({ done, match }) => {
        if (!done || match === null) return [];
        const { id, players, result } = matches.summary(match);
        return [{ id, players: players.map(({ name }) => name), ranks: result?.ranks ?? [] }];
      }),
    };
  }
}
