import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { Game, OpeningRules } from '../../games/kit/game.ts';
import { resolveSettings } from '../../games/kit/settings.ts';
import type { OpeningVariant } from '../../protocol/browse.ts';
import { limits } from '../../protocol/limits.ts';
import type { Seat, Settings } from '../../protocol/values.ts';
import type { FirstMoves } from '../store/first-moves.ts';
import type { Store } from '../store/store.ts';

/** How many matches are read before the arena's other work gets a turn. */
const slice = 200;

export type Variant = Omit<OpeningVariant, 'matches'>;

/** A finished match that counts. */
export interface Entry {
  seq: number;
  id: string;
  variant: Variant;
  names: readonly string[];
  /** The names of its first moves, folded. */
  line: readonly string[];
  /** null if first place was shared. */
  winner: Seat | null;
}

export type Filed = Entry | { seq: number; leftOut: 'forfeited' | 'otherRules' };

/**
 * How a game's finished matches began. It is read from the database when first asked for and then kept up, so writing
 * a match costs nothing for it, and nothing that is stored depends on how a game folds its moves.
 */
export class Book {
  readonly game: Game;
  readonly rules: OpeningRules;
  readonly #store: Store;
  readonly #variants = new Map<string, Variant>();
  #filed: Filed[] = [];
  #running = new Set<number>();
  #readTo: number | undefined;
  #reading: Promise<void> | undefined;

  constructor(store: Store, game: Game, rules: OpeningRules) {
    this.#store = store;
    this.game = game;
    this.rules = rules;
  }

  /** Oldest first. */
  async matches(): Promise<readonly Filed[]> {
    this.#reading ??= this.#catchUp().finally(() => {
      this.#reading = undefined;
    });
    await this.#reading;
    return this.#filed;
  }

  /** Refuses settings that the game does not have. */
  variantOf(given: Settings, seats: number): Variant {
    const settings = resolveSettings(this.game, given, seats);
    const values = Object.keys(settings)
      .sort()
      .map((name) => [name, settings[name]]);
    const hash = createHash('sha256').update(JSON.stringify([seats, values]));
    return { id: hash.digest('hex').slice(0, 12), settings, seats };
  }

  fold(actions: readonly unknown[]): readonly unknown[] {
    return this.rules.fold?.(actions) ?? actions;
  }

  async #catchUp(): Promise<void> {
    const { firstMoves, snapshot } = this.#store;
    const [{ id }, { turns }] = [this.game, this.rules];
    const late = snapshot(() => firstMoves.ended([...this.#running], turns));
    for (const row of late) this.#file(row);
    if (late.length > 0) this.#filed.sort((one, other) => one.seq - other.seq);

    this.#readTo ??= firstMoves.startOfNewest(id, limits.openingMatches);
    for (;;) {
      const rows = firstMoves.after(this.#readTo, id, turns, slice);
      for (const row of rows) {
        this.#file(row);
        this.#readTo = row.seq;
      }
      if (rows.length < slice) break;
      await setImmediate();
    }
    if (this.#filed.length > limits.openingMatches) this.#filed = this.#filed.slice(-limits.openingMatches);
  }

  #file(row: FirstMoves): void {
    const { seq, status } = row;
    if (status === 'running') this.#running.add(seq);
    else this.#running.delete(seq);
    if (status !== 'finished') return;
    if (row.forfeited) this.#filed.push({ seq, leftOut: 'forfeited' });
    else this.#filed.push(this.#entryOf(row) ?? { seq, leftOut: 'otherRules' });
  }

  #entryOf({ seq, id, gameVersion, ...json }: FirstMoves): Entry | undefined {
    if (gameVersion !== this.game.version) return undefined;
    try {
      const names: string[] = JSON.parse(json.names);
      const ranks: number[] = JSON.parse(json.ranks ?? '');
      const key = `${names.length} ${json.settings}`;
      const variant = this.#variants.get(key) ?? this.variantOf(JSON.parse(json.settings), names.length);
      this.#variants.set(key, variant);
      const line = this.fold(JSON.parse(json.actions)).map((action) => this.rules.nameOf(action));
      const winner = ranks.includes(1) && ranks.indexOf(1) === ranks.lastIndexOf(1) ? ranks.indexOf(1) : null;
      return { seq, id, variant, names, line, winner };
    } catch {
      // An imported gamelog may hold settings or actions that these rules do not know.
      return undefined;
    }
  }
}
