import { setTimeout as sleep } from 'node:timers/promises';
import { type Chance, fastChance } from '../../games/kit/chance.ts';
import { freePort } from '../support/ports.ts';
import { type Audit, audit, type Finding } from './audit.ts';
import { Crowd } from './crowd.ts';
import { flakyWay } from './flaky-way.ts';
import { describeSample, flatMemory, type Sample } from './memory.ts';
import { MortalServer } from './mortal-server.ts';
import { endProcessesOf, matchyard, processesOf, within } from './processes.ts';
import { matchesPerRound, playTournaments, readDiary } from './tournaments.ts';

export interface SoakOptions {
  /** An empty folder, for the database. */
  folder: string;
  matches: number;
  seed: string;
  log(line: string): void;
}

const launchedShare = 0.05;
/** In a shorter run the server is still warming up at the end, so its memory is not judged. */
export const matchesForMemory = 1000;
const settleMs = 60_000;

/** Restarts the server at random moments, until the crowd has begun this many tables. */
async function harass(server: MortalServer, crowd: Crowd, tables: number, chance: Chance): Promise<void> {
  const meanGap = Math.min(150, Math.ceil(tables / 4));
  for (let next = 0; next < tables; ) {
    next = Math.min(tables, next + 1 + chance.int(2 * meanGap));
    while (crowd.begun < next) await sleep(10);
    await sleep(chance.int(300));
    await server.restart(chance);
  }
}

/** Plays the rest of the tables with no restart, which would hide a leak. */
async function lastLife(server: MortalServer, crowd: Crowd, tables: number, stages: number): Promise<Sample[]> {
  const [from, samples]: [number, Sample[]] = [crowd.begun, []];
  for (let stage = 1; stage <= stages; stage++) {
    crowd.begin(from + Math.round(((tables - from) * stage) / stages));
    await crowd.idle();
    await within(settleMs, async () => (await server.running({ tournaments: false })).length === 0);
    samples.push({ matches: crowd.begun - from, ...(await server.memory()) });
  }
  return samples;
}

async function verifyAll(folder: string): Promise<Finding> {
  const { output, exited } = matchyard(folder, ['verify', '--json']);
  await exited;
  const found: { id: string; status: string; reason?: string }[] = JSON.parse(output.stdout);
  const failures = found.filter(({ status }) => status !== 'verified').map(({ id, reason }) => `${id}: ${reason}`);
  return { claim: 'every stored gamelog verifies', tried: found.length, failures };
}

async function noneLeftOver(folder: string, started: number): Promise<Finding> {
  await within(15_000, () => processesOf(folder).length === 0);
  const failures = processesOf(folder).map((pid) => `process ${pid} still runs`);
  return { claim: 'no process is left over, of the launched bots and their children', tried: started, failures };
}

/** Plays the matches, and says what holds. A finding that was tried on nothing has not been shown. */
export async function soak({ folder, matches, seed, log }: SoakOptions): Promise<Audit> {
  const rounds = Math.max(1, Math.round((matches * launchedShare) / matchesPerRound));
  const tables = matches - rounds * matchesPerRound;
  const harassed = Math.ceil(tables / 2);
  const port = await freePort();
  const server = new MortalServer(folder, port);
  const flaky = await flakyWay(port, fastChance(`${seed} cuts`));
  const crowd = new Crowd(seed, { port, flakyPort: flaky.port, life: () => server.life });
  const ticker = setInterval(
    () => log(`${crowd.begun} of ${tables} served matches begun, in life ${server.life}`),
    30_000,
  );

  async function playServed(): Promise<Sample[]> {
    crowd.begin(harassed);
    await harass(server, crowd, harassed, fastChance(`${seed} kills`));
    return lastLife(server, crowd, tables, matches < matchesForMemory ? 1 : 4);
  }

  try {
    await server.start();
    const [samples, tournamentKills] = await Promise.all([playServed(), playTournaments(folder, seed, rounds)]);
    await within(settleMs, async () => (await server.running({ tournaments: true })).length === 0);
    const running = await server.running({ tournaments: true });
    await server.stop('SIGTERM');
    for (const sample of samples) log(`the server's last life, ${describeSample(sample)}`);

    const diary = readDiary(folder);
    const verifying = verifyAll(folder);
    const { findings, counts } = audit(folder, [...crowd.testimonies, ...diary.testimonies]);
    const verified = await verifying;
    const resumed = new Set(crowd.testimonies.filter((told) => told.resumed).map(({ match }) => match));
    const launched = counts['launched finished'] ?? 0;
    findings.push(
      verified,
      { claim: 'no match is left running', tried: verified.tried, failures: running },
      { claim: 'matches went on in a later server process', tried: resumed.size, failures: [] },
      {
        claim: 'no remote bot was turned away, or left stuck',
        tried: crowd.testimonies.length,
        failures: crowd.complaints,
      },
      { claim: 'the server logged no error, and stopped cleanly', tried: server.life, failures: server.complaints },
      {
        claim: 'killed and resumed, the tournaments have one result for each match',
        tried: tournamentKills && launched,
        failures: launched === rounds * matchesPerRound ? [] : [`${launched}, not ${rounds * matchesPerRound}`],
      },
    );
    if (process.platform === 'linux') findings.push(await noneLeftOver(folder, diary.pids.length));
    if (samples.length > 1) findings.push(flatMemory(samples[0] as Sample, samples.at(-1) as Sample));
    const { SIGKILL, SIGTERM } = server.stops;
    const stops = { 'server SIGKILL': SIGKILL, 'server SIGTERM': SIGTERM, 'tournament SIGKILL': tournamentKills };
    return { findings, counts: { ...counts, ...stops } };
  } finally {
    clearInterval(ticker);
    flaky.close();
    endProcessesOf(folder);
  }
}
