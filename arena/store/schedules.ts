import type { Database } from 'better-sqlite3';
import type { Meeting, Slot } from '../tournament/meetings.ts';
import type { Addition } from '../tournament/schedule.ts';

type MeetingRow = { round: number; bots: string; bracket: number | null; losing: number | null };
type SlotRow = Pick<Slot, 'number' | 'meeting' | 'layout'> & { bots: string };

/** The meetings and slots of tournaments. A slot's result is the one finished match that names it. */
export class ScheduleTable {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  add(id: string, { meetings, slots }: Addition): void {
    const addMeeting = this.#db.prepare(
      'INSERT INTO meetings (tournament, number, round, bots, bracket, losing) VALUES (?, ?, ?, ?, ?, ?)',
    );
    const addSlot = this.#db.prepare(
      'INSERT INTO slots (tournament, number, meeting, layout, bots) VALUES (?, ?, ?, ?, ?)',
    );
    for (const { number, round, bots, bracket = null, losing = null } of meetings) {
      addMeeting.run(id, number, round, JSON.stringify(bots), bracket, losing);
    }
    for (const { number, meeting, layout, bots } of slots)
      addSlot.run(id, number, meeting, layout, JSON.stringify(bots));
  }

  /** In order, with their slots, and without results. */
  meetings(id: string): Meeting[] {
    const meetings = this.#db
      .prepare<[string], MeetingRow>(
        'SELECT round, bots, bracket, losing FROM meetings WHERE tournament = ? ORDER BY number',
      )
      .all(id)
      .map(({ round, bots, bracket, losing }): Meeting => {
        return { round, bots: JSON.parse(bots), bracket: bracket ?? undefined, losing: losing ?? undefined, slots: [] };
      });
    const slots = this.#db.prepare<[string], SlotRow>(
      'SELECT number, meeting, layout, bots FROM slots WHERE tournament = ? ORDER BY number',
    );
    for (const slot of slots.all(id)) meetings[slot.meeting]?.slots.push({ ...slot, bots: JSON.parse(slot.bots) });
    return meetings;
  }

  /**
   * Puts a new schedule in the old one's place. `results` gives a match for each slot that has one. Its other matches stay
   * in the tournament, and count for nothing.
   */
  replace(id: string, additions: readonly Addition[], results: ReadonlyMap<number, string>): void {
    for (const statement of [
      'UPDATE matches SET slot = NULL WHERE tournament = ?',
      'DELETE FROM slots WHERE tournament = ?',
      'DELETE FROM meetings WHERE tournament = ?',
    ]) {
      this.#db.prepare(statement).run(id);
    }
    for (const addition of additions) this.add(id, addition);
    const place = this.#db.prepare('UPDATE matches SET slot = ? WHERE id = ?');
    for (const [slot, match] of results) place.run(slot, match);
  }

  /** Drops all but the first meetings. A match that was played for a dropped one stays, as a match of no tournament. */
  keepFirst(id: string, meetings: number): void {
    for (const statement of [
      `UPDATE matches SET tournament = NULL, slot = NULL
       WHERE tournament = :id AND slot IN (SELECT number FROM slots WHERE tournament = :id AND meeting >= :meetings)`,
      'DELETE FROM slots WHERE tournament = :id AND meeting >= :meetings',
      'DELETE FROM meetings WHERE tournament = :id AND number >= :meetings',
    ]) {
      this.#db.prepare(statement).run({ id, meetings });
    }
  }
}
