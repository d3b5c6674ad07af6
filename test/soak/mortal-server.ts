import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Chance } from '../../games/kit/chance.ts';
import type { Page } from '../../protocol/api.ts';
import type { Summary } from '../../protocol/gamelog.ts';
import type { Memory } from './memory.ts';
import { type Command, matchyard, within } from './processes.ts';

const rejoinWaitSeconds = 12;

const probe = ['--expose-gc', '--import', new URL('memory-probe.mjs', import.meta.url).href];

/** `matchyard serve` on one port and one database, through all its lives. */
export class MortalServer {
  /** Counts the processes that got as far as listening. */
  life = 0;
  readonly stops = { SIGKILL: 0, SIGTERM: 0 };
  /** Whatever it logged as an error, and each exit that was not as it should be. */
  readonly complaints: string[] = [];
  readonly #folder: string;
  readonly #port: number;
  #command: Command | undefined;
  #restarts = 0;

  constructor(folder: string, port: number) {
    this.#folder = folder;
    this.#port = port;
  }

  async start(): Promise<void> {
    const { child, output } = this.#launch();
    await within(60_000, () => output.stdout !== '' || child.exitCode !== null);
    if (output.stdout === '') throw new Error(`the server did not start: ${output.stderr}`);
    this.life++;
  }

  async stop(signal: 'SIGKILL' | 'SIGTERM'): Promise<void> {
    if (!this.#command) return;
    const { child, output, exited } = this.#command;
    if (!child.kill(signal)) this.complaints.push(`it had died by itself: ${output.stderr.slice(-1000)}`);
    const code = await exited;
    if (signal === 'SIGTERM' && code !== 0) this.complaints.push(`SIGTERM gave exit code ${code}`);
    this.complaints.push(...output.stderr.split('\n').filter((line) => /"level":(50|60|"error"|"fatal")/.test(line)));
    this.stops[signal]++;
  }

  /** Mostly by SIGKILL. Some successors die too: as they start, or as the bots come back. */
  async restart(chance: Chance): Promise<void> {
    await this.stop(this.#restarts++ % 5 === 1 ? 'SIGTERM' : 'SIGKILL');
    const mishap = chance.int(6);
    if (mishap < 2) {
      if (mishap === 0) this.#launch();
      else await this.start();
      await sleep(chance.int(800));
      await this.stop('SIGKILL');
    }
    await this.start();
  }

  /** The ids of the matches that it shows as running. */
  async running({ tournaments }: { tournaments: boolean }): Promise<string[]> {
    const response = await fetch(`http://127.0.0.1:${this.#port}/api/matches?status=running&limit=200`);
    const { items } = (await response.json()) as Page<Summary>;
    return items.filter(({ tournament }) => tournaments || tournament === null).map(({ id }) => id);
  }

  /** After a garbage collection. */
  async memory(): Promise<Memory> {
    const { child } = this.#command as Command;
    child.send('memory');
    return (await once(child, 'message'))[0];
  }

  #launch(): Command {
    const flags = ['--port', `${this.#port}`, '--rejoin-wait', `${rejoinWaitSeconds}`, '--log-level', 'warn', '--json'];
    this.#command = matchyard(this.#folder, ['serve', ...flags], probe);
    return this.#command;
  }
}
