import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, onTestFinished, test } from 'vitest';
import { patiently } from '../arena/cli/submit-progress.ts';
import { addressOf, Outage } from '../arena/cli/submit-server.ts';
import { members, tar } from './support/archives.ts';
import { cliPath, serveCli, start } from './support/cli.ts';
import { hostContest, rawBot, zipOf } from './support/contest.ts';
import { freePort } from './support/ports.ts';
import { scratch } from './support/scratch.ts';

function startSubmit(folder, server, token, ...args) {
  const env = { ...process.env, MATCHYARD_SERVER: server, MATCHYARD_TOKEN: token };
  return start(process.execPath, [cliPath, 'submit', ...args], folder, env);
}

async function submit(folder, server, token, ...args) {
  const finished = await startSubmit(folder, server, token, ...args).finished;
  if (token) expect(finished.stdout + finished.stderr).not.toContain(token);
  return finished;
}

async function expectError(running, words, code = 2) {
  const { stdout, stderr, ...rest } = await running;
  expect([rest.code, stdout, stderr.trim().split('\n').at(-1)]).toEqual([code, '', expect.stringMatching(words)]);
}

/** A bot whose build runs this JavaScript. */
const building = (script) => ({
  ...rawBot(),
  'bot.json': JSON.stringify({ build: [process.execPath, 'build.cjs'], command: [process.execPath, 'bot.cjs'] }),
  'build.cjs': script,
});

describe('with a contest', () => {
  test('a bot that passes plays, and those that fail leave it playing', async () => {
    const { url, signUp } = await hostContest();
    const team = await signUp('Zoë & Co');
    const secrets = { '.env': 'x', 'book.db': 'x', 'send.sh': `matchyard submit . --token ${team.token}` };
    const good = scratch({ ...building('console.log("compiled")'), ...secrets });
    const first = await submit(
      good,
      undefined,
      undefined,
      '.',
      '--server',
      `${url}/contest/team`,
      '--token',
      team.token,
      '--message',
      'a&b=é',
    );
    const stored = await team.get(`${team.path}/submissions/1`);
    expect(stored).toMatchObject({ status: 'passed', message: 'a&b=é' });
    expect(first).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/left out: "book.db"\n.*"send.sh" is left out/),
    });
    expect(first.stdout).toMatch(/^Build log:\n[\s\S]* {4}compiled\n/);
    expect(first.stdout).toContain(
      `Its trial: ${url}/matches/${stored.trial}\nVersion 1 passed its trial.\nVersion 1 now plays for Zoë & Co.`,
    );
    const code = await team.ask('GET', `${team.path}/submissions/1/code`);
    expect(Object.keys(unzipSync(code.bytes))).toEqual(['bot.cjs', 'bot.json', 'build.cjs']);

    const unbuilt = scratch(building('console.error("\\x1b[31mno\\x1b[0m \\x1b]0;title\\x07"); process.exit(1)'));
    const second = await submit(unbuilt, url, team.token, '.');
    expect(second.code).toBe(3);
    expect(second.stdout).toContain('    no \\u001b]0;title\\u0007\n');
    expect(second.stdout).toMatch(/Version 2 failed: .*did not build.*\nVersion 1 still plays for Zoë & Co.\n$/);

    const crashing = scratch({ 'mine.cjs': rawBot('throw new Error("oops")')['bot.cjs'] });
    const third = await submit(crashing, url, team.token, 'mine.cjs', '--json');
    expect(third.code).toBe(3);
    expect(JSON.parse(third.stdout)).toMatchObject({
      version: 3,
      status: 'failed',
      output: expect.stringContaining('oops'),
      team: { id: team.id, name: team.name },
      activeVersion: 1,
      replay: expect.stringContaining(`${url}/matches/`),
    });

    const stubborn = await submit(scratch(rawBot('console.error("again"); return {};')), url, team.token, '.');
    expect(stubborn.stdout).toMatch(/\n +\(and \d+ more times\)\n/);
  });

  test('an archive is sent as its folder would be, and the organiser names the team', async () => {
    const { url, signUp, token, organiser } = await hostContest();
    const [team, rival] = [await signUp('Alpha'), await signUp('Beta')];
    const folder = scratch({ 'a.tar': tar(members(rawBot())), 'b.zip': zipOf(rawBot()) });
    const sent = async (...args) => JSON.parse((await submit(...args, '--no-wait', '--json')).stdout);
    const first = await sent(scratch(rawBot()), url, team.token, '.');
    expect(first).toMatchObject({ version: 1, status: expect.stringMatching(/queued|building/) });
    expect(await sent(folder, url, team.token, 'a.tar')).toMatchObject({ version: 2, hash: first.hash });

    await organiser.call('PATCH', '/api/contest', { frozen: true });
    await Promise.all([
      expectError(submit(folder, url, team.token, 'b.zip'), /nothing was uploaded\. The organiser has frozen/),
      expectError(submit(folder, url, token, 'b.zip'), /organiser's token; .* --team/),
      expectError(submit(folder, url, token, 'b.zip', '--team', 'Alpah'), /did you mean "Alpha"/),
      expectError(submit(folder, url, rival.token, 'b.zip', '--team', 'Alpha'), /the token of "Beta"/),
      expectError(submit(folder, url, `${team.token}x`, 'b.zip'), /does not know this token/),
    ]);
    expect(await sent(folder, url, token, 'b.zip', '--team', 'alpha')).toMatchObject({ version: 3, hash: first.hash });
  });

  test("what the contest's limits would refuse is not sent, and its own refusal of a large upload is heard", async () => {
    const { url, signUp } = await hostContest({ limits: { uploadMiB: 8, files: 4, uploadsPerHour: 1 } });
    const team = await signUp('Alpha');
    const send = (files) => submit(scratch({ ...rawBot(), ...files }), url, team.token, '.', '--no-wait');
    await Promise.all([
      expectError(send({ weights: randomBytes(9 * 2 ** 20) }), /zips to 9 MiB, where 8 MiB are allowed: "weights"/),
      expectError(send({ a: '', b: '', c: '' }), /has 5 files, where 4 are allowed/),
      expectError(send({ 'bot.json': '{"command": "./bot"}' }), /must be a list/),
    ]);
    expect((await send({})).stdout).toBe(`Uploaded as version 1. ${url}/contest will show how it does.\n`);
    await expectError(send({ weights: randomBytes(7 * 2 ** 20) }), /1 upload an hour/);
  });

  test('it waits out a restart of the server', async () => {
    const contest = await hostContest();
    const team = await contest.signUp('Alpha');
    const gate = join(scratch(), 'open');
    const folder = scratch(
      building(`setInterval(() => require('fs').existsSync(${JSON.stringify(gate)}) && process.exit(), 50)`),
    );
    const running = startSubmit(folder, contest.url, team.token, '.');
    await running.printed(/^Building$/m);
    await contest.stop();
    await running.printed(/trying again/);
    writeFileSync(gate, '');
    await contest.restart();
    expect(await running.finished).toMatchObject({ code: 0, stdout: expect.stringContaining('Version 1 now plays') });
    expect((await team.get(team.path)).versions).toBe(1);
  });
});

