// The process of a house bot, as the runner starts it: `node main.js <name>`.
import { playLaunched, runnerPipe } from '../launched.ts';
import { exitWith } from '../play.ts';
import { houseBots } from './house.ts';

const [game = '', name = ''] = [process.env.MATCHYARD_GAME, process.argv[2]];
const [pipe, bot] = [runnerPipe(), houseBots(game).get(name)];
if (!pipe || !bot) throw new Error('a house bot is started by "matchyard match" or "matchyard tournament"');
playLaunched(pipe, game, name, bot).catch(exitWith);
