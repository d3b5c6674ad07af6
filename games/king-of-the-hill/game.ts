import type { Game } from '../kit/game.ts';
import { withDefaults } from '../kit/schemas.ts';
import { Event } from './event-schema.ts';
import { kingOfTheHill } from './rules.ts';
import { Action, type Ending, Settings, View } from './schema.ts';
import { checkSettings, defaults, presets } from './settings.ts';
import type { State } from './state.ts';
import { endedBy } from './words.ts';

export const game: Game<Settings, State, View, Action, Event> = {
  ...kingOfTheHill,
  schemas: { settings: withDefaults(Settings, defaults), view: View, action: Action, event: Event },
  presets,
  checkSettings,
  endedBy: ({ ending }) => endedBy(ending as Ending),

  kindOf(_state, _seat, action) {
    if (action.type === 'move') return `move: ${action.direction}`;
    return 'boost' in action && action.boost ? `${action.type}: boosted` : action.type;
  },
};
