// npm run soak -- [--matches N] [--seed TEXT]
// The seed decides the tables, the bots' habits and after which match each kill comes. Timing decides the rest.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { check } from '../bench/check.ts';
import { endProcessesOf } from './processes.ts';
import { matchesForMemory, soak } from './soak.ts';

const { values } = parseArgs({
  options: { matches: { type: 'string', default: '10000' }, seed: { type: 'string', default: 'soak' } },
});
const [matches, seed] = [Number(values.matches), values.seed];
if (!Number.isInteger(matches) || matches < 100) {
  console.error(`error: --matches must be a whole number from 100, not ${JSON.stringify(values.matches)}`);
  process.exit(2);
}

const folder = mkdtempSync(join(tmpdir(), 'matchyard-soak-'));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));
process.on('exit', (code) => {
  endProcessesOf(folder);
  if (code === 0 || code === 130) rmSync(folder, { recursive: true, maxRetries: 3 });
  else console.log(`The database is kept in ${folder}`);
});

console.log(`${matches} matches, with seed ${JSON.stringify(seed)}`);
const { findings, counts } = await soak({ folder, matches, seed, log: console.log });
for (const what of Object.keys(counts).sort()) console.log(`${String(counts[what]).padStart(8)}  ${what}`);
for (const { claim, tried, failures } of findings) {
  check(
    tried > 0 && failures.length === 0,
    `${claim} (${failures.length > 0 ? `${failures.length} wrong of ` : ''}${tried})`,
  );
  for (const failure of failures.slice(0, 5)) console.log(`          ${failure}`);
}
if (matches < matchesForMemory) console.log(`Memory is judged from ${matchesForMemory} matches on.`);
console.log(`It took ${Math.round(process.uptime())} s.`);
// A bot that is stuck would go on dialling.
process.stdout.write('', () => process.exit());
