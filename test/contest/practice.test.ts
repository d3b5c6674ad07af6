import { expect, test } from 'vitest';
import { dial } from '../support/arena.ts';
import { project } from '../support/bots.ts';
import { start, tsxLoader } from '../support/cli.ts';
import { hostContest } from '../support/contest.ts';

test("over the network a bot plays only under its team's name, and the contest's terms", async () => {
  const contest = await hostContest({ settings: { eruptionsSeedEmptyTiles: false } });
  const [a, b] = [await contest.signUp('Team A'), await contest.signUp('Team B')];
  const bot = await dial(contest.url);
  const refusal = async (fields) => {
    bot.join({ opponents: ['random'], token: a.token, ...fields });
    const { code, message } = await bot.next();
    return `${code}: ${message}`;
  };
  expect(await refusal({ token: undefined })).toMatch(/^unauthorized: .*give your team's token/);
  expect(await refusal({ token: 'team_0' })).toMatch(/^unauthorized: .*no such token/);
  for (const token of [a.token, contest.token]) {
    expect(await refusal({ token, name: 'team  b' })).toMatch(/^forbidden: .*another team's name/);
  }
  expect(await refusal({ game: 'winter' })).toMatch(/^unknown-game: this contest plays volcanoes/);
  expect(await refusal({ settings: { eruptionsSeedEmptyTiles: true } })).toMatch(
    /^bad-settings: .*settings are locked/,
  );
  expect(await refusal({ clock: { bankMs: null } })).toMatch(/^bad-settings: .*locked at 60\+1/);
  expect(await refusal({ opponents: ['mcts:ms=5'] })).toMatch(/^unknown-opponent/);

  const rival = await dial(contest.url);
  bot.join({ token: a.token, name: 'bot', room: 'friendly', settings: { eruptionsSeedEmptyTiles: false } });
  await bot.next('waiting');
  rival.join({ token: b.token, name: 'Team B', room: 'friendly' });
  const { match, ...begun } = await bot.next('start');
  expect(begun).toMatchObject({
    players: [{ name: 'Team A' }, { name: 'Team B' }],
    settings: { eruptionsSeedEmptyTiles: false },
    clock: { bankMs: 60_000 },
  });
  await bot.next('turn');
  bot.send({ type: 'resign', crash: 'at think (my-secret.ts:3)' });
  await bot.next('end');
  const seen = async (who) => JSON.stringify(await who.get(`/api/matches/${match}/gamelog`)).includes('my-secret');
  expect(await Promise.all([a, contest.organiser, b, contest.stranger].map(seen))).toEqual([true, true, false, false]);
  expect(await contest.ladder()).toEqual([]);

  await contest.organiser.call('PATCH', a.path, { disqualified: 'left early' });
  expect(await refusal({})).toBe('forbidden: the team is disqualified: left early');
});

test("a bot of the SDK takes its team's token as a flag", async () => {
  const contest = await hostContest();
  const { token } = await contest.signUp('A');
  const source = `import { volcanoes } from 'matchyard/games/volcanoes';
import { play } from 'matchyard/sdk';
play(volcanoes, ({ legal }) => legal[0]);`;
  const args = ['--import', tsxLoader, 'bot.ts', contest.url, '--opponent', 'random', '--token', token];
  const { code, stderr } = await start(process.execPath, args, project({ 'bot.ts': source })).finished;
  expect([code, stderr]).toEqual([0, expect.stringContaining('A vs random')]);
});
