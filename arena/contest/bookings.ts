import type { Summary } from '../../protocol/gamelog.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { MatchLog } from '../match/log.ts';
import type { MatchTerms } from '../runner/match-runner.ts';
import type { Booking, Entries } from '../store/contest/bookings.ts';
import { seating } from '../tournament/formats/seating.ts';
import type { Finals } from './finals.ts';
import type { Ladder } from './ladder/ladder.ts';
import type { Parts } from './parts.ts';

/** After a match of the ladder is given up, the next would most likely fail as well. */
const faultRestMs = 10_000;

/** A match for each seat, so that each of the table has each once. */
export const setOf = (table: Entries): Entries[] => table.map((_, match) => seating(table, match));

/** Plays the matches of the ladder and of challenges, and those that the organiser wants again. Each takes one result. */
export class Bookings {
  readonly #parts: Parts;
  readonly #ladder: Ladder;
  readonly #finals: Finals;
  #restUntil = 0;

  constructor(parts: Parts, ladder: Ladder, finals: Finals) {
    [this.#parts, this.#ladder, this.#finals] = [parts, ladder, finals];
  }

  /** Queues stored bookings. */
  play(bookings: readonly Booking[]): void {
    const { queue, grounds } = this.#parts;
    for (const booking of bookings) {
      const names = grounds.namesOf(booking.entries);
      const forget = booking.kind === 'ladder' ? this.#ladder.expect(booking) : undefined;
      const what = `a match of ${names.join(' and ')}`;
      queue
        .run(booking.kind, names, () => this.#playOut(booking, what).finally(forget))
        .then((match) => match && this.#replaceInFinal(booking, match, what))
        .catch((error: unknown) => grounds.report(what, error));
    }
  }

  /** Books the ladder's next set, if any team is due. */
  refill(): void {
    const { store, grounds } = this.#parts;
    try {
      const resting = this.#finals.running || performance.now() < this.#restUntil;
      const table = resting || store.contest.state.get()?.ladderPaused ? undefined : this.#ladder.pair();
      if (table) this.play(store.transact(() => store.contest.bookings.add('ladder', setOf(table))));
    } catch (error) {
      this.#restUntil = performance.now() + faultRestMs;
      grounds.report('pairing the ladder', error);
    }
  }

  /** Books a match to be played again by the same versions, with the same dice. */
  again(id: string): void {
    const { store } = this.#parts;
    const { bookings } = store.contest;
    const match = store.matches.summary(id);
    const entries = bookings.decidedBy(id)?.entries ?? this.#finals.entriesOf(match);
    if (!entries) {
      const counted = 'only a result that counts in the ladder, a challenge or a final can be played again';
      throw new Refusal(`${counted}, and match ${id} is none`, 'conflict');
    }
    if (bookings.open().some(({ replaces }) => replaces === id)) {
      throw new Refusal(`match ${id} is being played again already`, 'conflict');
    }
    this.play(store.transact(() => bookings.add('again', [entries], { replaces: id })));
  }

  /** Gives the result only if a final has yet to take it. That waits for the final's other matches, so it holds no place in the queue. */
  async #playOut(booking: Booking, what: string): Promise<Summary | undefined> {
    const { store, grounds } = this.#parts;
    // The server may have died between storing a result and counting it.
    const stored = booking.match === null ? undefined : store.matches.summary(booking.match);
    let match = stored?.result ? stored : undefined;
    try {
      return await grounds.persist(what, async (attempt) => {
        if (!match && this.#isVoid(booking)) return void store.contest.bookings.close(booking.seq, null);
        match ??= await grounds.result(booking.entries, this.#termsOf(booking, attempt), this.#logOf(booking));
        return this.#count(booking, match) ? undefined : match;
      });
    } catch {
      await this.#giveUp(booking, what);
      return undefined;
    }
  }

  async #giveUp(booking: Booking, what: string): Promise<void> {
    const { store, grounds } = this.#parts;
    grounds.signal.throwIfAborted();
    this.#restUntil = performance.now() + faultRestMs;
    if (booking.kind === 'ladder') this.#ladder.giveUp(booking);
    await grounds.persist(what, async () => store.contest.bookings.close(booking.seq, null));
  }

  /** A team that was disqualified meanwhile plays no more, unless the organiser asks for it. */
  #isVoid({ kind, entries }: Booking): boolean {
    return kind !== 'again' && entries.some((entry) => this.#parts.grounds.isDisqualified(entry));
  }

  #termsOf({ seq, layout, replaces }: Booking, attempt: number): Pick<MatchTerms, 'seeds'> & Partial<MatchTerms> {
    const { store, grounds } = this.#parts;
    const key = `booking ${seq}, try ${attempt}`;
    const fresh = grounds.seedsOf(key, `booking ${layout}`);
    if (replaces === null) return { key, seeds: fresh };
    const { seeds, settings, clock, tournament } = store.matches.gamelog(replaces, 0, 0);
    return {
      key,
      seeds: seeds ?? fresh,
      settings,
      clock,
      slot: tournament === null ? undefined : { tournament, number: 0 },
    };
  }

  /** It ties the match to its booking in the commit that opens it. A match of a final has no slot until it has a result. */
  #logOf({ seq }: Booking): MatchLog {
    const { writer, commits, contest } = this.#parts.store;
    const log = writer.newLog();
    return {
      ...log,
      open(opening) {
        log.open({ ...opening, slot: undefined });
        commits.later(() => contest.bookings.setMatch(seq, opening.summary.id));
      },
    };
  }

  /** Says whether that is the end of it. */
  #count(booking: Booking, match: Summary): boolean {
    if (match.tournament !== null) return false;
    const { store } = this.#parts;
    const { bookings } = store.contest;
    const ranks = match.result?.ranks ?? [];
    const original = booking.replaces === null ? undefined : bookings.decidedBy(booking.replaces);
    function close(): void {
      bookings.close(booking.seq, match.id);
      if (original) bookings.setMatch(original.seq, match.id);
    }
    if (booking.kind === 'ladder') this.#ladder.rate(booking, ranks, close);
    else if (original?.kind === 'ladder') this.#ladder.revise(original, ranks, close);
    else store.transact(close);
    return true;
  }

  #replaceInFinal(booking: Booking, match: Summary, what: string): Promise<void> {
    const { store, grounds } = this.#parts;
    const close = (): void => store.contest.bookings.close(booking.seq, match.id);
    return grounds
      .persist(what, () => this.#finals.replace(booking.replaces ?? '', match, close))
      .catch(() => this.#giveUp(booking, what));
  }
}
