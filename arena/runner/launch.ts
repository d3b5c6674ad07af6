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

export interface Launched {
  child: ChildProcess;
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
