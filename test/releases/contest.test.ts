import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { startCli } from '../support/cli.ts';
import { caller, eventually } from '../support/contest.ts';
import { scratch } from '../support/scratch.ts';
import { type ContestAnswers, contestFiles, filesOf, setsFolder, unpacked } from './sets.ts';

const sets = readdirSync(setsFolder).filter((set) => filesOf(set).includes(`${contestFiles.database}.gz`));

test.each(sets)('the contest of release %s is served as it was, and its tokens and bots work', async (set) => {
  const { file, database, answers } = contestFiles;
  const { api, tokens }: ContestAnswers = JSON.parse(String(unpacked(set, answers)));
  const folder = scratch({ [file]: unpacked(set, file), [database]: unpacked(set, database) });
  // A later release may have a later version of the game.
  const flags = ['--db', database, '--port', '0', '--no-sandbox', '--allow-changed'];
  const server = startCli(folder, 'serve', '--contest', file, ...flags);
  onTestFinished(async () => void (await Promise.all([server.finished, server.child.kill('SIGTERM')])));
  const [url] = await server.printed(/http:\/\/[\d.:]+/);
  const [organiser, team, revoked] = [tokens.organiser, tokens.team, tokens.revoked].map((one) => caller(url, one));

  for (const [path, answer] of Object.entries(api)) {
    const { now: _now, sandboxed: _sandboxed, closed: _closed, ...stored } = answer;
    expect(await organiser.get(path), path).toMatchObject(stored);
  }
  expect((await revoked.ask('GET', '/api/contest')).status).toBe(401);
  expect((await team.ask('GET', '/api/tournaments/hidden')).status).toBe(404);

  await organiser.call('PATCH', '/api/contest/finals/hidden', { hidden: false });
  const own = (await team.get('/api/contest')).you.team.id;
  const rival = (await team.get('/api/contest/ladder')).items.find(({ name }) => name === '火山').id;
  await team.call('POST', `/api/contest/teams/${own}/challenges`, { opponents: [rival] });
  const matches = await eventually(async () => {
    const [{ status, matches }] = (await team.get(`/api/contest/teams/${own}/challenges`)).items;
    return status === 'finished' ? matches : undefined;
  });
  expect(matches.map(({ players, ranks }) => players[ranks.indexOf(1)])).toEqual(['Zoë', 'Zoë']);
});
