// `npm run bench`, or `npm run bench -- PART...` for some parts. It measures the built code, which is what users run.
import { availableParallelism, cpus } from 'node:os';
import { benchGames } from './games.ts';
import { benchActions } from './server/actions.ts';
import { benchClocks } from './server/clocks.ts';
import { benchCrowd } from './server/crowd.ts';
import { benchStart } from './start.ts';

const parts = new Map(
  Object.entries({
    actions: benchActions,
    crowd: benchCrowd,
    clocks: benchClocks,
    start: benchStart,
    games: benchGames,
  }),
);

const named = process.argv.slice(2);
const unknown = named.find((name) => !parts.has(name));
if (unknown !== undefined) {
  console.error(`there is no part "${unknown}"; the parts are ${[...parts.keys()].join(', ')}`);
  process.exit(2);
}
console.log(`Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0]?.model}.`);
for (const name of named.length > 0 ? named : parts.keys()) {
  console.log(`\n## ${name}\n`);
  await parts.get(name)();
}
