import type { Game } from '../kit/game.ts';
import { type State, volcanoes } from './rules.ts';
import { Action, Event, Settings, View } from './schema.ts';
import { fold } from './symmetries.ts';
import { tileIndex } from './tiles.ts';
import { transcript } from './transcript.ts';

export const game: Game<Settings, State, View, Action, Event> = {
  ...volcanoes,
  schemas: { settings: Settings, view: View, action: Action, event: Event },
  endedBy: ({ ending }) => ending?.by.replace('-', ' ') ?? '',
  kindOf: ({ board }, _, { tile }) => (board[tileIndex(tile)] === 0 ? 'place' : 'raise'),
  transcript,
  openings: { turns: 10, nameOf: ({ tile }) => tile, fold },
};
