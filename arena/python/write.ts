// Rewrites the Python modules of the bundled games: npm run python-types
import { writeFileSync } from 'node:fs';
import { bundledGames } from '../../games/catalog.ts';
import { packagePath } from '../installation.ts';
import { pythonModule, pythonModuleName } from './module.ts';

for (const game of bundledGames) {
  writeFileSync(packagePath(`sdk/python/matchyard/games/${pythonModuleName(game.id)}.py`), pythonModule(game));
}
