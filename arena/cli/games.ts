import { bundledGames, findGame } from '../../games/catalog.ts';
import type { Game } from '../../games/kit/game.ts';
import { describeSeats } from '../../games/kit/settings.ts';
import { packagePath } from '../installation.ts';
import { gameInfo } from '../server/game-info.ts';
import { columns } from './columns.ts';
import { say, sayJson } from './terminal.ts';

function listing(shown: readonly Game[]): string {
  const rows = shown
    .map(gameInfo)
    .map(({ id, title, seats, version, houseBots }) => [
      id,
      title,
      describeSeats(seats),
      version,
      houseBots.join(', '),
    ]);
  return columns([['Game', 'Title', 'Seats', 'Version', 'House bots'], ...rows], [0, 1, 2, 3, 4]);
}

export function games(id: string | undefined, { json }: { json?: boolean }): void {
  if (id === undefined) {
    if (json) sayJson(bundledGames.map(gameInfo));
    else say(`${listing(bundledGames)}\n\nName a game to see its settings and its rule book.`);
    return;
  }
  const game = findGame(id);
  const settings = Object.entries(game.schemas.settings.properties).map(([name, schema]) => [
    name,
    JSON.stringify(schema.default),
    schema.description ?? '',
  ]);
  const table = columns([['Setting', 'Default', 'Meaning'], ...settings], [0, 1, 2]);
  if (json) sayJson(gameInfo(game));
  else say(`${listing([game])}\n\n${table}\n\nRule book: ${packagePath('games', game.id, 'README.md')}`);
}
