// The command line that makes a sandbox: its namespaces, its user, its hard limits and its environment.
import { randomInt } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { libraryFolder } from './library.ts';
import type { SandboxLimits } from './limits.ts';
import { findProgram } from './paths.ts';
import { systemPrograms } from './toolchains.ts';
import { type Machine, viewOf } from './view.ts';

export const MiB = 2 ** 20;

/** Where a bot finds its own files. */
export const botFolder = '/bot';

/** After stdin, stdout, stderr and the SDK's pipe: our line to the shell inside, and two that bubblewrap uses. */
export const fds = { control: 4, info: 5, seccomp: 6 } as const;

export interface Confinement {
  machine: Machine;
  limits: SandboxLimits;
  /** Arguments of bubblewrap that make `botFolder`. */
  mounts: readonly string[];
  /** A folder among those that can be written. What it holds beyond `startBytes` shares the cap of /tmp. */
  writable?: { folder: string; startBytes: number };
  /** Paths to cover, should they lie in a folder that is shown. */
  hidden?: readonly string[];
  env?: Record<string, string>;
  /** For `sh`, with `args` as its arguments. It may write lines to `fds.control`, and must keep that from the bot. */
  script: string;
  args: readonly string[];
}

export const isRoot = (): boolean => process.getuid?.() === 0;

/** So many cores are what a runtime is told of, since on a large machine its pools of threads would pass the limit. */
export const visibleCores = (): number => Math.min(4, availableParallelism());

const openFiles = 512;

/** The kernel refuses a process only so far past the limit, which lets the arena see that it was passed. */
const spareProcesses = 16;

let users: { first: number; count: number; next: number } | undefined;

/**
 * A user that nobody else is, since the kernel counts processes by the user. Both ranges are left unused by systemd and
 * by Debian; the small one is for a container that has only 65,536 users.
 */
function nextUser(): number {
  if (!users) {
    const whole = /\b4294967295\b/.test(readFileSync('/proc/self/uid_map', 'latin1'));
    const [first, count] = whole ? [0x70000000, 2 ** 27] : [60_706, 478];
    users = { first, count, next: randomInt(count) };
  }
  return users.first + (users.next++ % users.count);
}

const systemProgram = (name: string): string => findProgram(name, systemPrograms) ?? name;

/**
 * In a user namespace of root's making, a bot would still be root to the kernel. So root's sandbox becomes a user of its
 * own instead. Anybody else's gets a namespace, in which its processes are counted apart.
 */
function identity(): { outside: string[]; inside: string[] } {
  if (!isRoot()) return { outside: ['--unshare-user', '--disable-userns'], inside: [] };
  const user = nextUser();
  const drop = ['--clear-groups', '--inh-caps=-all', '--bounding-set=-all'];
  return {
    outside: ['CAP_SETUID', 'CAP_SETGID', 'CAP_SETPCAP'].flatMap((capability) => ['--cap-add', capability]),
    inside: [systemProgram('setpriv'), `--reuid=${user}`, `--regid=${user}`, ...drop, '--'],
  };
}

/** The arena's watch enforces the limits. These hold between two looks, and while the arena stands still. */
function backstops({ memoryMiB, processes }: SandboxLimits): string[] {
  // What is reserved counts here, used or not, such as the stack of each thread.
  const data = (2 * memoryMiB + 8 * processes + 512) * MiB;
  const most = { data, nproc: processes + spareProcesses, nofile: openFiles, core: 0 };
  return [systemProgram('prlimit'), ...Object.entries(most).map(([name, value]) => `--${name}=${value}`), '--'];
}

/** All of a sandbox's environment. Nothing of the arena's is in it. */
export function environmentOf({ machine, limits, env }: Confinement): Record<string, string> {
  return {
    PATH: machine.programs.join(':'),
    HOME: '/tmp',
    USER: 'bot',
    LANG: 'C.UTF-8',
    OMP_NUM_THREADS: `${visibleCores()}`,
    // Node sizes its heap by the machine, and would put off collecting garbage until it was past the limit.
    NODE_OPTIONS: `--max-old-space-size=${Math.ceil(limits.memoryMiB * 0.8)}`,
    ...env,
    PYTHONPATH: `${libraryFolder}/sdk/python`,
  };
}

/** A folder in memory that any user may write. It has a little to spare, so that one who takes more is seen to. */
export function scratchAt(folder: string, bytes: number): string[] {
  return ['--perms', '1777', '--size', `${bytes + 64 * 1024}`, '--tmpfs', folder];
}

/** The shell says that the sandbox stands, and runs nothing until the arena is watching. */
const prelude = `{ echo 1000 >/proc/self/oom_score_adj; } 2>/dev/null
echo ready >&${fds.control}
read -r go <&${fds.control} || exit`;

export function argumentsOf({ machine, limits, mounts, hidden = [], script, args }: Confinement): string[] {
  const { outside, inside } = identity();
  return [
    ...['ipc', 'pid', 'net', 'uts', 'cgroup-try'].map((namespace) => `--unshare-${namespace}`),
    ...['--hostname', 'sandbox', '--die-with-parent', '--new-session', '--cap-drop', 'ALL', ...outside],
    ...['--info-fd', `${fds.info}`, '--seccomp', `${fds.seccomp}`],
    ...scratchAt('/tmp', limits.scratchMiB * MiB),
    ...mounts,
    ...viewOf(machine, hidden),
    ...['--chdir', botFolder, '--', ...inside, ...backstops(limits)],
    ...['/bin/sh', '-c', `${prelude}\n${script}`, 'sh', ...args],
  ];
}
