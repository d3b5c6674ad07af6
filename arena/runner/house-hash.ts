import { packagePath } from '../installation.ts';
import { fingerprint } from './fingerprint.ts';

/** Of a house bot's code. That takes reading every game, so the bundled command line has the answers in its place. */
export function houseHash(searches: boolean): string {
  return fingerprint(packagePath(searches ? 'dist/arena/runner/house-bot.js' : 'dist/sdk/bots/house.js'));
}
