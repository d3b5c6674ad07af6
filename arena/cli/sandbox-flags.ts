import { Option } from 'commander';
import { Refusal } from '../../protocol/refusal.ts';
import { type SandboxLimits, sandboxRanges, usualSandbox } from '../sandbox/limits.ts';
import { integer } from './flags.ts';

export interface SandboxFlags {
  sandbox?: boolean;
  sandboxMemory?: number;
  sandboxProcesses?: number;
  sandboxScratch?: number;
}

const limitFlag = (flag: string, about: string, limit: keyof SandboxLimits): Option =>
  new Option(flag, `${about} (default: ${usualSandbox[limit]})`).argParser(integer(...sandboxRanges[limit]));

export const sandboxFlags = (): Option[] => [
  new Option('--sandbox', 'build and run the bots in a sandbox, on Linux; each of the next three implies it'),
  limitFlag('--sandbox-memory <MiB>', "a bot's memory", 'memoryMiB'),
  limitFlag('--sandbox-processes <number>', "a bot's processes and threads", 'processes'),
  limitFlag('--sandbox-scratch <MiB>', 'what a bot may write to /tmp', 'scratchMiB'),
];

/** The limits that the flags ask for, if they ask for a sandbox. Refuses where this machine has none. */
export async function sandboxOf(flags: SandboxFlags): Promise<SandboxLimits | undefined> {
  const asked = sandboxAskedFor(flags);
  const problem = asked && (await (await import('../sandbox/availability.ts')).sandboxProblem());
  if (problem) throw new Refusal(`there is no sandbox here: ${problem}`);
  return asked;
}

/** The same, for bots that will run on other machines. */
export function sandboxAskedFor(flags: SandboxFlags): SandboxLimits | undefined {
  const { sandbox, sandboxMemory, sandboxProcesses, sandboxScratch } = flags;
  if (!sandbox && (sandboxMemory ?? sandboxProcesses ?? sandboxScratch) === undefined) return undefined;
  return {
    memoryMiB: sandboxMemory ?? usualSandbox.memoryMiB,
    processes: sandboxProcesses ?? usualSandbox.processes,
    scratchMiB: sandboxScratch ?? usualSandbox.scratchMiB,
  };
}
