// A contest that a release holds from sign-up to a hidden final, and what it then says of it.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Build, stop, until } from './build.ts';
import { type ContestAnswers, contestFiles } from './sets.ts';

const contestFile = `title: Coupe d'été 🌋
game: volcanoes
clock: 600+1
startup: 120
invite: lava-lamp-42
ladder: { placement: 2, rest: 86400, houseBots: [random] }
`;

/** It resigns in its turn of this id, which keeps the matches short. */
const bot = (lastTurn: number): string => `import { createInterface } from 'node:readline';
const send = (message) => console.log(JSON.stringify(message));
send({ type: 'join', protocol: 1, game: 'volcanoes', name: 'raw', legal: true });
for await (const line of createInterface({ input: process.stdin })) {
  const { type, id, legal } = JSON.parse(line);
  if (type !== 'turn') continue;
  console.error('pensée n° ' + id);
  send(id >= ${lastTurn} ? { type: 'resign' } : { type: 'act', id, actions: [legal[0]], notes: 'Ход ' + id });
}`;

/** Gives the files of a set, by name. */
export async function holdContest(main: string, folder: string): Promise<Map<string, Buffer | string>> {
  const [file, db] = [join(folder, contestFiles.file), join(folder, 'live.db')];
  writeFileSync(file, contestFile);
  const { child, url, organiserToken } = await new Build(main, db).serve(['--contest', file]);
  async function call(method: string, path: string, body?: object | string) {
    const type = typeof body === 'string' ? 'application/octet-stream' : 'application/json';
    const headers = { authorization: `Bearer ${organiserToken}`, ...(body && { 'content-type': type }) };
    const sent = typeof body === 'string' ? body : JSON.stringify(body);
    const response = await fetch(url + path, { method, headers, body: sent });
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    return response.status === 204 ? undefined : response.json();
  }
  const post = (path: string, body?: object | string) => call('POST', `/api/contest${path}`, body);
  const settled = () =>
    until('the contest to rest', async () => {
      const [{ finals }, ladder, { work }] = await Promise.all(
        ['', '/ladder', '/queue'].map((path) => call('GET', `/api/contest${path}`)),
      );
      const placed = ladder.items.every(({ provisional }) => !provisional);
      return placed && work.length === 0 && finals.every(({ status }) => status === 'finished');
    });

  const teams = [];
  for (const [index, name] of ['Zoë', '火山', "O'Neil"].entries()) {
    teams.push(await post('/teams', { name, contact: `team${index}@example.org` }));
    await post(`/teams/${teams[index].team.id}/submissions?name=bot.mjs&message=première`, bot(4 + 4 * index));
  }
  await settled();
  const [own, rival, barred] = teams.map(({ team }) => `/teams/${team.id}`);
  for (const source of [bot(16), 'process.exit(3);']) await post(`${own}/submissions?name=bot.mjs`, source);
  const revoked = await post(`${own}/tokens`);
  await call('DELETE', `/api/contest${own}/tokens/${revoked.id}`);
  await post(`${own}/challenges`, { opponents: [teams[1].team.id] });
  await settled();
  await call('PATCH', `/api/contest${barred}`, { disqualified: 'copied a bot' });
  for (const final of [{ id: 'shown', hidden: false }, { id: 'hidden' }]) {
    await post('/finals', { ...final, lives: 2 });
    await settled();
  }
  await call('PATCH', '/api/contest', { ladderPaused: true });

  const ofTeams = [own, rival, barred].flatMap((team) => [team, `${team}/submissions`, `${team}/challenges`]);
  const paths = ['', '/ladder', `/ratings?team=${teams[0].team.id}`, '/teams', ...ofTeams, `${own}/submissions/3`];
  const api: ContestAnswers['api'] = {};
  const ask = async (path: string) => (api[path] = await call('GET', path));
  for (const path of paths) await ask(`/api/contest${path}`);
  for (const id of ['shown', 'hidden']) await ask(`/api/tournaments/${id}`);
  for (const { id } of (await ask('/api/matches?limit=200')).items.slice(0, 4)) await ask(`/api/matches/${id}/gamelog`);
  await stop(child, 'SIGTERM');

  // Its free pages still name the folder that it was in.
  const stored = new Sqlite(db);
  stored.prepare('VACUUM INTO ?').run(join(folder, contestFiles.database));
  stored.close();
  const tokens = { organiser: organiserToken, team: teams[0].token, revoked: revoked.token };
  return new Map<string, Buffer | string>([
    [contestFiles.file, contestFile],
    [contestFiles.database, readFileSync(join(folder, contestFiles.database))],
    [contestFiles.answers, JSON.stringify({ api, tokens } satisfies ContestAnswers)],
  ]);
}
