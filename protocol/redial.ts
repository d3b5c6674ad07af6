const firstPauseMs = 25;
const longestPauseMs = 1000;

/** How long to wait before dialling a server again. It is partly random, so that its clients do not all return at once. */
export function redialPauseMs(failures: number): number {
  return Math.min(firstPauseMs * 2 ** failures, longestPauseMs) * (0.5 + Math.random() / 2);
}
