import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { limits } from '../../protocol/limits.ts';
import { cliPath, start } from '../support/cli.ts';
import { caller, eventually, hostContest, invite, rawBot, teamAt, zipOf } from '../support/contest.ts';
import { scratch } from '../support/scratch.ts';

const built = (script: string, files = rawBot()) => ({
  ...files,
  'bot.json': JSON.stringify({ ...JSON.parse(files['bot.json']), build: [process.execPath, '-e', script] }),
});

/** A bot whose build marks that it has begun, and then waits for the test to let it go on. */
function heldInBuild() {
  const [begun, gate] = ['begun', 'gate'].map((name) => join(scratch(), name));
  const script = `const fs = require('node:fs'); fs.writeFileSync(${JSON.stringify(begun)}, '');
    setInterval(() => fs.existsSync(${JSON.stringify(gate)}) && process.exit(), 20);`;
  return {
    files: built(script),
    begun: () => eventually(async () => existsSync(begun)),
    release: () => writeFileSync(gate, ''),
  };
}

test('each upload is a version, and one that is broken never replaces one that works', async () => {
  const { signUp, ladder, stranger } = await hostContest({ limits: { buildSeconds: 100 } });
  const team = await signUp('A');
  const good = built('console.log("warning: unused variable")');
  const first = await team.submit(good);
  expect(first).toMatchObject({ version: 1, status: 'passed', active: true, buildLog: 'warning: unused variable\n' });
  const { players } = await stranger.get(`/api/matches/${first.trial}`);
  expect(players).toMatchObject([{ name: 'A', hash: first.hash }, { name: 'random' }]);

  const broken = [
    [built('console.error("bot.cpp:3: no such thing"); process.exit(1)'), /^A did not build: .* code 1/],
    [rawBot('throw new Error("out of ideas");'), /^A exited with code 1/],
    [rawBot('return { tile: "nowhere" };'), /^A sent 100 illegal actions/],
  ] as const;
  const verdicts = [];
  for (const [files, problem] of broken) {
    verdicts.push(await team.submit(files));
    expect(verdicts.at(-1)).toMatchObject({ status: 'failed', active: false, problem: expect.stringMatching(problem) });
    expect(await ladder()).toMatchObject([{ name: 'A', version: 1 }]);
  }
  expect(verdicts[0]).toMatchObject({ buildLog: 'bot.cpp:3: no such thing\n', trial: null });
  expect(verdicts[1].output).toContain('out of ideas');
  expect((await team.ask('POST', `${team.path}/submissions/2/activate`)).status).toBe(409);

  expect(await team.submit()).toMatchObject({ version: 5, active: true });
  await team.call('POST', `${team.path}/submissions/1/activate`);
  expect(await ladder()).toMatchObject([{ version: 1 }]);
  const { items, next } = await team.get(`${team.path}/submissions?limit=4`);
  const older = (await team.get(`${team.path}/submissions?after=${next}`)).items;
  expect([...items, ...older].map(({ version, active }) => [version, active])).toEqual(
    [5, 4, 3, 2, 1].map((v) => [v, v === 1]),
  );
  const code = unzipSync((await team.ask('GET', `${team.path}/submissions/1/code`)).bytes);
  expect(Buffer.from(code['bot.cjs']).toString()).toBe(good['bot.cjs']);
});

test("a slow trial of an older version displaces neither a newer one nor the team's choice", async () => {
  const team = await (await hostContest()).enter('A');
  const slow = heldInBuild();
  await team.upload(slow.files);
  expect(await team.submit()).toMatchObject({ version: 3, active: true });
  await team.call('POST', `${team.path}/submissions/1/activate`);
  slow.release();
  expect(await team.verdict(2)).toMatchObject({ status: 'passed', active: false });
});

test('a team that is disqualified during a trial gets the verdict that it would have had', async () => {
  const contest = await hostContest();
  const team = await contest.enter('A');
  const [good, broken] = [heldInBuild(), heldInBuild()];
  await team.upload(good.files);
  await team.upload({ ...broken.files, 'bot.cjs': 'const depth = ;' });
  await contest.organiser.call('PATCH', team.path, { disqualified: 'by mistake' });
  for (const { release } of [good, broken]) release();
  expect([await team.verdict(2), await team.verdict(3)]).toMatchObject([{ active: true }, { status: 'failed' }]);
  expect(await contest.ladder()).toEqual([]);
});

test('no final starts between the arrival of an upload and its verdict', async () => {
  const contest = await hostContest();
  const [team] = await Promise.all(['A', 'B'].map((name) => contest.enter(name)));
  const slow = heldInBuild();
  // It takes the server a good while to unpack this, and to pack it again.
  const upload = await almostSend(contest.url, team, { ...slow.files, weights: randomBytes(2 ** 23).toString('hex') });
  const taken = upload.finish();
  const frozen = sleep(200).then(() => contest.organiser.ask('POST', '/api/contest/finals', {}));
  // On a slow machine the final may come first, and then the upload is refused.
  expect([await taken, (await frozen).status].sort()).toEqual([expect.toBeOneOf([201, 202]), 409]);
});

