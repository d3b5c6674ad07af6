import { Option } from 'commander';
import type { SandboxLimits } from '../sandbox/limits.ts';
import { usualSandbox } from '../sandbox/limits.ts';

export interface SandboxFlags {
  sandbox?: boolean;
}

export const sandboxFlags = (): Option[] => [new Option('--sandbox', 'build and run the bots in a sandbox')];

export async function sandboxOf({ sandbox }: SandboxFlags): Promise<SandboxLimits | undefined> {
  return sandbox ? usualSandbox : undefined;
}
