import { type Command, Option } from 'commander';
import { filled, jsonFlag } from './flags.ts';

export function addSubmitCommand(root: Command): void {
  root
    .command('submit')
    .description('upload a bot to a contest, and follow its build and trial')
    .argument('<dir>', "the bot's folder, its one script, or a zip, tar or tar.gz of it", filled)
    .addOption(new Option('--server <url>', "the contest's address").env('MATCHYARD_SERVER'))
    .addOption(new Option('--token <token>', "your team's token").env('MATCHYARD_TOKEN'))
    .option('--message <text>', 'your own words on this version')
    .option('--team <name>', "with the organiser's token: the team to upload for", filled)
    .option('--no-wait', 'end once it is uploaded')
    .addOption(jsonFlag())
    .addHelpText('after', '\nIt exits with 0 if the bot passes its trial, and with 3 if it fails.')
    .action(async (dir, flags) => (await import('./submit.ts')).submit(dir, flags));
}
