import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { type Build, get, stop, until } from './build.ts';
import type { Answers } from './sets.ts';

/** Prints and sends notes on every turn. `fifth` is what it does on its fifth. */
const bot = (fifth: string): string => `import { createInterface } from 'node:readline';
const send = (message) => console.log(JSON.stringify(message));
send({ type: 'join', protocol: 1, game: process.env.MATCHYARD_GAME, name: 'raw', legal: true });
for await (const line of createInterface({ input: process.stdin })) {
  const { type, id, legal } = JSON.parse(line);
  if (type === 'end') break;
  if (type !== 'turn') continue;
  console.log('pensée n° ' + id + ' 🌋');
  if (id === 5) { ${fifth} }
  const marks = [{ type: 'label', at: legal[0].tile, text: '最善' }];
  const notes = { text: 'Ход <b>' + id + '</b>', search: { depth: 1, nodes: legal.length, line: [legal[0]] }, marks };
  send({ type: 'act', id, actions: [legal[0]], notes });
}`;

/** Plays a match of each game, and gives their ids by game. */
export function playEachGame(build: Build): Map<string, string> {
  const games: { id: string }[] = JSON.parse(build.run(['games', '--json']));
  const play = (game: string): string =>
    JSON.parse(
      build.run(['match', game, 'Zoë=starter', '火山=random', '--seed', 'release', '--clock', 'off', '--json']),
    ).id;
  return new Map(games.map(({ id }) => [id, play(id)]));
}

/** Notes, output, forfeits, an import, an aborted match, and tournaments of each kind, of which one is interrupted. */
export async function playTheRest(build: Build, folder: string): Promise<void> {
  function matchOf(name: string, fifth: string): string[] {
    const file = join(folder, 'bot.mjs');
    writeFileSync(file, bot(fifth));
    return ['match', 'volcanoes', `${name}=${file}`, 'starter', '--seed', 'release', '--clock', '600+1'];
  }
  build.run(matchOf('Åsa 🌋', ''));
  build.run(matchOf("O'Neil", 'process.exit(3);'));
  build.run(
    matchOf('مريم', "send({ type: 'act', id, actions: [{ tile: 'nowhere' }] }); send({ type: 'resign' }); continue;"),
  );

  const table = readFileSync(new URL('../../games/volcanoes/fixtures/published.tsv', import.meta.url), 'utf8');
  writeFileSync(join(folder, 'results.tsv'), table.split('\n').slice(0, 2).join('\n'));
  build.run(['import', join(folder, 'results.tsv')]);

  const field = ['volcanoes', 'Zoë=starter', '火山=random', 'Łukasz=random', '--seed', 'release', '--clock', 'off'];
  for (const format of ['round-robin', 'swiss', 'elimination']) {
    build.run(['tournament', ...field, '--format', format, '--id', format]);
  }
  build.run(
    ['compare', 'volcanoes', 'starter', 'random', '--max-pairs', '2', '--id', 'comparison', '--clock', 'off'],
    [3, 4],
  );

  const { child: server, url } = await build.serve();
  const hanging = build.start(matchOf('Søren', 'continue;'));
  await until('a match to hang', async () => (await get(`${url}/api/matches?status=running`)).items[0]?.turns >= 7);
  await stop(hanging, 'SIGINT');
  const slow = ['volcanoes', 'mcts:ms=20', 'random', '--games', '4', '--jobs', '1', '--clock', 'off'];
  const stopped = build.start(['tournament', ...slow, '--id', 'stopped']);
  await until('a result', async () => (await get(`${url}/api/tournaments/stopped`)).played >= 2);
  await stop(stopped, 'SIGINT');
  await stop(server, 'SIGINT');
}

/** Two remote bots play some turns, and then their server is killed. */
export async function leaveUnfinished(build: Build): Promise<Answers['unfinished']> {
  const { child, url } = await build.serve();
  const unfinished = { id: '', tickets: ['', ''], turns: 10 };
  for (const [seat, name] of ['Renée', '遠隔'].entries()) {
    const socket = new WebSocket(`${url.replace('http', 'ws')}/play`).on('error', () => {});
    const send = (message: object): void => socket.send(JSON.stringify(message));
    socket.on('open', () => send({ type: 'join', protocol: 1, game: 'volcanoes', name, seat, legal: true }));
    let answered = 0;
    socket.on('message', (data) => {
      const { type, id, legal, match, ticket } = JSON.parse(String(data));
      if (type === 'start') [unfinished.id, unfinished.tickets[seat]] = [match, ticket];
      if (type === 'turn' && answered++ < unfinished.turns / 2)
        send({ type: 'act', id, actions: [legal[0]], notes: name });
    });
  }
  await until('ten turns', async () => (await get(`${url}/api/matches/${unfinished.id}`)).turns === unfinished.turns);
  await stop(child, 'SIGKILL');
  return unfinished;
}
