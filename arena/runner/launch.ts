import { type ChildProcess, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { packagePath } from '../installation.ts';
import { newSecret } from '../match/ids.ts';
import type { Entrant } from './entrants.ts';
import { endTree, markVariable } from './process-tree.ts';

let reaperInput: Socket | undefined;

function startReaper(): Socket {
  const reaper = spawn(process.execPath, [packagePath('dist/arena/runner/reaper.js')], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
    windowsHide: true,
  });
  // Without it, bots are still ended in every case but our own sudden death.
  reaper.on('error', () => {}).unref();
  return (reaper.stdin as Socket).on('error', () => {}).unref();
}

/** Under no locale, as in a container or a service, a JDK can open no path with an accent in it. */
function unicodeLocale(): Record<string, string> {
  const { LC_CTYPE, LANG } = process.env;
  return process.platform === 'linux' && /^(C|POSIX|)$/.test(LC_CTYPE || LANG || '') ? { LC_CTYPE: 'C.UTF-8' } : {};
}

/** Has a folder removed if the arena is killed. Gives what calls that off. */
export function removeIfKilled(folder: string): () => void {
  reaperInput ??= startReaper();
  const mark = newSecret();
  reaperInput.write(`${mark} ${encodeURIComponent(folder)}\n`);
  return () => void reaperInput?.write(`${mark}\n`);
}

/** Whether the machine had no room for another process or file, which is no fault of a bot's. */
export function isShortage(error: unknown): boolean {
  return ['EAGAIN', 'EMFILE', 'ENFILE', 'ENOMEM', 'ENOSPC'].includes((error as NodeJS.ErrnoException).code ?? '');
}

export function describeEnd(code: number | null, signal: string | null): string {
  return signal ? `was killed by ${signal}` : `exited with code ${code}`;
}

/** Why a sandbox ended. `what` follows a bot's name in a sentence. */
export interface Trouble {
  what: string;
  /** Set where the sandbox itself failed, which is no fault of the bot's. */
  ours: boolean;
}

/** What a sandbox can tell of the process in it. */
export interface Guard {
  /** Hears of a limit that was passed, or of a sandbox that could not be watched. The sandbox is killed by then. */
  onTrouble: ((trouble: Trouble) => void) | undefined;
  /** Counts what it prints against its limit. */
  printed(text: string): void;
  /** The limit that lies behind an error with these words, if one does. */
  limitBehind(words: string): string | undefined;
  /** Once the child has exited and its output is read: the cause, unless that was simply the program's own end. */
  trouble(): Trouble | undefined;
  /** The program's exit code or signal. */
  readonly exit: [code: number | null, signal: string | null];
}

/** Starts a bot in another way than by its own command, with these variables set. */
export type Launcher = (env: Record<string, string>) => Launched;

export interface Launched {
  child: ChildProcess;
  guard?: Guard;
  /** Ends the process and all that it started. */
  end(): Promise<void>;
}

/** Starts a bot or its build in a process group of its own, with pipes for stdin, stdout, stderr and the SDK's messages. */
export function launch({
  command: [program = '', ...args],
  cwd,
  env,
}: Pick<Entrant, 'command' | 'cwd' | 'env'>): Launched {
  reaperInput ??= startReaper();
  const mark = newSecret();
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, ...unicodeLocale(), ...env, [markVariable]: mark },
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    detached: true,
    windowsHide: true,
  });
  const { pid } = child;
  if (pid !== undefined) reaperInput.write(`${mark} ${pid}\n`);
  return {
    child,
    async end(): Promise<void> {
      if (pid === undefined) return;
      await endTree({ pid, mark });
      reaperInput?.write(`${mark}\n`);
    },
  };
}
