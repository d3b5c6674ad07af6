import { Presets, SingleBar } from 'cli-progress';

/** Counts matches on stderr. Where that is no terminal, it prints a line every five seconds. */
export function progressBar(): SingleBar {
  const format = '{bar} {value}/{total} matches, {duration_formatted}';
  return new SingleBar(
    { format, stream: process.stderr, noTTYOutput: true, notTTYSchedule: 5000, linewrap: true },
    Presets.shades_classic,
  );
}
