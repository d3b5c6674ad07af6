// The process of a house bot, as the runner starts it: `node house-process.js <name>`.
import { playLaunched, runnerPipe } from '../../sdk/launched.ts';
import { exitWith } from '../../sdk/play.ts';
import { loadHouseBot } from './house-bot.ts';

const { MATCHYARD_GAME: id = '', MATCHYARD_GAME_MODULE: module } = process.env;
const [pipe, name = ''] = [runnerPipe(), process.argv[2]];
if (!pipe) throw new Error('a house bot is started by "matchyard match" or "matchyard tournament"');
loadHouseBot(name, { id, module })
  .then((bot) => playLaunched(pipe, id, name, bot))
  .catch(exitWith);
