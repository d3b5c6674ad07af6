import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { volcanoes } from '../games/volcanoes/index.ts';
import { redialPauseMs } from '../protocol/redial.ts';
import { random } from '../sdk/bots/random.ts';
import { connect } from '../sdk/index.ts';
import { arena } from './support/arena.ts';
import { project, sdkBot } from './support/bots.ts';
import { cli, start, startCli, tsxLoader } from './support/cli.ts';
import { relay } from './support/relay.ts';
import { restartable } from './support/restarts.ts';

const runBot = (folder, ...args) => start(process.execPath, ['--import', tsxLoader, 'bot.ts', ...args], folder);

const gate = `import { existsSync } from 'node:fs';
async function gate() {
  console.error('at the gate');
  while (!existsSync('open')) await new Promise((done) => setTimeout(done, 10));
}`;
const openGate = (folder) => writeFileSync(join(folder, 'open'), '');

/** It prints each call and its answer. The one named "slow" stops at the gate, with one order of turn 3 given. */
const ordersBot = `import { play } from 'matchyard/sdk';
import { kingOfTheHill } from 'matchyard/games/king-of-the-hill';
${gate}
let calls = 0;
play(kingOfTheHill, {
  start: () => console.log('start'),
  async turn({ legal, turn, players, seat }) {
    if (calls % 2 === 1 && turn === 3 && players[seat].name === 'slow') await gate();
    const action = legal.find(({ type }) => (type === 'end') === (calls % 2 === 1));
    calls++;
    console.log(turn, JSON.stringify(action));
    if (turn === 3 && action.type === 'end') console.error('orders given');
    return action;
  },
  end: () => console.log('end'),
});`;

test('two bots play on after kill -9 amid secret orders, and a downtime longer than their clocks costs nothing', async () => {
  const [folder, bankMs] = [project({ 'bot.ts': ordersBot }), 5000];
  const server = await restartable(folder);
  const terms = [server.url, '--clock', `${bankMs / 1000}`, '--set', 'roundLimit=5'];
  const bots = ['slow', 'quick'].map((name, seat) => runBot(folder, ...terms, '--name', name, '--seat', `${seat}`));
  await Promise.all([bots[0].printed(/at the gate/), bots[1].printed(/orders given/)]);
  await server.stop('SIGKILL');
  openGate(folder);
  await sleep(bankMs + 500);
  await server.start();

  const finished = await Promise.all(bots.map((bot) => bot.finished));
  const [, id] = /match (\w+):/.exec(finished[0].stderr);
  const log = await server.get(`/api/matches/${id}/gamelog`);
  expect(log).toMatchObject({ status: 'finished', forfeits: [], turns: 10 });
  for (const [seat, { code, stdout, stderr }] of finished.entries()) {
    expect(code, stderr).toBe(0);
    expect(stderr).toMatch(/the server is away \(ECONN\w+\); waiting up to 300 s.*rejoined the match/s);
    const own = log.frames.flatMap(({ turn, steps }) =>
      steps.filter((step) => step.seat === seat).map(({ action }) => `${turn} ${JSON.stringify(action)}`),
    );
    expect(stdout.trim().split('\n')).toEqual(['start', ...own, 'end']);
    const reports = log.frames.map((frame) => frame.reports.find((report) => report.seat === seat));
    const chargedMs = reports.reduce((sum, { ms }) => sum + ms, 0);
    expect(chargedMs).toBeLessThan(bankMs);
    expect(reports.at(-1).bankMs).toBeCloseTo(bankMs - chargedMs, 0);
  }
  expect((await cli(folder, 'verify', id)).stdout).toBe('1 match verified.\n');
});

