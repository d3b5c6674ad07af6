import { limits } from '../../protocol/limits.ts';

/** What one bot may use. It is plain data, and travels to workers. */
export interface SandboxLimits {
  memoryMiB: number;
  /** Threads count too. */
  processes: number;
  scratchMiB: number;
}

export const usualSandbox: SandboxLimits = {
  memoryMiB: limits.sandboxMemoryBytes / 2 ** 20,
  processes: limits.sandboxProcesses,
  scratchMiB: limits.sandboxScratchBytes / 2 ** 20,
};

/** The least and the most that each limit can be set to. */
export const sandboxRanges: Record<keyof SandboxLimits, [least: number, most: number]> = {
  memoryMiB: [16, 2 ** 20],
  processes: [1, 4096],
  scratchMiB: [1, 2 ** 16],
};
