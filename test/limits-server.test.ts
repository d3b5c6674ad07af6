// A real server and a real match, under a cap on their memory, given what is past each limit and just within it.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { limits } from '../protocol/limits.ts';
import { dial } from './support/arena.ts';
import { outputOf, rawBot } from './support/bots.ts';
import { type Cap, startCapped } from './support/capped.ts';
import { exported } from './support/cli.ts';
import { scratch } from './support/scratch.ts';

const clock = { bankMs: null };
const joining = { type: 'join', protocol: 1, game: 'volcanoes', name: 'raw', clock };
const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

/** `stop` sees that a bystander's match came through unharmed, and that the server kept within its cap. */
async function serve(cap?: Cap) {
  const server = startCapped(scratch(), ['serve', '--port', '0', '--log-level', 'warn'], cap);
  const [url] = await server.printed(/http:\/\/127\.0\.0\.1:\d+/);
  const bystander = await dial(url);
  bystander.join({ opponents: ['random'], clock });
  const { match } = await bystander.next('start');
  async function stop() {
    expect((await bystander.playOut()).result.reason).toContain('connected');
    server.child.kill('SIGTERM');
    expect(await server.finished()).toMatchObject({ code: 0, stderr: expect.not.stringMatching(/error/i) });
  }
  return { url, match, stop };
}

/** A bare TCP connection that has sent these bytes. `heard` waits for some words, and gives '' if it closes first. */
function knock(url: string, ...sent: (string | Buffer)[]) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => {});
  for (const data of sent) socket.write(data);
  const heard = (pattern: RegExp) =>
    new Promise<string>((resolve) => {
      let text = '';
      socket.on('close', () => resolve(''));
      socket.on('data', function listen(data) {
        text += data.toString('latin1');
        const [found] = pattern.exec(text) ?? [];
        if (found) socket.off('data', listen);
        if (found) resolve(found);
      });
    });
  return { socket, heard };
}

const headOf = (line: string, ...headers: string[]) =>
  `${[`${line} HTTP/1.1`, 'Host: localhost', ...headers].join('\r\n')}\r\n\r\n`;
const status = /(?<=^HTTP\/1\.1 )\d{3}/;

