import type { Command } from 'commander';
import { dbFlag, filled, jsonFlag } from './flags.ts';

export function addBackupCommand(root: Command): void {
  root
    .command('backup')
    .description('copy the database safely, even while a server writes to it')
    .argument('<file>', 'where to write the copy; a folder means a dated name in it', filled)
    .addOption(dbFlag())
    .addOption(jsonFlag())
    .action(async (file, flags) => (await import('./backup.ts')).backup(file, flags));
}
