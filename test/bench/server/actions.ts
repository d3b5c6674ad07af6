import { check } from '../check.ts';
import { median, printTable, shown } from '../figures.ts';
import { bounce, playMatches, type Terms } from './load.ts';
import { cpuEach, startArena, startEcho } from './subject.ts';

const width = 20;
const rounds = 5;
const trips = 60_000;

const sdk = { legal: true, patches: true, updates: true };

const rows: { title: string; terms: Terms; actions: number; most: number }[] = [
  { title: 'Volcanoes, whole views', terms: { game: 'volcanoes' }, actions: 30_000, most: 4 },
  { title: 'Volcanoes, as the SDKs join', terms: { game: 'volcanoes', ...sdk }, actions: 30_000, most: 4 },
  { title: 'Winter, patches', terms: { game: 'winter', patches: true }, actions: 10_000, most: 10 },
  { title: 'Winter, as the SDKs join', terms: { game: 'winter', ...sdk }, actions: 10_000, most: 10 },
];

/** The server's CPU time for an action, beside that of a bare echo server for a round trip. */
export async function benchActions(): Promise<void> {
  const [echo, arena] = await Promise.all([startEcho(), startArena()]);
  const measured = [];
  for (const row of rows.filter(({ title }) => title.includes(process.env.ONLY ?? ''))) {
    const [bare, ours] = [[], []];
    // The first round warms both up, and does not count.
    for (let round = 0; round <= rounds; round++) {
      bare.push(await cpuEach(echo, () => bounce(echo.url, width, trips)));
      ours.push(await cpuEach(arena, () => playMatches(arena.url, row.terms, width, row.actions)));
    }
    const ratios = ours.map((us, round) => us / bare[round]).slice(1);
    measured.push({ ...row, bare: median(bare.slice(1)), ours: median(ours.slice(1)), ratios });
  }
  await Promise.all([echo.stop(), arena.stop()]);

  printTable([
    [`${width} matches at once`, 'µs an action', 'µs a bare round trip', 'ratio', 'its range'],
    ...measured.map(({ title, ours, bare, ratios }) => [
      title,
      ...[ours, bare, median(ratios)].map(shown),
      `${shown(Math.min(...ratios))} to ${shown(Math.max(...ratios))}`,
    ]),
  ]);
  for (const { title, ratios, most } of measured) {
    check(median(ratios) <= most, `${title}: an action costs at most ${most} bare round trips`);
  }
}
