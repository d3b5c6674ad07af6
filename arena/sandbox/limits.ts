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
