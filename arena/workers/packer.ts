import { resolve } from 'node:path';
import { within } from '../../protocol/refusal.ts';
import { quote } from '../../protocol/text.ts';
import { packBundle } from '../bundles/bundle.ts';
import { collectBot } from '../bundles/collect.ts';
import type { Entrant } from '../runner/entrants.ts';
import type { Cargo } from './dispatch.ts';
import type { JobBot } from './jobs.ts';

type Packed = NonNullable<Entrant['bundle']>;

/** Turns a coordinator's entrants into what a job says of them. A bot on disk is packed once, as it first was. */
export class Packer {
  readonly #reach: readonly string[] | 'anywhere';
  readonly #packed = new WeakMap<Entrant, Packed>();
  /** By the entrant's hash. */
  readonly #proven = new Set<string>();

  constructor(reach: readonly string[] | 'anywhere') {
    this.#reach = reach;
  }

  pack(entrants: readonly Entrant[]): { bots: JobBot[]; cargo: Cargo } {
    const cargo = new Map<string, () => Buffer>();
    const bots = entrants.map((entrant): JobBot => {
      const { name, kind, source, barred } = entrant;
      if (barred) return { name, barred };
      if (kind === 'house') return { name, house: source };
      const bundle = entrant.bundle ?? this.#bundleOf(entrant);
      cargo.set(bundle.hash, () => bundle.read());
      return { name, bundle: bundle.hash, proven: this.#proven.has(entrant.hash) };
    });
    return { bots, cargo };
  }

  /** Notes that a bot has started on some worker. */
  prove({ hash, barred }: Entrant): void {
    if (!barred) this.#proven.add(hash);
  }

  #bundleOf(entrant: Entrant): Packed {
    const known = this.#packed.get(entrant);
    if (known) return known;
    const path = resolve(entrant.base, entrant.source);
    const { hash, bytes } = within(`bot ${quote(entrant.name)}`, () => packBundle(collectBot(path, this.#reach)));
    const packed = { hash, read: () => bytes };
    this.#packed.set(entrant, packed);
    return packed;
  }
}
