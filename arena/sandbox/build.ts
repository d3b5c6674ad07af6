// A build in a sandbox. It works on a copy of the bot in memory, since only there can the room that it takes be capped.
import { once } from 'node:events';
import { lstat, readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { limits } from '../../protocol/limits.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { BuildLog, type BuildOptions, type Built, buildFolder, tooLate, withinTime } from '../runner/built.ts';
import { describeEnd } from '../runner/launch.ts';
import { drain } from '../runner/lines.ts';
import { fittedTo, noProgram, requireProgram } from './bot-launch.ts';
import { botFolder, type Confinement, fds, MiB, scratchAt } from './confinement.ts';
import { harvest, onDisk } from './harvest.ts';
import { type SandboxLimits, usualSandbox } from './limits.ts';
import { Sandbox } from './sandbox.ts';

export interface BuildJob extends Pick<Confinement, 'machine' | 'limits' | 'hidden'> {
  steps: readonly string[][];
  /** The bot's files, which stay as they are. */
  source: string;
  /** A new folder, for those files and what the build makes of them. */
  target: string;
}

/** A compiler needs more than its program does, however little a bot is given. */
function buildLimits({ memoryMiB, processes }: SandboxLimits): SandboxLimits {
  return {
    memoryMiB: Math.max(memoryMiB, limits.sandboxBuildMemoryBytes / MiB),
    processes: Math.max(processes, usualSandbox.processes),
    scratchMiB: limits.sandboxBuildBytes / MiB,
  };
}

/** The words of each step reach the shell as arguments, and never as part of its script. */
function scriptFor(steps: readonly string[][]): string {
  let word = 0;
  const calls = steps.map((step, index) => `step ${index} ${step.map(() => `"\${${++word}}"`).join(' ')}`);
  return `step() {
  printf '%s ' "$1" >&${fds.control}; shift
  ${requireProgram}
  (exec "$@" ${fds.control}>&-) || exit
  echo >&${fds.control}
}
cp -R /source/. . && mkdir -p ${buildFolder} || exit
${calls.join('\n')}`;
}

async function sizeOf(folder: string): Promise<number> {
  let bytes = 0;
  for (const path of await readdir(folder, { recursive: true })) {
    const stat = await lstat(join(folder, path));
    if (stat.isFile()) bytes += onDisk(stat.size);
  }
  return bytes;
}

/** Of a sandbox that has ended. Throws if that was no fault of the bot's. */
function failureIn(sandbox: Sandbox, steps: readonly string[][], log: string): string | undefined {
  const trouble = sandbox.trouble();
  if (trouble?.ours) throw new Error(`its build ${trouble.what}`);
  if (trouble) return `it ${trouble.what}`;
  if (sandbox.said === undefined) throw new Error(`its files could not be copied into the sandbox: ${log.trim()}`);
  if (sandbox.child.exitCode === 0) return undefined;
  const [step, missing] = sandbox.said.split(' ');
  const [program = ''] = steps[Number(step)] ?? [];
  return missing ? noProgram(program) : `${basename(program)} ${describeEnd(...sandbox.exit)}`;
}

/** Gives the room that `target` takes too. Rejects for a fault that is not the bot's. */
export async function buildInSandbox(job: BuildJob, options: BuildOptions): Promise<Built & { bytes?: number }> {
  const [most, startBytes, log] = [buildLimits(job.limits), await sizeOf(job.source), new BuildLog()];
  const steps = job.steps.map((step) => fittedTo(most, step));
  return withinTime(options, async (stop, limitMs) => {
    const sandbox = new Sandbox({
      ...job,
      limits: most,
      mounts: ['--ro-bind', job.source, '/source', ...scratchAt(botFolder, startBytes + limits.sandboxBuildBytes)],
      writable: { folder: botFolder, startBytes },
      script: scriptFor(steps),
      args: steps.flat(),
    });
    const { child } = sandbox;
    child.stdin?.end();
    for (const stream of [child.stdout, child.stderr]) {
      if (!stream) continue;
      drain(stream, (text) => {
        log.add(text);
        sandbox.printed(text);
      });
    }
    try {
      // The pipes close with the last step, since a daemon that it left is killed with the sandbox.
      await once(child, 'close', { signal: stop });
      if (!(await sandbox.kill())) throw new Error('the processes of its build could not be killed');
      const failure = failureIn(sandbox, steps, log.text);
      if (failure) return { failure, log: log.text };
      const room = { startBytes, bytes: limits.sandboxBuildBytes };
      return { bytes: await harvest(sandbox.reach(botFolder), job.target, room), log: log.text };
    } catch (error) {
      if (error instanceof Refusal) return { failure: error.message, log: log.text };
      if (stop.aborted) return tooLate(limitMs, log.text);
      throw error;
    } finally {
      await sandbox.end();
      for (const stream of child.stdio ?? []) stream?.destroy();
    }
  });
}
