import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readMatches, storeMatches } from '../../arena/records/import.ts';
import { standingsText } from '../../arena/records/standings.ts';
import { inMemory } from '../../arena/store/database.ts';
import { openStore } from '../../arena/store/store.ts';
import { bundledGames, findGame } from '../../games/catalog.ts';
import { verifyGamelog } from '../../games/kit/playback.ts';
import type { Gamelog } from '../../protocol/gamelog.ts';
import { dial } from '../support/arena.ts';
import { cliPath, type Running, start } from '../support/cli.ts';
import { inDatabase } from '../support/databases.ts';
import { scratch } from '../support/scratch.ts';
import { type Answers, databaseFiles, filesOf, hashOf, onFixtureHost, setsFolder, unpacked } from './sets.ts';

// Users hold files like these. If a test here fails, change the code: never a set, nor its pin.
const pins: Record<string, string> = {
  '0.1.0-schema4': '3a1d2fe8d3ef792b268e82cab6797e18a2397bea9b065ff89d3ef5d8550650b6',
  '0.1.0-schema5': 'b6a522b69a0a48fff665e679afa37e5ac07ce044ee4e8e229b97410b07afac81',
  '0.1.0-schema6': '686304c365f2f8f14c651a4736b44a3d87c2b40dc6081f56f138c8d62c86ba00',
};

test('every set is as its release wrote it', () => {
  expect(Object.fromEntries(readdirSync(setsFolder).map((set) => [set, hashOf(set)]))).toEqual(pins);
});

describe.each(Object.keys(pins))('what release %s stored', (set) => {
  const answers: Answers = JSON.parse(String(unpacked(set, 'answers.json')));
  const exports = filesOf(set).flatMap((name) => /^(?!answers)(.*\.json)\.gz$/.exec(name)?.[1] ?? []);
  const gamelogs: Gamelog[] = [...exports.map((name) => JSON.parse(String(unpacked(set, name)))), ...answers.gamelogs];

  const copyOf = (names: string[]): string =>
    scratch(Object.fromEntries(names.map((name) => [name, unpacked(set, name)])));
  const begin = (folder: string, ...args: string[]): Running =>
    start(process.execPath, [...onFixtureHost, cliPath, ...args], folder);

  test('is served with every field that it had, and its tickets work', async () => {
    const folder = copyOf(databaseFiles);
    const [url] = await begin(folder, 'serve', '--port', '0').printed(/http:\/\/[\d.:]+/);
    const get = async (path: string) => (await fetch(url + path)).json();
    for (const [path, answer] of Object.entries(answers.api)) expect(await get(path), path).toMatchObject(answer);
    const store = openStore(join(folder, 'matchyard.db'));
    onTestFinished(() => store.close());
    for (const log of gamelogs) {
      expect(store.matches.gamelog(log.id)).toMatchObject(log);
      // The API keeps the secrets of a match that its tournament has yet to play again.
      const withheld = log.status === 'aborted' && log.tournament === 'stopped';
      expect(await get(`/api/matches/${log.id}/gamelog`)).toMatchObject(withheld ? { id: log.id, seeds: null } : log);
    }
    for (const tournament of answers.tournaments) {
      const served = await get(`/api/tournaments/${tournament.id}`);
      expect(served).toMatchObject(tournament);
      const [now, then] = [standingsText(served, undefined), answers.standings[tournament.id]].map((csv) =>
        parse(csv, { columns: true, bom: true }),
      );
      expect(now).toMatchObject(then);
    }

    const { id, tickets, turns } = answers.unfinished;
    const before = store.matches.gamelog(id);
    const ends = await Promise.all(
      tickets.map(async (ticket) => {
        const bot = await dial(url);
        bot.send({ type: 'rejoin', protocol: 1, ticket, legal: true });
        return bot.playOut();
      }),
    );
    // A release that could not resume a match exported it as aborted.
    const status = gamelogs.some((log) => log.id === id) ? 'aborted' : 'finished';
    expect(ends).toMatchObject(tickets.map(() => ({ match: id, status })));
    const after = store.matches.gamelog(id);
    expect(after.frames.slice(0, turns)).toEqual(before.frames);
    verifyGamelog(findGame(after.game, bundledGames), after);
  });

  test('verifies, and its stopped tournament is played to the end', async () => {
    const folder = copyOf(databaseFiles);
    const verified = JSON.parse((await begin(folder, 'verify', '--json').finished).stdout);
    expect(verified).toEqual(expect.arrayContaining(gamelogs.map(({ id }) => ({ id, status: 'verified' }))));
    // The house bots of a later release have other hashes.
    const resume = ['tournament', '--resume', 'stopped', '--allow-changed', '--json'];
    const { code, stdout, stderr } = await begin(folder, ...resume).finished;
    expect(code, stderr).toBe(0);
    const [resumed, stopped] = [JSON.parse(stdout), answers.tournaments.find(({ id }) => id === 'stopped')];
    expect([stopped.status, resumed.status, resumed.played]).toEqual(['interrupted', 'finished', stopped.scheduled]);
    expect(resumed.matches.slice(0, stopped.played)).toMatchObject(stopped.matches);
    expect(inDatabase(folder, (db) => db.pragma('integrity_check', { simple: true }))).toBe('ok');
  });

  test('as gamelog files is imported whole', async () => {
    const others = Object.fromEntries(answers.gamelogs.map((log) => [`${log.id}.json`, JSON.stringify(log)]));
    const store = openStore(inMemory);
    onTestFinished(() => store.close());
    for (const folder of [copyOf(exports), scratch(others)]) {
      for (const name of readdirSync(folder)) {
        storeMatches(store, await readMatches(join(folder, name), { games: bundledGames, warn: expect.fail }));
      }
    }
    for (const log of gamelogs) expect(store.matches.gamelog(log.id)).toMatchObject(log);
  });
});
