import type { Game } from '../kit/game.ts';
import { withDefaults } from '../kit/schemas.ts';
import { Event } from './event-schema.ts';
import { type State, snowFight } from './rules.ts';
import { Action, View } from './schema.ts';
import { checkSettings, defaults, presets } from './settings.ts';
import { Settings } from './settings-schema.ts';

export const game: Game<Settings, State, View, Action, Event> = {
  ...snowFight,
  schemas: { settings: withDefaults(Settings, defaults), view: View, action: Action, event: Event },
  checkSettings,
  presets,
  endedBy: ({ ending }) => (ending?.by ?? 'unfinished').replace('-', ' '),
  kindOf: (_state, _seat, action) => (action.type === 'throw' && action.card ? `throw: ${action.card}` : action.type),
};
