declare module 'edmonds-blossom' {
  /** The matching of greatest weight, as each vertex's partner, or -1. */
  export default function blossom(
    edges: [from: number, to: number, weight: number][],
    maxCardinality?: boolean,
  ): number[];
}
