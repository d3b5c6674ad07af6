import type { Game } from '../kit/game.ts';
import { type State, volcanoes } from './rules.ts';
import { Action, Event, Settings, View } from './schema.ts';
import { transcript } from './transcript.ts';

export const game: Game<Settings, State, View, Action, Event> = {
  ...volcanoes,
  schemas: { settings: Settings, view: View, action: Action, event: Event },
  transcript,
};
