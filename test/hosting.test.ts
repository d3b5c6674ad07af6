// docs/hosting.md, held to the product.
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { program } from '../arena/cli/program.ts';
import { usualContestLimits } from '../protocol/contest-file.ts';
import { dial } from './support/arena.ts';
import { codeBlocks } from './support/bots.ts';
import { root, start } from './support/cli.ts';
import { eventually, hostContest, rawBot, zipOf } from './support/contest.ts';
import { freePort } from './support/ports.ts';
import { needs } from './support/programs.ts';
import { scratch } from './support/scratch.ts';

const page = readFileSync(join(root, 'docs/hosting.md'), 'utf8');
const name = 'contest.example.org';

/** Runs nginx on the page's own file, with only its ports and paths changed. Gives the port of HTTPS. */
async function nginxBefore(url: string): Promise<{ port: number; ca: Buffer }> {
  const [folder, plain, port] = [scratch(), await freePort(), await freePort()];
  // Started by root, its workers are another user.
  chmodSync(folder, 0o755);
  const subject = ['-subj', `/CN=${name}`, '-addext', `subjectAltName=DNS:${name}`];
  const files = ['-keyout', 'privkey.pem', '-out', 'fullchain.pem'];
  execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', ...subject, ...files], {
    cwd: folder,
    stdio: 'pipe',
  });
  const site = codeBlocks(page, 'nginx')[0]
    .replace('127.0.0.1:8080', new URL(url).host)
    .replace('listen 80', `listen 127.0.0.1:${plain}`)
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replaceAll(`/etc/letsencrypt/live/${name}`, folder)
    .replace('/var/lib/nginx', folder);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  const whole = `daemon off; pid nginx.pid; events {} http { access_log off; ${temporary.join(' ')}\n${site} }`;
  writeFileSync(join(folder, 'nginx.conf'), `error_log stderr notice; ${whole}`);
  const nginx = start('nginx', ['-p', folder, '-e', 'stderr', '-c', 'nginx.conf'], folder);
  onTestFinished(async () => void (await Promise.all([nginx.finished, nginx.child.kill('SIGTERM')])));
  await nginx.printed(/start worker process/);
  return { port, ca: readFileSync(join(folder, 'fullchain.pem')) };
}

test('behind its nginx, a browser signs in and uploads, and a bot plays over wss', async (context) => {
  for (const needed of ['nginx', 'openssl']) needs(needed, context);
  const flags = ['--no-sandbox', '--allow-host', name, '--trust-proxy'];
  const contest = await hostContest({}, { flags });
  const [team, { port, ca }] = await Promise.all([contest.signUp('Ada'), nginxBefore(contest.url)]);
  const [host, origin] = [`${name}:${port}`, `https://${name}:${port}`];
  const tls = { ca, servername: name };
  async function ask(path: string, headers = {}, body?: Uint8Array | string) {
    const method = body === undefined ? 'GET' : 'POST';
    const sent = request({ host: '127.0.0.1', port, path, method, headers: { host, origin, ...headers }, ...tls });
    const [response] = await once(sent.on('error', () => {}).end(body), 'response');
    const bytes = await buffer(response);
    const text = String(response.headers['content-encoding'] === 'gzip' ? gunzipSync(bytes) : bytes);
    return { status: response.statusCode, headers: response.headers, body: JSON.parse(text) };
  }

  const json = { 'content-type': 'application/json' };
  const [setCookie] = (await ask('/api/contest/session', json, JSON.stringify({ token: team.token }))).headers[
    'set-cookie'
  ];
  expect(setCookie).toMatch(/HttpOnly.*; Secure$/);
  const cookie = setCookie.split(';')[0];
  expect((await ask('/api/contest', { cookie })).body.you.team.name).toBe('Ada');
  expect((await ask('/api/contest')).body.you.role).toBe('stranger');

  const upload = (bytes: Uint8Array) =>
    ask(`${team.path}/submissions`, { cookie, 'content-type': 'application/octet-stream' }, bytes);
  const zip = zipOf({ ...rawBot(), weights: randomBytes(2 ** 21).toString('base64') });
  expect((await upload(zip)).status).toBe(202);
  expect((await team.verdict(1)).status).toBe('passed');
  const most = usualContestLimits.uploadMiB * 2 ** 20;
  expect(await upload(Buffer.alloc(most + 1))).toMatchObject({ status: 413, body: { code: 'too-large' } });
  await contest.organiser.call('PATCH', '/api/contest', { frozen: true });
  expect((await upload(Buffer.alloc(most))).body.message).toMatch(/frozen/);
  const ladder = await eventually(async () => {
    const answer = await ask('/api/contest/ladder', { 'accept-encoding': 'gzip' });
    return answer.body.items.length > 0 ? answer : undefined;
  });
  expect([ladder.headers['content-encoding'], ladder.body.items[0].name]).toEqual(['gzip', 'Ada']);

  const bot = await dial(`https://127.0.0.1:${port}`, { ...tls, headers: { host } });
  bot.join({ name: 'Ada', token: team.token, opponents: ['random'] });
  const { match, replay } = await bot.playOut();
  expect(replay).toBe(`${origin}/matches/${match}`);
});

test('each command of its units is one that Matchyard takes', () => {
  const lines = [...page.matchAll(/^ExecStart=matchyard (.*)$/gm)].map(([, line]) => line.split(' '));
  expect(lines.map(([command]) => command)).toEqual(['serve', 'worker', 'backup']);
  for (const [command, ...words] of lines) {
    const { unknown } = program()
      .commands.find((one) => one.name() === command)
      .parseOptions(words);
    expect(unknown).toEqual([]);
  }
});
