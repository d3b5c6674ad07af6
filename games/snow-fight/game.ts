import type { Game } from '../kit/game.ts';
import { Event } from './event-schema.ts';
import { type State, snowFight } from './rules.ts';
import { Action, View } from './schema.ts';
import { checkSettings, presets } from './settings.ts';
import { Settings } from './settings-schema.ts';

export const game: Game<Settings, State, View, Action, Event> = {
  ...snowFight,
  schemas: { settings: Settings, view: View, action: Action, event: Event },
  checkSettings,
  presets,
  endedBy: ({ ending }) => (ending?.by ?? 'unfinished').replace('-', ' '),
  kindOf: (_state, _seat, action) => (action.type === 'throw' && action.card ? `throw: ${action.card}` : action.type),
};