test('a bot plays on against a house bot after SIGTERM, and waits for the server between two matches', async () => {
  const turn = 'if (turn > 6 && played === 0) await gate();';
  const hooks = `async end() {
    if (played++ === 0) console.error('between matches');
    while (!existsSync('next')) await new Promise((done) => setTimeout(done, 10));
  },`;
  const folder = project({ 'bot.ts': sdkBot({ top: `${gate}\nlet played = 0;`, turn, hooks }) });
  const server = await restartable(folder);
  const bot = runBot(folder, server.url, '--opponent', 'starter', '--matches', '2', '--clock', 'off');
  await bot.printed(/at the gate/);
  expect(await server.stop('SIGTERM')).toBe(0);
  await bot.printed(/is away/);
  await server.start();
  await bot.printed(/rejoined the match/);
  openGate(folder);

  await bot.printed(/between matches/);
  await server.stop('SIGKILL');
  writeFileSync(join(folder, 'next'), '');
  await bot.printed(/replay: .*is away/s);
  await server.start();
  expect((await bot.finished).code).toBe(0);
  const whole = { status: 'finished', forfeits: [] };
  expect((await server.get('/api/matches')).items).toMatchObject([whole, whole]);
  expect((await cli(folder, 'verify')).stdout).toBe('2 matches verified.\n');
});

test('a bot waits out a replay that has taken the port of its stopped server', async () => {
  const folder = project({ 'bot.ts': sdkBot({ top: gate, turn: 'if (turn > 6) await gate();' }) });
  const server = await restartable(folder);
  const bot = runBot(folder, server.url, '--opponent', 'random', '--clock', 'off');
  await bot.printed(/at the gate/);
  // It stands still until the replay is up, so that the replay is the first to answer it.
  bot.child.kill('SIGSTOP');
  await server.stop('SIGINT');
  const replay = startCli(folder, 'replay', '--no-open', '--port', new URL(server.url).port);
  await replay.printed(/The replay is at/);
  bot.child.kill('SIGCONT');
  await bot.printed(/is away .*this server resumes no matches/);

  replay.child.kill('SIGINT');
  await replay.finished;
  openGate(folder);
  await server.start();
  expect((await bot.finished).code).toBe(0);
  expect((await server.get('/api/matches')).items).toMatchObject([{ status: 'finished', forfeits: [] }]);
});

test('a bot that was waiting in a room goes back to it, and Ctrl-C ends its wait for a server', async () => {
  const folder = project({ 'bot.ts': sdkBot() });
  const server = await restartable(folder);
  const [patient, impatient] = ['ours', 'theirs'].map((room) => runBot(folder, server.url, '--room', room));
  await Promise.all([patient.printed(/waiting in room/), impatient.printed(/waiting in room/)]);
  await server.stop('SIGKILL');
  await impatient.printed(/is away/);
  impatient.child.kill('SIGINT');
  await impatient.finished;
  expect(impatient.child.signalCode).toBe('SIGINT');

  await server.start();
  await patient.printed(/dropped.*waiting in room "ours": 1 of 2/s);
  const end = await connect(volcanoes, random, { server: server.url, room: 'ours' });
  expect([end.seat, (await patient.finished).code]).toEqual([1, 0]);
});

test('a join that is never answered is sent again, but not for long to what is no arena', async () => {
  let joins = 0;
  const server = await relay((await arena()).url, ({ type }) => type === 'join' && joins++ === 0);
  expect((await connect(volcanoes, random, { server, opponents: ['random'] })).result).not.toBeNull();
  expect(joins).toBe(2);

  const rude = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => rude.close());
  await once(rude, 'listening');
  rude.on('connection', (socket) => socket.close(1008, 'members only'));
  await expect(connect(volcanoes, random, { server: `127.0.0.1:${rude.address().port}` })).rejects.toThrow(
    /cannot reach a server .*members only/,
  );
});

test('the pause before dialling again grows to at most a second, and differs from client to client', () => {
  expect(redialPauseMs(0)).toBeLessThanOrEqual(25);
  const late = Array.from({ length: 50 }, (_, more) => redialPauseMs(6 + 100 * more));
  expect(late.filter((ms) => !(ms >= 500 && ms <= 1000))).toEqual([]);
  expect(new Set(late).size).toBeGreaterThan(40);
});
