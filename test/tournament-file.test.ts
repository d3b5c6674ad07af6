import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { planFromFile } from '../arena/cli/tournament-plan.ts';
import { readTournamentFile } from '../arena/records/tournament-file.ts';
import { Refusal } from '../protocol/refusal.ts';
import { codeBlocks, seededBot } from './support/bots.ts';
import { cli, cliJson, root } from './support/cli.ts';
import { scratch } from './support/scratch.ts';
import { storyOf } from './support/story.ts';

function planOf(content, flags = {}) {
  const path = join(scratch({ 'cup.yaml': content }), 'cup.yaml');
  return planFromFile(path, readTournamentFile(path), flags);
}

/** Without the folder of the file. */
async function refusalOf(content) {
  try {
    await planOf(content);
  } catch (error) {
    if (error instanceof Refusal) return error.message.replace(/\S*cup\.yaml/g, 'cup.yaml');
    throw error;
  }
  return 'it was accepted';
}

const start = 'game: snow-fight\nbots: [random, starter]\n';
const [example] = codeBlocks(readFileSync(join(root, 'docs/tournaments.md'), 'utf8'), 'yaml');

test('a file plays what the same flags do, from any folder, and a flag overrides it', async () => {
  const bots = ['teams/a.mjs', { name: 'b=2', bot: 'teams/a.mjs' }, 'c=random'];
  const terms = { format: 'swiss', seats: 3, rounds: 2, seed: 7, clock: 60, turnLimit: 20.5, jobs: 1 };
  const file = { game: 'snow-fight', bots, ...terms, settings: { roundLimit: 2 }, standings: 'out/s.csv' };
  const folder = scratch({ 'contest/cup.json': JSON.stringify(file, null, '\t'), 'contest/teams/a.mjs': seededBot() });
  const filed = await cliJson(folder, 'tournament', '--config', 'contest/cup.json', '--rounds', '3');
  expect(filed).toMatchObject({ format: 'swiss', rounds: 3, seed: '7', clock: { bankMs: 60_000, turnMs: 20_500 } });
  expect(existsSync(join(folder, 'contest/out/s.csv'))).toBe(true);

  const flags = '--format swiss --seats 3 --rounds 3 --seed 7 --set roundLimit=2'.split(' ');
  const typed = await cliJson(
    folder,
    'tournament',
    'snow-fight',
    'contest/teams/a.mjs',
    'B=contest/teams/a.mjs',
    'c=random',
    ...flags,
  );
  expect(JSON.stringify(storyOf(filed)).replaceAll('b=2', 'B')).toBe(JSON.stringify(storyOf(typed)));
});

test('the published schema is current, and the example in the docs fits it and can be played', async () => {
  const published = JSON.parse(readFileSync(join(root, 'docs/tournament.schema.json'), 'utf8'));
  expect(published, 'run: npm run schema').toEqual(JSON.parse((await cli(scratch(), 'tournament', '--schema')).stdout));
  const fits = new Ajv().compile(published);
  expect([fits(parse(example)), fits({ ...parse(example), live: 2 })]).toEqual([true, false]);

  const folder = scratch({
    'cup.yaml': example,
    'teams/ada/bot.ts': '',
    'teams/grace/bot.json': '{"command": ["x"]}',
    'teams/alan.py': '',
  });
  const path = join(folder, 'cup.yaml');
  expect((await planFromFile(path, readTournamentFile(path), {})).entrants).toHaveLength(parse(example).bots.length);
});

