import type { Command } from 'commander';

export function addBackupCommand(_root: Command): void {}
