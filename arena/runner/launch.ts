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

export interface Launched {
  child: ChildProcess;
  /** Ends the process and all that it started. */
  end(): Promise<void>;
}

/** Starts a bot in a process group of its own, with pipes for stdin, stdout, stderr and the SDK's messages. */
export function launch({ command: [program = '', ...args], cwd, name }: Entrant, game: string): Launched {
  reaperInput ??= startReaper();
  const mark = newSecret();
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, MATCHYARD_GAME: game, MATCHYARD_NAME: name, MATCHYARD_FD: '3', [markVariable]: mark },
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