test.each([
  ['with Windows line ends and a mark', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['with old Mac line ends', (text) => text.replaceAll('\n', '\r')],
  ['in UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['in Windows-1252', (text) => Buffer.from(text, 'latin1')],
])('a file saved %s reads the same', async (_, save) => {
  const text = 'game: volcanoes # the globe\nbots:\n  - {name: Zoë, bot: random}\n  - starter\nclock: off\n';
  expect(await planOf(save(text))).toMatchObject({
    entrants: [{ name: 'Zoë' }, { name: 'starter' }],
    clock: { bankMs: null },
  });
});

test('what looks like a number stays as it was written, and an empty key is left out', async () => {
  const plan = await planOf(
    'game: volcanoes\nid: 1.10\nseed: 007\nrounds:\nbots:\n  - {name: 1e3, bot: random}\n  - {name: true, bot: random}\n',
  );
  expect(plan).toMatchObject({
    id: '1.10',
    seed: '007',
    structure: { rounds: 1 },
    entrants: [{ name: '1e3' }, { name: 'true' }],
  });
});

test.each([
  [`${start}formt: swiss`, 'cup.yaml:3:1: unknown key "formt"; did you mean "format"?'],
  [
    `${start}format: knockout`,
    'cup.yaml:3:1: format must be one of round-robin, swiss, elimination, gauntlet, not "knockout"',
  ],
  [`${start}format: {toString: 1}`, 'cup.yaml:3:1: format must be string'],
  [`${start}games: two`, 'cup.yaml:3:1: games must be integer, not "two"'],
  [`${start}lives: 2`, 'cup.yaml:3:1: lives does not apply: the format is round-robin, not elimination'],
  [`${start}seats: 5`, 'cup.yaml:3:1: seats is 5, but Snow Fight has 2 to 4 seats'],
  [`${start}seats: 3`, 'cup.yaml:2:1: a tournament of 3 seats takes 3 to 256 bots, not 2'],
  [`${start}clock: 1 min`, 'cup.yaml:3:1: "1 min" is not a clock'],
  [`${start}id: my cup`, 'cup.yaml:3:1: id "my cup" must be up to 64 letters'],
  [`${start}settings:\n  roundLimt: 3`, 'cup.yaml:4:3: unknown setting "roundLimt"; did you mean "roundLimit"?'],
  [`${start}settings:\n  roundLimit: 0`, 'cup.yaml:4:3: roundLimit must be >= 1, not 0'],
  [`${start}game: winter`, 'cup.yaml:3:1: this key is given twice'],
  ['game: snowfight\nbots: [a, b]', 'cup.yaml:1:1: unknown game "snowfight"; did you mean "snow-fight"?'],
  ['game: winter\nbots:\n\t- random', 'cup.yaml:3:1: indent with spaces, not tabs'],
  ['game: winter\nbots:\n  - random\n  - {name: a}', 'cup.yaml:4:5: bot is missing'],
  [
    'game: winter\nbots:\n  - random\n  - ada: a.ts',
    'cup.yaml:4:5: a bot is a path, a house bot, or {name: …, bot: …}',
  ],
  ['game: winter\nbots:\n  - a=random\n  - a=starter', 'cup.yaml:4:5: two bots are named "a"'],
  ['{"game": "winter",\n "bots": ["random" "starter"]}', 'cup.yaml:2:20: Missing ,'],
  [
    '{"game": "winter",\n "bots": ["teams\\ada\\x.ts"]}',
    'cup.yaml:2:21: between double quotes a backslash is written twice',
  ],
  [`// our cup\n${start}`, 'cup.yaml:1:1: this line is not "key: value"'],
  ['game: winter', 'cup.yaml: bots is missing'],
  ['', 'cup.yaml: it must hold keys and values'],
])('%j is refused with its place', async (content, message) => {
  expect(await refusalOf(content)).toContain(message);
});

test('one run names every mistake of a kind', async () => {
  expect((await refusalOf('game: winter\nbots:\n  - ada.ts\n  - random\n  - stater\nclock: x')).split('\n')).toEqual([
    '3 mistakes:',
    '  cup.yaml:3:5: there is no bot at ada.ts',
    expect.stringContaining('cup.yaml:5:5: unknown bot "stater"; did you mean "starter"?'),
    expect.stringContaining('cup.yaml:6:1: "x" is not a clock'),
  ]);
});

test('a file that is too large, too deep or blown up by aliases is refused', async () => {
  expect(await refusalOf(`${start}# ${'x'.repeat(2 ** 20)}`)).toContain('it is larger than 1 MiB');
  for (const depth of [70, 100_000]) {
    expect(await refusalOf(`${start}settings: ${'['.repeat(depth)}${']'.repeat(depth)}`)).toContain(
      'nested more than 64 levels deep',
    );
  }
  expect(await refusalOf(`game: winter\nbots: [${Array(257).fill('random')}]`)).toContain('up to 256 bots, not 257');
  const laughs = Array.from(
    { length: 12 },
    (_, level) => `  k${level + 1}: &k${level + 1} [${Array(9).fill(`*k${level}`).join(', ')}]`,
  );
  expect(await refusalOf(`${start}settings:\n  k0: &k0 ha\n${laughs.join('\n')}`)).toMatch(
    /^cup\.yaml: Excessive alias count/,
  );
  expect(await refusalOf(`${start}settings: &all {roundLimit: *all}`)).toContain('roundLimit must be integer');
});
