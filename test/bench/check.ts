/** Prints a benchmark's claim, and fails the run if it is not met. */
export function check(met: boolean, claim: string): void {
  console.log(`${met ? 'met   ' : 'MISSED'}  ${claim}`);
  if (!met) process.exitCode = 1;
}