describe('with something else at the address', () => {
  const token = 'a-token-that-must-not-be-shown';
  const attempt = (url) => submit(scratch(rawBot()), url, token, '.');

  async function listen(answer) {
    const tokens = [];
    const server = createServer((request, response) => {
      tokens.push(request.headers.authorization);
      request.resume().on('end', () => answer(request, response));
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    onTestFinished(() => void server.close().closeAllConnections());
    return { url: `http://127.0.0.1:${server.address().port}`, tokens };
  }

  test('it says what is there, and keeps the token to itself', async () => {
    const plain = await serveCli(scratch());
    const site = await listen((_, response) => response.end('<html>'));
    const moved = await listen((request, response) =>
      response.writeHead(308, { location: site.url + request.url }).end(),
    );
    await Promise.all([
      expectError(attempt(`127.0.0.1:${await freePort()}`), /nothing is listening there; check --server/),
      expectError(attempt(plain.url), /hosts no contest/),
      expectError(attempt(plain.url.replace('http', 'https')), /does not speak HTTPS/),
      expectError(attempt(site.url), /does not answer as Matchyard does/),
      expectError(attempt(moved.url), `redirects to ${site.url}; `),
      expectError(attempt(undefined), /--server, or in MATCHYARD_SERVER/),
      expectError(submit(scratch(), site.url, undefined, '.'), /--token, or in MATCHYARD_TOKEN/),
      expectError(submit(scratch(), site.url, 'two\nlines', '.'), /characters that no token has/),
      expectError(submit(scratch(), site.url, token, 'nothing'), /there is no bot at nothing/),
    ]);
    expect([site.tokens, moved.tokens]).toEqual([[undefined], [undefined]]);
  });

  test('a proxy that will not pass the upload on is named, and is not followed', async () => {
    const team = await (await hostContest()).signUp('Alpha');
    const elsewhere = await listen((_, response) => response.end());
    async function through(status, body = '<html>\u001b[2J', headers = {}) {
      const proxy = await listen(async ({ method, url: path }, response) => {
        if (method === 'POST') response.writeHead(status, headers).end(body);
        else response.end(JSON.stringify(await team.get(path.replace('/arena', ''))));
      });
      return submit(scratch(rawBot()), `${proxy.url}/arena/`, team.token, '.');
    }
    const echo = JSON.stringify({ code: 'bad-request', message: `\u001b[2J${team.token}\nerror: forged` });
    await Promise.all([
      expectError(through(413), /a proxy .* too large \(HTTP 413\)/),
      expectError(through(502), /HTTP 502: .* to see whether the upload arrived/, 1),
      expectError(through(307, '', { location: elsewhere.url }), /redirects to/),
      expectError(through(400, echo), /^error: \\u001b\[2J\[token\]\\u000aerror: forged$/),
    ]);
    expect([elsewhere.tokens, (await team.get(team.path)).versions]).toEqual([[], 0]);
  });
});

test('a server that stays away is given up on', async () => {
  await expect(patiently(() => Promise.reject(new Outage('away')), 0)).rejects.toThrow('away');
});

test.each([
  [' 10.0.0.5:8080 ', 'http://10.0.0.5:8080'],
  ['ws://localhost:8080/play', 'http://localhost:8080'],
  ['https://example.org/contest/sign-up?invite=x', 'https://example.org'],
  ['https://example.org/ai/', 'https://example.org/ai'],
])('the address %j means %s', (given, address) => {
  expect(addressOf(given)).toBe(address);
});
