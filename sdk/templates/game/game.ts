import type { Game } from 'matchyard/kit';
import { rules, type State } from './rules.ts';
import { Action, Event, Settings, View } from './schema.ts';

export const game: Game<Settings, State, View, Action, Event> = {
  ...rules,
  schemas: { settings: Settings, view: View, action: Action, event: Event },
};
