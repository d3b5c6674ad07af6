import { randomBytes } from 'node:crypto';
import { lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { zipSync } from 'fflate';
import { languages } from '../../../arena/scaffold/languages.ts';
import { usualContestLimits } from '../../../protocol/contest-file.ts';
import { median, printTable, shown } from '../figures.ts';
import type { Team } from './field.ts';
import { matchyard, type Served, storedBytes } from './served.ts';

const uploads = 5;

/** The files of a new bot, as `matchyard new bot` writes them. */
function templateOf(folder: string, language: string): Record<string, Uint8Array> {
  matchyard(folder, 'new', 'bot', language, '--game', 'volcanoes', '--language', language);
  const paths = readdirSync(join(folder, language)).map((name) => [name, join(folder, language, name)]);
  return Object.fromEntries(
    paths.filter(([, path]) => lstatSync(path).isFile()).map(([name, path]) => [name, readFileSync(path)]),
  );
}

/** From the upload to its verdict. Each differs from the last, so none finds its build done. */
export async function measureUploads(server: Served, field: readonly Team[], folder: string): Promise<void> {
  const db = join(folder, 'matchyard.db');
  const teams = field.values();
  async function submit(files: Record<string, Uint8Array>): Promise<number[]> {
    const { id, token } = teams.next().value;
    const [path, zip] = [`/api/contest/teams/${id}/submissions`, zipSync({ ...files, 'notes.txt': randomBytes(8) })];
    const [bytes, before, botUsage] = [storedBytes(db), await server.usage(), server.watchBots()];
    let submission = JSON.parse(`${await server.call(token, path, zip)}`);
    while (submission.status !== 'passed') {
      if (submission.status === 'failed') throw new Error(`${submission.problem}\n${submission.buildLog}`);
      await sleep(250);
      submission = JSON.parse(`${await server.call(token, `${path}/${submission.version}`)}`);
    }
    const [{ cpuMs, peakBytes }, after] = [botUsage(), await server.usage()];
    return [cpuMs / 1000, peakBytes / 1e6, (after.cpuUs - before.cpuUs) / 1000, (storedBytes(db) - bytes) / 1000];
  }

  const bots = new Map<string, Record<string, Uint8Array>>(languages.map((one) => [one, templateOf(folder, one)]));
  const weights = randomBytes((usualContestLimits.uploadMiB - 1) * 2 ** 20);
  bots.set(`python, with ${usualContestLimits.uploadMiB - 1} MiB of weights`, { ...bots.get('python'), weights });
  const rows = [['upload', 'build and trial, CPU s', 'largest process, MB', "server's CPU, ms", 'stored, KB']];
  for (const [name, files] of bots) {
    const runs = [];
    for (let run = 0; run < uploads; run++) runs.push(await submit(files));
    rows.push([name, ...runs[0].map((_, column) => shown(median(runs.map((figures) => figures[column]))))]);
  }
  printTable(rows);
  console.log(`The server then holds ${shown((await server.usage()).rss / 1e6)} MB.`);
}
