import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { projectErrors } from './support/bots.ts';
import { follow, installed } from './support/manual.ts';
import { needs } from './support/programs.ts';

const timeout = 600_000;

/** Checks the types of whichever of these folders there are so far. */
const compiling =
  (folder: string, ...projects: string[]) =>
  async () => {
    for (const name of projects.filter((project) => existsSync(join(folder, project)))) {
      expect(await projectErrors(join(folder, name))).toBe('');
    }
  };

test('the tutorial for bots works from top to bottom', { timeout }, async () => {
  const folder = installed();
  const printed = await follow('docs/first-bot.md', folder, compiling(folder, 'mybot', 'searcher'));
  expect(printed).toMatch(/pass 1\n.*fail 0/);
  expect(printed).toMatch(/searcher is better than mybot/);
});

test('the tutorial for games works from top to bottom', { timeout }, async (context) => {
  needs('python3', context);
  const folder = installed();
  const printed = await follow('docs/first-game.md', folder, compiling(folder, 'harvest'));
  expect(printed).toMatch(/pass [1-9]\d+\n.*fail 0/);
  expect(printed).not.toMatch(/forfeit(ed|s:)|aborted/i);
  await compiling(folder, 'reaper')();
});

test("the README's commands work, with its own bot", { timeout }, async () => {
  expect(await follow('README.md', installed())).not.toMatch(/forfeited|aborted|crash/i);
});
