import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { program } from '../arena/cli/program.ts';
import { readContestPlan } from '../arena/contest/plan.ts';
import { bundledGames } from '../games/catalog.ts';
import { ContestFile, LadderSection, usualContestLimits } from '../protocol/contest-file.ts';
import { Frame, Gamelog, Report } from '../protocol/gamelog.ts';
import { limits } from '../protocol/limits.ts';
import { ArenaMessage, BotMessage, ErrorCode } from '../protocol/messages.ts';
import { Comparison, Meeting, Standing, Tournament } from '../protocol/tournament.ts';
import { TournamentFile } from '../protocol/tournament-file.ts';
import { codeBlocks, project, typeErrors } from './support/bots.ts';
import { cliJson, root } from './support/cli.ts';
import { scratch } from './support/scratch.ts';

const page = (path) => readFileSync(join(root, path), 'utf8');
const pages = [
  'README.md',
  ...bundledGames.map(({ id }) => `games/${id}/README.md`),
  ...readdirSync(join(root, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const sectionOf = (text, heading) => text.split(/^#+ /m).find((section) => section.startsWith(heading)) ?? '';

describe.each(bundledGames)('$id', ({ id, schemas }) => {
  test('each bot in the docs compiles, and plays without a forfeit', async () => {
    const bots = pages
      .flatMap((path) => codeBlocks(page(path), 'ts'))
      .filter((source) => /^play\(/m.test(source) && source.includes(`'matchyard/games/${id}'`));
    const files = Object.fromEntries(bots.map((source, index) => [`bot${index}.ts`, source]));
    expect(bots.length).toBeGreaterThan(0);
    const folder = project(files);
    expect(await typeErrors(folder, Object.keys(files))).toBe('');
    for (const file of Object.keys(files)) {
      const { forfeits, status } = await cliJson(folder, 'match', id, file, 'starter', '--seed', 'docs');
      expect([status, forfeits]).toEqual(['finished', []]);
    }
  });

  test('the starter is a bot of your own once it is copied as the SDK page says', async () => {
    const rules = id.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    const copy = page(`sdk/bots/${id}.ts`)
      .replace(`'../../games/${id}/index.ts'`, `'matchyard/games/${id}'`)
      .replace("'../index.ts'", "'matchyard/sdk'");
    const imports = `import { play } from 'matchyard/sdk';\nimport { ${rules} as rules } from 'matchyard/games/${id}';`;
    const folder = project({ 'mine.ts': `${imports}\n${copy}\nplay(rules, starter);` });
    expect(await typeErrors(folder, ['mine.ts'])).toBe('');
    const [mine, house] = [await play('mine.ts'), await play('starter')];
    expect([mine.turns, mine.result]).toEqual([house.turns, house.result]);

    function play(bot) {
      return cliJson(folder, 'match', id, bot, 'starter', '--seed', 'copy');
    }
  });

  test('the rule book names every setting, view field, action, event and export', async () => {
    const tags = (schema) => (schema.anyOf ?? []).map(({ properties }) => properties.type.const);
    const names = [
      ...[schemas.settings, schemas.view].flatMap(({ properties }) => Object.keys(properties)),
      ...[schemas.action, schemas.event].flatMap(tags),
      ...Object.keys(await import(`../games/${id}/index.ts`)),
    ];
    const code = page(`games/${id}/README.md`)
      .match(/`[^`\n]+`/g)
      .join(' ');
    expect(names.filter((name) => !new RegExp(`\\b${name}\\b`).test(code))).toEqual([]);
  });
});

test('the protocol page has every field of every message, and every error of the socket', () => {
  const text = page('docs/protocol.md');
  for (const { properties } of [...BotMessage.anyOf, ...ArenaMessage.anyOf]) {
    const section = sectionOf(text, `\`${properties.type.const}\``);
    for (const field of Object.keys(properties).slice(1)) expect(section).toContain(`\`${field}\``);
  }
  expect(ErrorCode.enum.filter((code) => !text.includes(`\`${code}\``))).toEqual([
    'not-found',
    'conflict',
    'too-large',
  ]);
});

test('the gamelog page has every field', () => {
  const fields = [Gamelog, Frame, Report].flatMap(({ properties }) => Object.keys(properties));
  expect(fields.filter((field) => !page('docs/gamelogs.md').includes(`\`${field}\``))).toEqual([]);
});

test('the tournaments page has every field of a tournament, and every key of its file', () => {
  const fields = [Tournament, Standing, Meeting, Comparison, TournamentFile].flatMap(({ properties }) =>
    Object.keys(properties),
  );
  expect(fields.filter((field) => !page('docs/tournaments.md').includes(`\`${field}\``))).toEqual([]);
});

test('the contest page has every key of its file with its default, and its example is a contest', async () => {
  const text = page('docs/contest.md');
  const keys = [ContestFile, LadderSection].flatMap(({ properties }) => Object.keys(properties));
  expect(keys.filter((key) => !text.includes(`\`${key}\``))).toEqual([]);
  for (const [key, value] of Object.entries(usualContestLimits)) {
    expect(text).toContain(`| \`${key}\` | ${value.toLocaleString('en')} |`);
  }
  const folder = scratch({ 'cup.yaml': codeBlocks(text, 'yaml')[0] });
  expect(await readContestPlan(join(folder, 'cup.yaml'))).toMatchObject({
    title: 'Spring Cup',
    houseBots: ['starter'],
  });
});

test('the commands page has every command and flag', () => {
  const wordsOf = (command, path) => [
    path,
    ...command.options.map(({ long }) => long),
    ...command.commands.flatMap((child) => wordsOf(child, `${path} ${child.name()}`)),
  ];
  const words = program().commands.flatMap((command) => wordsOf(command, `matchyard ${command.name()}`));
  expect(words.filter((word) => !page('docs/commands.md').includes(word))).toEqual([]);
});

test('the limits page is one table, which has every limit once, with its value', () => {
  const units = { '': 1, KiB: 2 ** 10, MiB: 2 ** 20, GiB: 2 ** 30, s: 1000, min: 60_000, h: 3_600_000 };
  const tables = page('docs/limits.md').match(/(^\|.*\n)+/gm);
  expect(tables).toHaveLength(1);
  const rows = tables[0].trim().split('\n').slice(2);
  const listed = rows
    .filter((row) => !/^\| \*\*[^|]+\*\* \| \| \|$/.test(row))
    .map((row) => {
      const [, name = row, number = '', unit] = /^\| `(\w+)` \| ([\d,]+) ?(\w*) \| \S/.exec(row) ?? [];
      return [name, number.replaceAll(',', '') * units[unit]];
    });
  expect(listed.sort()).toEqual(Object.entries(limits).sort());
});

test.each(pages)('the links of %s lead somewhere', (path) => {
  const targets = [...page(path).matchAll(/\]\((?!http|#)([^)#]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(root, dirname(path), target)))).toEqual([]);
});
