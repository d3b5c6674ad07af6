import type { Sample } from './descent.ts';
import type { Node } from './tree.ts';

/** An action at the root, with its record in the rounds that counted. */
export interface Entrant {
  node: Node;
  rounds: number;
  /** The sum of its samples' weights, and that of each weight times how much better than even it went. */
  weight: number;
  edge: number;
}

/** Every action starts with this many samples of an even result, so that one lucky playout does not carry it. */
const priorSamples = 40;

/** The record of the race at the root of a search. */
export class Standings {
  readonly #entrants: Entrant[];
  readonly #even: number;
  readonly #closer: unknown;
  #samples = 0;
  #weight = 0;

  constructor(nodes: Node[], even: number, closer: unknown) {
    this.#entrants = nodes.map((node) => ({ node, rounds: 0, weight: 0, edge: 0 }));
    this.#even = even;
    this.#closer = closer;
  }

  add(entrant: Entrant, { worth, weight }: Sample): void {
    entrant.rounds++;
    entrant.weight += weight;
    entrant.edge += weight * (worth - this.#even);
    this.#samples++;
    this.#weight += weight;
  }

  meanOf({ weight, edge }: Entrant): number {
    return this.#even + (weight > 0 ? edge / weight : 0);
  }

  /** Best first. The action that ends the turn wins ties, so that a turn is not drawn out with what gains nothing. */
  ranked(entrants = this.#entrants): Entrant[] {
    const prior = this.#samples > 0 ? (priorSamples * this.#weight) / this.#samples : 1;
    const meritOf = ({ weight, edge }: Entrant): number => edge / (weight + prior);
    const isCloser = ({ node }: Entrant): number => Number(node.action === this.#closer);
    return entrants.toSorted((a, b) => b.rounds - a.rounds || meritOf(b) - meritOf(a) || isCloser(b) - isCloser(a));
  }
}
