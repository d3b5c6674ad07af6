import { Presets, SingleBar } from 'cli-progress';

/** Shows progress on stderr, in matches unless `label` says otherwise. Where that is no terminal, it prints a line every five seconds. */
export function progressBar(label = '{value}/{total} matches', barsize = 30): SingleBar {
  const format = `{bar} ${label}, {duration_formatted}`;
  return new SingleBar(
    { format, barsize, stream: process.stderr, noTTYOutput: true, notTTYSchedule: 5000, linewrap: true },
    Presets.shades_classic,
  );
}
