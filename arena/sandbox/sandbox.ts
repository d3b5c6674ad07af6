import { type ChildProcess, spawn } from 'node:child_process';
import { constants } from 'node:os';
import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { limits } from '../../protocol/limits.ts';
import { messageOf } from '../../protocol/refusal.ts';
import { statOf } from '../process-stat.ts';
import type { Guard, Trouble } from '../runner/launch.ts';
import { argumentsOf, type Confinement, environmentOf, fds, MiB } from './confinement.ts';
import { findProgram } from './paths.ts';
import { seccompFilter } from './seccomp.ts';
import { Watch } from './watch.ts';

/** A sandbox that is killed is gone in moments, unless a process of it waits on a broken disk. */
const dyingMs = 10_000;

/** One sandbox, from its making until its last process is gone. Its child has the same pipes as any launched bot. */
export class Sandbox implements Guard {
  readonly child: ChildProcess;
  onTrouble: ((trouble: Trouble) => void) | undefined;
  readonly #confinement: Confinement;
  readonly #heard = { control: '', info: '', stderr: '' };
  /** Its first process, whose death takes all the others along. */
  #first: { pid: number; startedAt: number } | undefined;
  #watch: Watch | undefined;
  #trouble: Trouble | undefined;
  #killed = false;
  #outputBytes = 0;

  constructor(confinement: Confinement) {
    this.#confinement = confinement;
    this.child = spawn(findProgram('bwrap') ?? 'bwrap', argumentsOf(confinement), {
      cwd: '/',
      // Bubblewrap's own environment can be read from inside, so it gets no more than the bot does.
      env: environmentOf(confinement),
      stdio: Array.from({ length: fds.seccomp + 1 }, () => 'pipe' as const),
      detached: true,
    });
    this.child.on('error', (error) => this.#raise(`had no sandbox: ${error.message}`, true));
    if (!this.child.stderr) return;
    for (const stream of this.child.stdio) stream?.on('error', () => {});
    this.#pipe('seccomp').resume().end(seccompFilter());
    this.child.stderr.on('data', (text) => {
      this.#heard.stderr = (this.#heard.stderr + text).slice(-limits.lastOutputChars);
    });
    for (const name of ['control', 'info'] as const) {
      this.#pipe(name).on('data', (text) => {
        this.#heard[name] = (this.#heard[name] + text).slice(-4096);
        if (!this.#watch && !this.#killed) this.#begin();
      });
    }
  }

  /** Whether it was made, and its script let go. */
  get stands(): boolean {
    return this.#watch !== undefined;
  }

  /** The last line that its script wrote to `fds.control`, if it wrote any. */
  get said(): string | undefined {
    return this.#heard.control === '' ? undefined : this.#heard.control.trimEnd().split('\n').at(-1);
  }

  /** Bubblewrap tells of a signal as a shell does. */
  get exit(): Guard['exit'] {
    const { exitCode, signalCode } = this.child;
    const [signal] = Object.entries(constants.signals).find(([, number]) => 128 + number === exitCode) ?? [];
    return signal ? [null, signal] : [exitCode, signalCode];
  }

  limitBehind(words: string): string | undefined {
    return this.#watch?.limitBehind(words);
  }

  printed(text: string): void {
    this.#outputBytes += Buffer.byteLength(text);
    if (this.#outputBytes <= limits.sandboxOutputBytes) return;
    this.#raise(`printed more than its ${limits.sandboxOutputBytes / MiB} MiB of output`, false);
  }

  trouble(): Trouble | undefined {
    if (this.#trouble) return this.#trouble;
    const [{ exitCode, signalCode }, { stderr }] = [this.child, this.#heard];
    // Nothing inside can signal bubblewrap.
    if (signalCode && !this.#killed) return { what: `had its sandbox killed by ${signalCode}`, ours: true };
    if (!this.#watch) return { what: `had no sandbox: ${stderr.trim() || 'bwrap ended at once'}`, ours: true };
    const what = this.limitBehind(exitCode === 0 ? '' : stderr);
    return what === undefined ? undefined : { what, ours: false };
  }

  /** The path by which the arena reaches one of its writable folders, until `end`. */
  reach(folder: string): string {
    if (!this.#watch) throw new Error('the sandbox was never made');
    return this.#watch.reach(folder);
  }

  /** Kills every process in it, and says whether all are gone. Its files stay. */
  async kill(): Promise<boolean> {
    this.#killed = true;
    this.#watch?.stop();
    const lives = (): boolean => {
      const stat = this.#first && statOf(`${this.#first.pid}`);
      return stat?.alive === true && stat.startedAt === this.#first?.startedAt;
    };
    try {
      // From the inside out, so that bubblewrap is there to reap it.
      if (this.#first && lives()) process.kill(this.#first.pid, 'SIGKILL');
      else this.child.kill('SIGKILL');
    } catch {
      // It ended meanwhile.
    }
    for (let waitedMs = 0; lives() && waitedMs < dyingMs; waitedMs += 5) await sleep(5);
    return !lives();
  }

  /** Kills it, and frees its scratch space. */
  async end(): Promise<void> {
    await this.kill();
    await this.#watch?.close();
    for (const stream of this.child.stdio?.slice(fds.control) ?? []) stream?.destroy();
  }

  #pipe(name: keyof typeof fds): Duplex {
    return (this.child.stdio as readonly unknown[])[fds[name]] as Duplex;
  }

  #begin(): void {
    const pid = Number(/"child-pid": *(\d+)\D/.exec(this.#heard.info)?.[1]);
    if (!pid) return;
    this.#first ??= statOf(`${pid}`);
    if (this.said !== 'ready') return;
    this.#heard.control = '';
    const { limits, writable } = this.#confinement;
    const [scratches, startBytes] = [['/tmp', ...(writable ? [writable.folder] : [])], writable?.startBytes ?? 0];
    try {
      this.#watch = new Watch({ pid, limits, scratches, startBytes }, (what) => this.#raise(what, false));
      this.#pipe('control').write('go\n');
    } catch (error) {
      this.#raise(`had a sandbox that could not be watched: ${messageOf(error)}`, true);
    }
  }

  #raise(what: string, ours: boolean): void {
    if (this.#trouble) return;
    this.#trouble = { what, ours };
    void this.kill();
    this.onTrouble?.(this.#trouble);
  }
}
