import type { ImportedTeams, NewTeam, NewToken, SignUp, Team } from '../../protocol/contest.ts';
import { limits } from '../../protocol/limits.ts';
import { messageOf, Refusal, refuseAll } from '../../protocol/refusal.ts';
import { quote, shorten, wellFormed } from '../../protocol/text.ts';
import { readTeams, tokensText } from '../records/teams.ts';
import type { StoredTeam } from '../store/contest/teams.ts';
import type { Ladder } from './ladder/ladder.ts';
import { nameKey, teamName } from './names.ts';
import type { Parts } from './parts.ts';

/** Who is in a contest, and with which tokens. */
export class Teams {
  readonly #parts: Parts;
  readonly #ladder: Ladder;

  constructor(parts: Parts, ladder: Ladder) {
    [this.#parts, this.#ladder] = [parts, ladder];
  }

  /** A house bot is on the ladder, but is no team. */
  withId(id: string): StoredTeam {
    const team = this.#parts.store.contest.teams.withId(id);
    if (!team || team.house) throw new Refusal(`there is no team with the id ${quote(id)}`, 'not-found');
    return team;
  }

  describe({ seq, house: _house, active: _active, ...team }: StoredTeam): Team {
    return { ...team, tokens: this.#parts.store.contest.tokens.of(seq) };
  }

  add({ name: given, contact = '' }: SignUp): NewTeam {
    const { store, plan } = this.#parts;
    const name = teamName(given, plan.game.id);
    return store.transact(() => {
      const twin = store.contest.teams.withKey(nameKey(name));
      if (twin) throw new Refusal(`there is already a team named ${quote(twin.name)}; choose another name`, 'conflict');
      this.#checkRoom(1);
      return this.#insert(name, contact);
    });
  }

  /** Adds every new team of a table, or none. The same table can be given again as it grows. */
  async import(table: Buffer): Promise<ImportedTeams> {
    const { store, plan } = this.#parts;
    const [wanted, mistakes] = [new Map<string, { name: string; contact: string; row: number }>(), [] as string[]];
    for (const { name: given, contact, row } of await readTeams(table)) {
      try {
        const name = teamName(given, plan.game.id);
        const twin = wanted.get(nameKey(name));
        if (twin && twin.contact !== contact)
          throw new Refusal(`${quote(name)} is also in row ${twin.row}, with another contact`);
        if (!twin) wanted.set(nameKey(name), { name, contact, row });
      } catch (error) {
        mistakes.push(`row ${row}: ${messageOf(error)}`);
      }
    }
    refuseAll(mistakes);

    return store.transact(() => {
      const rows = [...wanted].map(([key, row]) => ({ ...row, twin: store.contest.teams.withKey(key) }));
      const fresh = rows.filter(({ twin }) => !twin);
      this.#checkRoom(fresh.length);
      const added = fresh.map(({ name, contact }) => this.#insert(name, contact));
      const csv = tokensText(added.map(({ team: { name, contact }, token }) => ({ name, contact, token })));
      return { added, existing: rows.flatMap(({ twin }) => twin?.name ?? []), csv };
    });
  }

  /** null reinstates. */
  disqualify({ seq }: StoredTeam, reason: string | null): StoredTeam {
    const { teams } = this.#parts.store.contest;
    teams.setDisqualified(seq, reason && wellFormed(reason));
    this.#ladder.update(teams.at(seq));
    return teams.at(seq);
  }

  issueToken({ seq }: StoredTeam): NewToken {
    const { tokens } = this.#parts.store.contest;
    if (tokens.of(seq).length < limits.tokensPerTeam) return tokens.issue(seq);
    throw new Refusal(`a team may have ${limits.tokensPerTeam} tokens; revoke one first`, 'conflict');
  }

  revokeToken({ seq }: StoredTeam, id: string): void {
    if (this.#parts.store.contest.tokens.revoke(seq, id)) return;
    throw new Refusal(`the team has no token with the id ${quote(id)}`, 'not-found');
  }

  /** Puts on the ladder the house bots that the contest's file names, and takes off any others. */
  seatHouseBots(): void {
    const { store, plan } = this.#parts;
    const { teams, submissions } = store.contest;
    store.transact(() => {
      for (const name of plan.houseBots.filter((bot) => !teams.withKey(nameKey(bot)))) {
        const { seq } = teams.add({ name, contact: '' }, nameKey(name), true);
        submissions.add(seq, { status: 'passed', hash: '', files: 0, bytes: 0, message: '' });
      }
      for (const { seq, name } of teams.all().filter(({ house }) => house)) {
        teams.setActive(seq, plan.houseBots.includes(name) ? (submissions.find(seq, 1)?.seq ?? null) : null);
        this.#ladder.update(teams.at(seq));
      }
    });
  }

  #checkRoom(count: number): void {
    const [present, most] = [this.#parts.store.contest.teams.count(), this.#parts.plan.limits.teams];
    if (count === 0 || present + count <= most) return;
    throw new Refusal(
      `the contest takes ${most} teams, and has ${present}, so there is no room for ${count} more`,
      'conflict',
    );
  }

  #insert(name: string, contact: string): NewTeam {
    const { teams, tokens } = this.#parts.store.contest;
    const team = teams.add({ name, contact: wellFormed(shorten(contact.trim(), limits.remarkLength)) }, nameKey(name));
    const { token } = tokens.issue(team.seq);
    return { team: this.describe(team), token };
  }
}