test('an upload past a limit is refused, names the limit, and is no version', async () => {
  const contest = await hostContest({ limits: { uploadMiB: 1, unpackedMiB: 2, files: 5, uploadsPerHour: 2 } });
  const team = await contest.signUp('A');
  const send = async (bytes, as = team) => {
    const { status, body } = await as.ask('POST', `${team.path}/submissions`, bytes);
    return `${status} ${body.message}`;
  };
  const many = Object.fromEntries([1, 2, 3, 4].map((number) => [`${number}.txt`, '']));
  expect(await send(new Uint8Array(2 ** 20 + 1))).toBe('413 it is larger than 1 MiB');
  expect(await send(zipOf({ ...rawBot(), zeros: '0'.repeat(3 * 2 ** 20) }))).toMatch(/^413 .*2 MiB/);
  expect(await send(zipOf({ ...rawBot(), ...many }))).toMatch(/^413 .*6 files, where 5 are allowed/);
  expect(await send(zipOf({ ...rawBot(), '../escape.txt': '' }))).toMatch(/^400 .*escape\.txt/);
  expect(await send(new Uint8Array())).toBe('400 the file is empty');
  expect((await team.get(team.path)).versions).toBe(0);

  const rush = await Promise.all([1, 2, 3].map(() => send(zipOf(rawBot()))));
  expect(rush.sort()).toEqual(['202 ', '202 ', '429 a team may make 2 uploads an hour; try again in 60 minutes']);
  expect(await send(zipOf(rawBot()), contest.organiser)).toBe('202 ');
});

/** Sends all of an upload but its last byte, and gives what sends that. */
async function almostSend(url, { path, token }, files = rawBot()) {
  const zip = zipOf(files);
  const headers = { authorization: `Bearer ${token}`, 'content-length': zip.length, expect: '100-continue' };
  const sending = request(`${url}${path}/submissions`, { method: 'POST', headers }).on('error', () => {});
  onTestFinished(() => void sending.destroy());
  await once(sending, 'continue');
  sending.write(zip.subarray(0, -1));
  const finish = async () => (await once(sending.end(zip.subarray(-1)), 'response'))[0].statusCode;
  return { finish, drop: () => sending.destroy() };
}

test('an upload counts when its last byte arrives, and a team sends only a few at once', async () => {
  const { signUp, url, organiser } = await hostContest();
  const team = await signUp('A');
  const open = [];
  while (open.length < limits.uploadsAtOnce) open.push(await almostSend(url, team));
  const oneMore = () => team.ask('POST', `${team.path}/submissions`, zipOf(rawBot()));
  expect((await oneMore()).body.message).toMatch(/sending 3 uploads already/);
  open[0].drop();
  await eventually(async () => (await oneMore()).status === 202);

  await organiser.call('PATCH', '/api/contest', { frozen: true });
  expect(await open[1].finish()).toBe(409);
  expect((await oneMore()).body.message).toBe('The organiser has frozen submissions.');
  await organiser.call('PATCH', '/api/contest', { frozen: false });
  expect(await open[2].finish()).toBe(202);
});

test('an upload that was taken is tried after a kill, even past the deadline', async () => {
  const first = await hostContest();
  const team = await first.enter('A');
  const slow = heldInBuild();
  await team.upload(slow.files);
  await slow.begun();
  await first.stop('SIGKILL');
  slow.release();

  const { stranger, organiser } = await first.restart({ deadline: '2020-01-01 12:00 +01:00' });
  expect(await team.verdict(2)).toMatchObject({ status: 'passed', active: true });
  const closed = 'The deadline passed at 2020-01-01 11:00 UTC.';
  expect(await stranger.get('/api/contest')).toMatchObject({ closed, signUp: false });
  expect((await team.ask('POST', `${team.path}/submissions`, zipOf(rawBot()))).body.message).toBe(closed);
  expect((await team.ask('POST', `${team.path}/submissions/1/activate`)).body.message).toBe(closed);
  expect((await stranger.ask('POST', '/api/contest/teams', { name: 'B', invite })).status).toBe(403);
  expect(await organiser.call('POST', `${team.path}/submissions`, zipOf(rawBot()))).toMatchObject({ version: 3 });
});

test('with no sandbox a contest refuses uploads and says why, and runs none that it has', async () => {
  const first = await hostContest();
  const { id, token } = await first.signUp('A');
  const slow = heldInBuild();
  await teamAt(first.url, { id, name: 'A' }, token).upload(slow.files);
  await first.stop();
  slow.release();

  const args = [cliPath, 'serve', '--contest', 'contest.json', '--port', '0'];
  const server = start(process.execPath, args, first.folder, { ...process.env, PATH: scratch() });
  const [url] = await server.printed(/http:\/\/[\d.:]+/);
  await server.printed(/warning: This server takes no uploads/);
  const [team, organiser] = [teamAt(url, { id, name: 'A' }, token), caller(url, first.token)];
  for (const who of [team, organiser]) {
    const { status, body } = await who.ask('POST', `${team.path}/submissions`, zipOf(rawBot()));
    expect([status, body.message]).toEqual([
      409,
      expect.stringMatching(/no sandbox.*(bwrap|bubblewrap).*--no-sandbox/),
    ]);
  }
  const queue = await organiser.get('/api/contest/queue');
  expect(queue).toMatchObject({
    playing: 0,
    waiting: 1,
    workers: [{ refuses: expect.stringMatching(/bwrap|bubblewrap/) }],
  });
});
