import { type Command, Option } from 'commander';
import { gameFlag, jobsFlag } from './flags.ts';
import { redisFlag } from './redis-flag.ts';

export function addWorkerCommand(root: Command): void {
  root
    .command('worker')
    .description('play the matches that tournaments and contests hand out through Redis')
    .addOption(redisFlag('the Redis to take them from (default: MATCHYARD_REDIS in the environment)'))
    .addOption(jobsFlag('one for every two cores'))
    .addOption(gameFlag('also play the game in this folder'))
    .addOption(new Option('--sandboxed-only', 'refuse jobs that would run a bot outside the sandbox'))
    .action(async (flags) => (await import('./worker.ts')).worker(flags));
}
