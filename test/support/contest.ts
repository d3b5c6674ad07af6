import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, onTestFinished, vi } from 'vitest';
import { startCli } from './cli.ts';
import { scratch } from './scratch.ts';

export const invite = 'open-sesame';

export function zipOf(files: Record<string, string>): Uint8Array {
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])));
}

/** A Volcanoes bot with no SDK, which is quick to start. `choose` is the body of a function of `legal` and `view`. */
export function rawBot(choose = 'return legal[0];', notes?: string): Record<string, string> {
  const source = `const send = (message) => console.log(JSON.stringify(message));
const choose = (legal, view) => { ${choose} };
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { type, id, legal, view } = JSON.parse(line);
  if (type === 'turn') send({ type: 'act', id, actions: [choose(legal, view)], notes: ${JSON.stringify(notes)} });
});
send({ type: 'join', protocol: 1, game: process.env.MATCHYARD_GAME, name: 'raw', legal: true });`;
  return { 'bot.json': JSON.stringify({ command: [process.execPath, 'bot.cjs'] }), 'bot.cjs': source };
}

/** Waits for something that the contest does in its own time. `look` throws or gives undefined until then. */
export function eventually<T>(look: () => Promise<T>, timeout = 100_000): Promise<NonNullable<T>> {
  return vi.waitFor(async () => (await look()) || expect.fail(`it never came to: ${look}`), { timeout, interval: 100 });
}

/** Calls a server's routes with this token, or as a stranger. A body of bytes is sent as a file, and any other as JSON. */
export function caller(url: string, token?: string) {
  async function ask(method: string, path: string, body?: unknown) {
    const raw = body instanceof Uint8Array;
    const headers = {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(body !== undefined && { 'content-type': raw ? 'application/octet-stream' : 'application/json' }),
    };
    const response = await fetch(url + path, { method, headers, body: raw ? body : JSON.stringify(body) });
    const bytes = Buffer.from(await response.arrayBuffer());
    const isJson = method !== 'HEAD' && response.headers.get('content-type')?.startsWith('application/json');
    return {
      status: response.status,
      headers: response.headers,
      bytes,
      body: isJson ? JSON.parse(`${bytes}`) : `${bytes}`,
    };
  }
  /** Gives the body of an answer that must be a success. */
  async function call(method: string, path: string, body?: unknown) {
    const answer = await ask(method, path, body);
    expect(answer.status, `${method} ${path}: ${answer.body?.message}`).toBeLessThan(300);
    return answer.body;
  }
  return { token, ask, call, get: (path: string) => call('GET', path) };
}

export function teamAt(url: string, { id, name }: { id: string; name: string }, token: string) {
  const [own, path] = [caller(url, token), `/api/contest/teams/${id}`];
  const upload = (files = rawBot()) => own.call('POST', `${path}/submissions`, zipOf(files));
  const verdict = (version: number) =>
    eventually(async () => {
      const submission = await own.get(`${path}/submissions/${version}`);
      return ['passed', 'failed'].includes(submission.status) ? submission : undefined;
    });
  /** Uploads a bot, and waits until it has passed or failed. */
  const submit = async (files = rawBot()) => verdict((await upload(files)).version);
  return { ...own, token, id, name, path, upload, verdict, submit };
}

export interface Setting {
  /** For `serve`. The default is no sandbox, which is quicker, and two matches at once. */
  flags?: string[];
  /** Of an earlier server, whose contest this one goes on with. */
  folder?: string;
  token?: string;
  port?: number;
}

/** Runs `matchyard serve --contest` on a file with these keys. The ladder plays two matches for each version, and rests. */
export async function hostContest(file: object = {}, setting: Setting = {}) {
  const { flags = ['--no-sandbox', '--jobs', '2'], folder = scratch(), port = 0 } = setting;
  const usual = { title: 'Test Cup', game: 'volcanoes', clock: '60+1', startup: 90, invite };
  const values = { ...usual, ladder: { placement: 2, rest: 3600 }, ...file };
  writeFileSync(join(folder, 'contest.json'), JSON.stringify(values));
  const running = startCli(folder, 'serve', '--contest', 'contest.json', '--port', `${port}`, '--json', ...flags);
  const stop = (signal: NodeJS.Signals = 'SIGTERM') => {
    running.child.kill(signal);
    return running.finished;
  };
  // Stopped gently, it removes the bots that it has unpacked.
  onTestFinished(async () => void (await stop()));
  const { url, organiserToken: token = setting.token } = JSON.parse((await running.printed(/^\{[^}]*\}/))[0]);
  const [organiser, stranger] = [caller(url, token), caller(url)];

  async function signUp(name: string, contact?: string) {
    const added = await stranger.call('POST', '/api/contest/teams', { name, contact, invite });
    return teamAt(url, added.team, added.token);
  }
  /** Signs a team up, with a bot that has passed. */
  async function enter(name: string, files = rawBot()) {
    const team = await signUp(name);
    expect(await team.submit(files)).toMatchObject({ status: 'passed' });
    return team;
  }
  const ladder = async () => (await stranger.get('/api/contest/ladder?limit=200')).items;
  const isIdle = async () => {
    const { finals } = await organiser.get('/api/contest');
    return (
      (await organiser.get('/api/contest/queue')).work.length === 0 &&
      finals.every(({ status }) => status !== 'running')
    );
  };
  /** Waits until nothing plays or waits. */
  const idle = () => eventually(isIdle);
  /** Waits until every version is placed as well. Gives the ladder. */
  const settled = (timeout?: number) =>
    eventually(async () => {
      const placed = (await ladder()).every(({ provisional }) => !provisional);
      return placed && (await isIdle()) ? ladder() : undefined;
    }, timeout);
  /** Waits until a final is finished, and gives its tournament. */
  const finished = (id = 'final', timeout?: number) =>
    eventually(async () => {
      const tournament = await organiser.get(`/api/tournaments/${id}`);
      return tournament.status === 'finished' ? tournament : undefined;
    }, timeout);
  /** Starts a server on the same database and port, once this one has ended. */
  const restart = (changes: object = {}, newFlags = flags) =>
    hostContest({ ...file, ...changes }, { flags: newFlags, folder, token, port: Number(new URL(url).port) });
  return {
    ...running,
    url,
    folder,
    token,
    organiser,
    stranger,
    signUp,
    enter,
    ladder,
    idle,
    settled,
    finished,
    stop,
    restart,
  };
}

/**
 * A bot that resigns in its turn of this number, so that of two the one with the higher number wins from either seat, given
 * a gap of two. `turn` may be an expression.
 */
export function lasting(turn: number | string, notes?: string): Record<string, string> {
  const count = 'globalThis.turns = (globalThis.turns ?? 0) + 1';
  return rawBot(`if ((${count}) >= ${turn}) send({ type: 'resign' }); return legal[0];`, notes);
}

/** An expression for `lasting` that is read from a file, which only a bot outside a sandbox can do. */
export const readFrom = (file: string): string => `Number(require('node:fs').readFileSync(${JSON.stringify(file)}))`;
