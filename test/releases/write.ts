// Writes the fixtures of a release: npm run release-fixtures -- NAME [another build's dist/arena/cli/main.js]
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Build, get, stop } from './build.ts';
import { holdContest } from './contest.ts';
import { leaveUnfinished, playEachGame, playTheRest } from './history.ts';
import { type Answers, databaseFiles, filesOf, hashOf, setsFolder } from './sets.ts';

const [set, given = 'dist/arena/cli/main.js'] = process.argv.slice(2);
if (!set) throw new Error('name the release, as in: npm run release-fixtures -- 0.2.0-schema7');
if (filesOf(set).length > 0) throw new Error(`${set} has its fixtures, and those are never written again`);

const [main, folder] = [resolve(given), mkdtempSync(join(tmpdir(), 'matchyard-release-'))];
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
const build = new Build(main, join(folder, 'matchyard.db'));

const ofEachGame = playEachGame(build);
await playTheRest(build, folder);
const unfinished = await leaveUnfinished(build);
const files = new Map<string, Buffer | string>(databaseFiles.map((name) => [name, readFileSync(join(folder, name))]));

for (const [game, id] of ofEachGame) files.set(`${game}.json`, build.run(['export', id]));
const { child, url } = await build.serve();
const api: Answers['api'] = {};
const ask = async (path: string) => (api[path] = await get(url + path));
const [matches, tournaments, bots] = await Promise.all(
  ['matches', 'tournaments', 'bots'].map(async (list) => (await ask(`/api/${list}?limit=100`)).items),
);
for (const { name } of bots) await ask(`/api/bots/record?name=${encodeURIComponent(name)}`);
for (const path of ['played-games', 'matches?ending=forfeit', 'matches?tournament=swiss']) await ask(`/api/${path}`);
await stop(child, 'SIGKILL');

const others = matches.filter(({ id, status }) => status !== 'running' && ![...ofEachGame.values()].includes(id));
const answers: Answers = {
  gamelogs: others.map(({ id }) => JSON.parse(build.run(['export', id]))),
  tournaments: tournaments.map(({ id }) => JSON.parse(build.run(['export', id]))),
  standings: Object.fromEntries(tournaments.map(({ id }) => [id, build.run(['export', id, '--format', 'standings'])])),
  api,
  unfinished,
};
files.set('answers.json', JSON.stringify(answers));
for (const [name, content] of await holdContest(main, folder)) files.set(name, content);

for (const [name, content] of files) {
  const leak = [`${hostname()} `, basename(folder), process.cwd(), resolve(main, '../../..')].find((text) =>
    content.includes(text),
  );
  if (leak) throw new Error(`${name} would give away "${leak}"`);
}
mkdirSync(join(setsFolder, set), { recursive: true });
for (const [name, content] of files)
  writeFileSync(join(setsFolder, set, `${name}.gz`), gzipSync(content, { level: 9 }));
console.log(`Add this to the pins in test/releases/releases.test.ts:\n  '${set}': '${hashOf(set)}',`);
