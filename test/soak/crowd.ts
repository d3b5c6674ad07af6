import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../protocol/refusal.ts';
import { within } from './processes.ts';
import { playRaw } from './raw-bot.ts';
import { playBySdk } from './sdk-bot.ts';
import { type Player, type Table, tableOf } from './tables.ts';
import type { Testimony, Venue } from './testimony.ts';

const tablesAtOnce = 48;
const stuckMs = 180_000;

/** The remote bots, which all live in this process. */
export class Crowd {
  /** How many tables have been begun. */
  begun = 0;
  readonly testimonies: Testimony[] = [];
  /** What a bot was refused, or threw without meaning to, and the tables that never ended. */
  readonly complaints: string[] = [];
  readonly #seed: string;
  readonly #venue: Omit<Venue, 'swear'>;
  #tables = 0;
  #underWay = 0;

  constructor(seed: string, venue: Omit<Venue, 'swear'>) {
    this.#seed = seed;
    this.#venue = venue;
  }

  /** Goes on beginning tables, as others end, until there have been this many in all. */
  begin(tables: number): void {
    this.#tables = tables;
    while (this.begun < this.#tables && this.#underWay < tablesAtOnce) {
      this.#underWay++;
      void this.#playInTime(tableOf(this.#seed, this.begun++)).then(() => {
        this.#underWay--;
        this.begin(this.#tables);
      });
    }
  }

  async idle(): Promise<void> {
    while (this.#underWay > 0) await sleep(50);
  }

  #playInTime(table: Table): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        this.complaints.push(`${table.wishes.room}, of ${table.players.map(({ habit }) => habit)}, is stuck`);
        resolve();
      }, stuckMs);
      void this.#play(table).then(() => resolve(clearTimeout(timer)));
    });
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
