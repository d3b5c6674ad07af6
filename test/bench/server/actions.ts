import { check } from '../check.ts';
import { median, printTable, shown } from '../figures.ts';
import { bounce, playMatches, type Terms } from './load.ts';
import { cpuEach, startArena, startEcho } from './subject.ts';

const width = 20;
/** The compiler is at work for the first 100,000 actions or so, and those rounds do not count. */
const warmUps = 5;
const rounds = 9;
const trips = 40_000;

const sdk = { legal: true, patches: true, updates: true };

const rows: { title: string; terms: Terms; actions: number; most: number }[] = [
  { title: 'Volcanoes, whole views', terms: { game: 'volcanoes' }, actions: 20_000, most: 4 },
  { title: 'Volcanoes, as the SDKs join', terms: { game: 'volcanoes', ...sdk }, actions: 20_000, most: 4 },
  { title: 'Winter, patches', terms: { game: 'winter', patches: true }, actions: 10_000, most: 10 },
  { title: 'Winter, as the SDKs join', terms: { game: 'winter', ...sdk }, actions: 10_000, most: 10 },
];

/** The server's CPU time for an action, beside that of a bare echo server for a round trip. */
export async function benchActions(): Promise<void> {
  const [echo, arena] = await Promise.all([startEcho(), startArena()]);
  const measured = [];
  for (const row of rows) {
    const [bare, ours] = [[], []];
    for (let round = 0; round < warmUps + rounds; round++) {
      bare.push(await cpuEach(echo, () => bounce(echo.url, width, trips)));
      ours.push(await cpuEach(arena, () => playMatches(arena.url, row.terms, width, row.actions)));
    }
    const ratios = ours.map((us, round) => us / bare[round]).slice(warmUps);
    measured.push({ ...row, bare: median(bare.slice(warmUps)), ours: median(ours.slice(warmUps)), ratios });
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
