import type { Command } from 'commander';

export function addSubmitCommand(_root: Command): void {}
