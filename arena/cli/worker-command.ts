import type { Command } from 'commander';

export function addWorkerCommand(_root: Command): void {}
