import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../protocol/refusal.ts';
import { within } from './processes.ts';
import { playRaw } from './raw-bot.ts';
import { playBySdk } from './sdk-bot.ts';
import { type Player, type Table, tableOf } from './tables.ts';
import type { Testimony, Venue } from './testimony.ts';

const tablesAtOnce = 60;
/** With no table ending for this long, the rest are stuck. One table has no limit: a busy arena's clocks run slow. */
const stuckMs = 120_000;

/** The remote bots, which all live in this process. */
export class Crowd {
  /** How many tables have been begun. */
  begun = 0;
  readonly testimonies: Testimony[] = [];
  /** What a bot was refused, or threw without meaning to, and the tables that never ended. */
  readonly complaints: string[] = [];
  readonly #seed: string;
  readonly #venue: Omit<Venue, 'swear'>;
  readonly #underWay = new Set<Table>();
  readonly #watchdog = setTimeout(() => this.#abandonTables(), stuckMs).unref();
  #tables = 0;

  constructor(seed: string, venue: Omit<Venue, 'swear'>) {
    this.#seed = seed;
    this.#venue = venue;
  }

  /** Goes on beginning tables, as others end, until there have been this many in all. */
  begin(tables: number): void {
    this.#tables = tables;
    this.#watchdog.refresh();
    while (this.begun < this.#tables && this.#underWay.size < tablesAtOnce) {
      const table = tableOf(this.#seed, this.begun++);
      this.#underWay.add(table);
      void this.#play(table).then(() => {
        this.#underWay.delete(table);
        this.begin(this.#tables);
      });
    }
  }

  async idle(): Promise<void> {
    while (this.#underWay.size > 0) await sleep(50);
  }

  #abandonTables(): void {
    for (const { wishes, players } of this.#underWay) {
      this.complaints.push(`${wishes.room}, of ${players.map(({ habit }) => habit).join(' and ')}, is stuck`);
    }
    this.#underWay.clear();
    this.begin(this.#tables);
  }

  async #play(table: Table): Promise<void> {
    let seated = 0;
    const swear = (testimony: Testimony): void => {
      seated++;
      this.testimonies.push(testimony);
    };
    const sit = (player: Player): Promise<unknown> =>
      (player.habit.startsWith('sdk') ? playBySdk : playRaw)({ ...this.#venue, swear }, table, player).catch((error) =>
        this.complaints.push(`${table.wishes.room}, ${player.habit}: ${messageOf(error)}`),
      );
    await Promise.all(
      table.players.map(async (player) => {
        await sit(player);
        // If `start` reached only this bot, the other has gone back to the room, and needs someone to play.
        if (!(await within(5000, () => seated >= table.players.length))) await sit({ ...player, habit: 'raw-steady' });
      }),
    );
  }
}
