import type { FinalChange, FinalRequest } from '../../protocol/contest.ts';
import type { Summary } from '../../protocol/gamelog.ts';
import { limits } from '../../protocol/limits.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { plural, quote } from '../../protocol/text.ts';
import { newSecret } from '../match/ids.ts';
import type { Entries } from '../store/contest/bookings.ts';
import type { StoredFinal } from '../store/contest/finals.ts';
import { replaceResult } from '../tournament/replacement.ts';
import { structureOf } from '../tournament/structure.ts';
import { playFinal } from './final-sitting.ts';
import type { Ladder, Member } from './ladder/ladder.ts';
import type { Parts } from './parts.ts';
import type { Submissions } from './submissions.ts';

/** Tournaments between the top of the ladder, with the versions that were active when each began. */
export class Finals {
  readonly #parts: Parts;
  readonly #ladder: Ladder;
  readonly #submissions: Submissions;
  readonly #sittings = new Map<string, { stop: AbortController; ended: Promise<void> }>();

  constructor(parts: Parts, ladder: Ladder, submissions: Submissions) {
    [this.#parts, this.#ladder, this.#submissions] = [parts, ladder, submissions];
  }

  get running(): boolean {
    return this.#sittings.size > 0;
  }

  /** Goes on with those that the last server left. */
  resumeAll(): void {
    for (const { id } of this.#parts.store.contest.finals.all()) this.#resume(id);
  }

  /** Freezes submissions too. Gives its id. */
  start(request: FinalRequest): string {
    const { store, plan } = this.#parts;
    const [{ contest, tournaments }, { seats, settings, clock }] = [store, plan.terms];
    const { id = this.#freeId(), teams, hidden = true, format = 'elimination', ...options } = request;
    if (tournaments.has(id))
      throw new Refusal(`there is already a tournament ${quote(id)}; choose another id`, 'conflict');
    const field = this.#fieldOf(teams);
    const structure = structureOf(plan.game, field.length, { ...options, format, seats }, (option) => option);
    const bots = field.map(({ name, submission }) => ({ name, hash: contest.submissions.at(submission).hash }));
    store.transact(() => {
      tournaments.create({ id, game: plan.game.id, bots, settings, clock, structure, seed: newSecret(), launch: null });
      // The sitting takes it up, just as after a restart.
      tournaments.close(id, 'interrupted');
      if (hidden) tournaments.hide(id);
      contest.finals.add(
        id,
        field.map(({ submission }) => submission),
      );
      contest.state.change({ frozen: true });
    });
    this.#resume(id);
    return id;
  }

  change(id: string, { hidden, running }: FinalChange): void {
    const { store } = this.#parts;
    if (!this.#find(id)) throw new Refusal(`there is no final ${quote(id)}`, 'not-found');
    if (hidden && !store.tournaments.isHidden(id))
      throw new Refusal(`${id} is revealed, and cannot be hidden again`, 'conflict');
    if (hidden === false) store.transact(() => store.tournaments.reveal(id));
    if (running === undefined) return;
    store.contest.finals.setStopped(id, !running);
    if (running) this.#resume(id);
    else this.#sittings.get(id)?.stop.abort();
  }

  /** Who played a match of a final. */
  seatedIn({ tournament, players }: Summary): Entries | undefined {
    const final = this.#find(tournament);
    if (!final) return undefined;
    const seeded = this.#parts.store.tournaments.get(final.id).bots.map(({ name }) => name);
    return players.map(({ name }) => final.submissions[seeded.indexOf(name)] ?? null);
  }

  /** As `seatedIn`, if its result counts. */
  entriesOf(match: Summary): Entries | undefined {
    return match.result && this.#parts.store.matches.slotOf(match.id) !== null ? this.seatedIn(match) : undefined;
  }

  /** Puts a match in an old one's place, once the matches under way have ended. `alongside` is stored with that. */
  async replace(old: string, match: Summary, alongside: () => void): Promise<void> {
    const [{ store, grounds }, id] = [this.#parts, match.tournament ?? ''];
    for (let sitting = this.#sittings.get(id); sitting; sitting = this.#sittings.get(id)) {
      sitting.stop.abort();
      await sitting.ended;
    }
    grounds.signal.throwIfAborted();
    try {
      store.transact(() => {
        replaceResult(store, id, old, match);
        alongside();
      });
    } finally {
      this.#resume(id);
    }
  }

  async ended(): Promise<void> {
    await Promise.all([...this.#sittings.values()].map(({ ended }) => ended));
  }

  #find(id: string | null): StoredFinal | undefined {
    return this.#parts.store.contest.finals.all().find((final) => final.id === id);
  }

  #freeId(): string {
    let id = 'final';
    for (let copy = 2; this.#parts.store.tournaments.has(id); copy++) id = `final-${copy}`;
    return id;
  }

  #fieldOf(wanted: number | undefined): Member[] {
    const [busy] = this.#sittings.keys();
    if (busy !== undefined) throw new Refusal(`${busy} is still being played; wait for it, or stop it`, 'conflict');
    const pending = this.#submissions.undecided();
    if (pending > 0) {
      const advice = 'freeze submissions, and start the final once the queue has no trial';
      throw new Refusal(`${plural(pending, 'upload is', 'uploads are')} still being tried; ${advice}`, 'conflict');
    }
    const ranked = this.#ladder.ranked().filter(({ house }) => !house);
    const needed = wanted ?? this.#parts.plan.terms.seats;
    if (ranked.length < needed) {
      throw new Refusal(
        `this final needs ${needed} teams with a working bot, and the ladder has ${ranked.length}`,
        'conflict',
      );
    }
    return ranked.slice(0, wanted ?? limits.tournamentBots);
  }

  #resume(id: string): void {
    const [{ store, grounds }, final, current] = [this.#parts, this.#find(id), this.#sittings.get(id)];
    // One that is stopping has yet to let go.
    if (current?.stop.signal.aborted) void current.ended.then(() => setImmediate(() => this.#resumeSafely(id)));
    if (current || !final || final.stopped || store.tournaments.get(id).status === 'finished') return;
    const stop = new AbortController();
    const signal = AbortSignal.any([stop.signal, grounds.signal]);
    // It goes on by itself once a database that failed can be written again. Any other fault is told, and ends it.
    const ended = grounds
      .persist(`${id} has stopped`, () => playFinal(this.#parts, final, signal), 1)
      .catch(() => {})
      .finally(() => this.#sittings.delete(id));
    this.#sittings.set(id, { stop, ended });
  }

  #resumeSafely(id: string): void {
    const { grounds } = this.#parts;
    try {
      if (!grounds.signal.aborted) this.#resume(id);
    } catch (error) {
      grounds.report(`resuming ${id}`, error);
    }
  }
}
