// Plays a small contest on the built command, and draws its pages for the docs.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { zipSync } from 'fflate';
import type { Page } from 'playwright-core';

const names = ['Magma Cartel', 'Null Island', 'Pyroclasts', 'Off by One', 'Caldera', 'Deep Ash', 'Tephra'];

/** It plays its last tile again this share of the time, which is worse than playing at random. */
function botWith(share: number, build?: string[]): Uint8Array {
  const source = `const send = (message) => console.log(JSON.stringify(message));
let last;
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { type, id, legal } = JSON.parse(line);
  if (type !== 'turn') return;
  const again = legal.find(({ tile }) => tile === last?.tile);
  last = (Math.random() < ${share} && again) || legal[Math.floor(Math.random() * legal.length)];
  send({ type: 'act', id, actions: [last] });
});
send({ type: 'join', protocol: 1, game: 'volcanoes', name: 'bot', legal: true });
${build ? 'const depth = ;' : ''}`;
  const manifest = JSON.stringify({ command: ['node', 'bot.cjs'], build });
  return zipSync({ 'bot.json': Buffer.from(manifest), 'bot.cjs': Buffer.from(source) });
}

async function playAndDraw(page: Page, url: string, organiser: string): Promise<void> {
  async function call(path: string, body?: object, token = organiser) {
    const data = body instanceof Uint8Array ? Buffer.from(body) : body;
    const options = { method: body ? 'POST' : 'GET', data, headers: { authorization: `Bearer ${token}` } };
    const response = await page.request.fetch(`${url}/api/contest${path}`, options);
    if (!response.ok()) throw new Error(await response.text());
    return response.json();
  }
  async function settled(): Promise<void> {
    for (let busy = true; busy; ) {
      await sleep(1000);
      const { playing, waiting } = await call('/queue');
      busy = playing + waiting > 0;
    }
  }
  async function draw(token: string, address: string, name: string, height: number): Promise<void> {
    await call('/session', { token }, token);
    await page.setViewportSize({ width: 1160, height });
    await page.goto(url + address, { waitUntil: 'networkidle' });
    await page.getByRole('heading', { level: 1 }).waitFor();
    await page.waitForFunction(() => !document.body.textContent.includes('Loading…'));
    await page.screenshot({ path: `docs/${name}.png` });
  }

  const teams = [];
  for (const name of names) teams.push(await call('/teams', { name }));
  const upload = ({ team }, message: string, bot: Uint8Array) =>
    call(`/teams/${team.id}/submissions?${new URLSearchParams({ message })}`, bot);
  for (const [index, team] of teams.entries()) await upload(team, 'First try', botWith(1 - index / names.length));
  await settled();
  const [own] = teams;
  await upload(own, 'Spread out', botWith(0));
  await settled();
  await upload(own, 'Search deeper', botWith(0, ['node', '--check', 'bot.cjs']));
  await settled();

  await draw(own.token, '/contest', 'ladder', 1045);
  await draw(own.token, '/contest/team', 'team', 874);
  await draw(organiser, '/contest/organiser', 'organiser', 810);
}

export async function drawContest(page: Page): Promise<void> {
  const cwd = mkdtempSync(join(tmpdir(), 'matchyard-pictures-'));
  const deadline = `${new Date(Date.now() + 9 * 3600_000).toISOString().slice(0, 13)}:00:00Z`;
  const ladder = { placement: 20, rest: 3600, houseBots: ['starter'] };
  writeFileSync(join(cwd, 'cup.json'), JSON.stringify({ title: 'Spring Cup', game: 'volcanoes', deadline, ladder }));
  const args = [resolve('dist/arena/cli/main.js'), 'serve', '--contest', 'cup.json', '--port', '0', '--json'];
  const server = spawn(process.execPath, args, { cwd, stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(server, 'close');
  try {
    const { url, organiserToken } = JSON.parse((await Promise.race([once(server.stdout, 'data'), ended]))[0]);
    await playAndDraw(page, url, organiserToken);
  } finally {
    server.kill();
    await ended;
    rmSync(cwd, { recursive: true });
  }
}