test('frames, fragments, nesting, actions, notes, floods and requests', async () => {
  const { url, stop } = await serve();
  const sized = (bytes: number) => JSON.stringify({ type: 'resign' }).padEnd(bytes);
  const nested = (depth: number) => `{"type":"resign","a":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;
  const acts = (count: number) => JSON.stringify({ type: 'act', id: 1, actions: Array(count).fill({}) });
  const fragments = (count: number, each: string) => [sized(0), ...Array(count - 1).fill(each)];
  // To be told that it has no seat, a message must have been read.
  for (const [parts, answer] of [
    [[sized(limits.messageBytes)], 'not-seated'],
    [[sized(limits.messageBytes + 1)], 1009],
    [[Buffer.alloc(2 ** 26, ' ')], 1009],
    [fragments(limits.messageFragments, ' '), 'not-seated'],
    [fragments(limits.messageFragments + 1, ''), 1008],
    [fragments(1000, ' '.repeat(1000)), 1009],
    [[nested(limits.nesting)], 'not-seated'],
    [[nested(limits.nesting + 1)], 'bad-message'],
    [[nested(100_000)], 'bad-message'],
    [[acts(limits.actionsPerMessage)], 'not-seated'],
    [[acts(limits.actionsPerMessage + 1)], 'bad-message'],
  ] as const) {
    const bot = await dial(url);
    bot.socket._socket.cork();
    for (const [index, part] of parts.entries())
      bot.socket.send(part, { binary: false, fin: index === parts.length - 1 });
    bot.socket._socket.uncork();
    expect(
      await bot.next().then(
        ({ code }) => code,
        () => bot.closed,
      ),
    ).toBe(answer);
  }

  const flooder = await dial(url);
  for (const _ of upTo(20_000)) flooder.send('?');
  expect(await flooder.closed).toBe(1008);
  expect(flooder.inbox.at(-1).code).toBe('rate-limited');
  expect(flooder.inbox.length).toBeGreaterThan(limits.messageBurst);

  const talker = await dial(url);
  talker.join({
    game: 'snow-fight',
    opponents: ['random'],
    clock,
    seed: 'notes',
    settings: { roundLimit: 100, capturesToWin: 10 },
  });
  const { match } = await talker.next('start');
  for (const _ of upTo(70)) {
    const { id, legal } = await talker.next('turn', 'end');
    talker.send({ type: 'act', id, actions: [legal.find(({ type }) => type === 'end')], notes: 'x'.repeat(250_000) });
  }
  talker.send({ type: 'resign' });
  await talker.next('end');
  const { frames } = await (await fetch(`${url}/api/matches/${match}/gamelog`)).json();
  const kept = frames
    .flatMap(({ reports }) => reports.flatMap(({ notes = [] }) => notes))
    .map(({ text }) => text.indexOf('[…'));
  expect([Math.max(...kept), kept.reduce((a, b) => a + b)]).toEqual([
    limits.noteCharsPerTurn,
    limits.noteCharsPerMatch,
  ]);

  const posted = (bytes: number) =>
    headOf('POST /api/matches', 'Content-Type: application/json', `Content-Length: ${bytes}`);
  const body = `[${'{},'.repeat(limits.requestBodyBytes / 3 - 2)}0]`.padEnd(limits.requestBodyBytes);
  for (const [sent, answer] of [
    [headOf('GET /api/health', `Cookie: ${'x'.repeat(limits.requestHeadBytes - 100)}`), '200'],
    [headOf('GET /api/health', `Cookie: ${'x'.repeat(limits.requestHeadBytes)}`), '431'],
    [posted(body.length) + body, '404'],
    [posted(body.length + 1), '413'],
    [headOf(`GET /api/matches?limit=${limits.pageSize}`), '200'],
    [headOf(`GET /api/matches?limit=${limits.pageSize + 1}`), '400'],
  ]) {
    const { socket, heard } = knock(url, sent);
    expect(await heard(status), sent.slice(0, 60)).toBe(answer);
    socket.destroy();
  }
  await stop();
});

test('bots that wait in rooms do not keep what they padded their joins with', async () => {
  const { url, stop } = await serve();
  const padding = `[${'{},'.repeat(limits.messageBytes / 3 - 100)}0]`;
  for (const room of upTo(60)) {
    const bot = await dial(url);
    bot.send(`{"padding":${padding},${JSON.stringify({ ...joining, room: `${room}` }).slice(1)}`);
    await bot.next('waiting');
  }
  await stop();
});

test('a full house of rooms, matches, connections, watchers and sockets', { timeout: 300_000 }, async ({ skip }) => {
  const files = Number(execFileSync('sh', ['-c', 'ulimit -n'], { encoding: 'utf8' }));
  if (files < limits.openSockets + 1000) {
    if (process.env.CI === 'true') throw new Error(`a process may open only ${files} files here`);
    skip(`a process may open only ${files} files`);
  }
  const { url, match, stop } = await serve({ heap: 512, peak: 900 });
  const open = [];
  onTestFinished(() => {
    for (const socket of open) socket.destroy();
  });
  const key = 'Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==';
  const upgrade = (path: string) =>
    headOf(`GET ${path}`, 'Connection: Upgrade', 'Upgrade: websocket', 'Sec-WebSocket-Version: 13', key);
  const joins = (fields) => {
    const json = JSON.stringify({ ...joining, ...fields }).padEnd(200);
    return [upgrade('/play'), Buffer.from([0x81, 0xfe, 0, 200, 0, 0, 0, 0]), json];
  };
  /** Opens this many, a hundred at a time, and then one more. Gives what each of the two kinds was told. */
  async function fill(count: number, sent: (index: number) => (string | Buffer)[], pattern: RegExp) {
    const answers = new Set<string>();
    for (let from = 0; from < count; from += 100) {
      const callers = upTo(Math.min(100, count - from)).map((index) => knock(url, ...sent(from + index)));
      open.push(...callers.map(({ socket }) => socket));
      for (const answer of await Promise.all(callers.map(({ heard }) => heard(pattern)))) answers.add(answer);
    }
    const last = knock(url, ...sent(count));
    const refusal = await last.heard(pattern);
    if (!last.socket.closed) await once(last.socket.end(), 'close');
    return [...answers, refusal];
  }

  const told = /(?<="(type|code)":")(waiting|turn|full)/;
  const { waitingRooms, liveMatches, connections, watchers, openSockets } = limits;
  // The bystander has a match and a connection.
  expect(await fill(waitingRooms, (room) => joins({ room: `${room}` }), told)).toEqual(['waiting', 'full']);
  expect(await fill(liveMatches - 1, () => joins({ opponents: ['random'] }), told)).toEqual(['turn', 'full']);
  expect(await fill(connections - 1 - open.length, () => [upgrade('/play')], status)).toEqual(['101', '503']);
  expect(await fill(watchers, () => [upgrade(`/watch?match=${match}`)], status)).toEqual(['101', '503']);
  const [last, ...rest] = (
    await fill(openSockets - 1 - open.length, () => [headOf('GET /api/health')], status)
  ).reverse();
  expect([last, rest.filter((answer) => answer !== '429')]).toEqual(['', ['200']]);
  await stop();
});

test("a launched bot's flood of output, and its endless line", async () => {
  const turn = `if (message.id <= 2) {
    const chunk = (message.id === 1 ? 'x\\n' : '{"').repeat(2 ** 19);
    for (let sent = 0; sent < 100; sent++) await new Promise((resolve) => process.stdout.write(chunk, resolve));
    console.log();
  }`;
  const folder = scratch({ 'loud.mjs': rawBot({ turn }) });
  const args = ['match', 'volcanoes', 'loud.mjs', 'random', '--clock', 'off', '--json'];
  const { id, forfeits } = JSON.parse((await startCapped(folder, args).finished()).stdout);
  const outputs = outputOf(await exported(folder, id), 0).filter((output) => output !== '');
  expect(forfeits).toEqual([]);
  expect(outputs.map((output) => output.indexOf('\n[…'))).toEqual(Array(2).fill(limits.outputCharsPerTurn));
  expect(outputs[1]).toContain(`a line of over ${limits.messageBytes} characters is no message`);
});
