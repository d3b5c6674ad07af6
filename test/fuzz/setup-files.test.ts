import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { stringify } from 'yaml';
import { planFromFile } from '../../arena/cli/tournament-plan.ts';
import { readContestPlan } from '../../arena/contest/plan.ts';
import { readTournamentFile } from '../../arena/records/tournament-file.ts';
import { resolveEntrant } from '../../arena/runner/entrants.ts';
import { misfit } from '../../protocol/validator.ts';
import { Clock, Name } from '../../protocol/values.ts';
import { scratch } from '../support/scratch.ts';
import { damagedJson, edited, jsonEdits, mutatedBytes } from './mutations.ts';
import { fuzz, outcomeOf, timeout } from './runs.ts';

vi.setConfig({ testTimeout: timeout });

// These are only read: nothing that they name is built or started.

test('a damaged bot.json', () => {
  const folder = scratch({ 'mine/bot.py': '' });
  const samples = [
    { command: ['bot.py', '--fast'] },
    { command: ['./bot'], build: ['make', 'bot'], outputs: 'bot', debug: ['gdb', './bot'], author: 'ada' },
    { command: ['java', 'Bot'], build: [['javac', 'Bot.java'], ['true']], outputs: ['classes', 'Bot.class'] },
  ];
  return fuzz(damagedJson(...samples), 600, { accepted: 0.15, refused: 0.3 }, (bytes) => {
    writeFileSync(join(folder, 'mine/bot.json'), bytes);
    return outcomeOf(() => {
      const { command, manifest } = resolveEntrant('mine', 'volcanoes', folder);
      // Node throws at such a command before it can report it as a bot's failure.
      for (const words of [command, ...manifest.build]) {
        expect([words[0] === '', words.some((word) => word.includes('\0'))]).toEqual([false, false]);
      }
    });
  });
});

const cup = {
  game: 'snow-fight',
  id: 'cup',
  format: 'elimination',
  lives: 2,
  seats: 2,
  games: 2,
  seed: 7,
  clock: '20+0.2',
  turnLimit: 1.5,
  settings: { preset: 'playtest1', roundLimit: 50 },
  standings: 'standings.csv',
  bots: [{ name: 'Ada', bot: 'ada.py' }, 'random', 'house=starter'],
};

const yamlWords = [
  ...['\n', ' ', '\t', ': ', '- ', '? ', '#', '"', "'", '[', ']', '{', '}', ',', '|\n', '---\n', '%YAML 1.1\n---\n'],
  ...['&a ', '*a ', '<<: ', '!!binary ', '!!set ', '!!omap ', '!!timestamp ', '!x ', '.inf', '.nan', '~', '0x'],
];

/** What YAML has and JSON lacks. */
const yamlValues = [
  ...['&a [*a]', '&a {a: *a}', '&a {<<: *a}', '*b', '{<<: 1}', '{[1]: 2}', '{toString: 1}', '[{toString: 1}]'],
  ...['!!binary aGk=', '!!set {a}', '!!omap [a: 1]', '!!timestamp 2020-01-01', '.inf', '.nan', '|\n      a\n      b'],
];

function damagedYaml(sample) {
  // A game or a bot is a path, and one that left the test's folder would have a stranger's files read.
  const staysInside = (text) => !/\.\.|[\s"'=[,:]\/|\\(x2f|u002f|\/)/i.test(String(text));
  const foreign = fc.tuple(jsonEdits, fc.constantFrom(...yamlValues)).map(([[first], value]) => {
    return stringify(edited(sample, [{ ...first, kind: 'replace', value: 'HERE' }])).replace('HERE', value);
  });
  const edits = jsonEdits.map((edits) => stringify(edited(sample, edits)));
  return fc
    .oneof(damagedJson(sample), edits, mutatedBytes([stringify(sample)], yamlWords), foreign)
    .filter(staysInside);
}

test('a damaged tournament file, in YAML or JSON', () => {
  const folder = scratch({ 'cups/ada.py': '' });
  const file = join(folder, 'cups/cup.yaml');
  return fuzz(damagedYaml(cup), 300, { accepted: 0.05, refused: 0.3 }, (content) => {
    writeFileSync(file, content);
    return outcomeOf(async () => {
      const { clock, entrants } = await planFromFile(file, readTournamentFile(file), {});
      expect(misfit(Clock, clock, 'clock')).toBeUndefined();
      for (const { name } of entrants) {
        expect([misfit(Name, name, 'name'), name.isWellFormed()]).toEqual([undefined, true]);
      }
    });
  });
});

test('a damaged contest file, in YAML or JSON', () => {
  const file = join(scratch(), 'cup.yaml');
  const { game, seats, clock, turnLimit, settings } = cup;
  const contest = {
    ...{ title: 'Spring Cup', game, seats, clock, turnLimit, settings },
    deadline: '2099-03-14 12:00 -05:00',
    invite: 'lava-lamp-42',
    ladder: { placement: 10, rest: 60, houseBots: ['starter'] },
    limits: { uploadMiB: 8, memoryMiB: 512 },
  };
  return fuzz(damagedYaml(contest), 300, { accepted: 0.05, refused: 0.3 }, (content) => {
    writeFileSync(file, content);
    return outcomeOf(async () => {
      const { terms, title, deadline, pace, limits } = await readContestPlan(file);
      expect(misfit(Clock, terms.clock, 'clock')).toBeUndefined();
      const numbers = [deadline ?? 0, ...Object.values(pace), ...Object.values(limits)];
      expect([title.isWellFormed(), numbers.every(Number.isSafeInteger)]).toEqual([true, true]);
    });
  });
});
