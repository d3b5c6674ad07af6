import type { Game } from '../kit/game.ts';
import { Event } from './event-schema.ts';
import { known } from './fog.ts';
import { usableNames, weaponNames } from './gear.ts';
import { viewAfter } from './next-view.ts';
import { winter } from './rules.ts';
import { Action, View } from './schema.ts';
import { checkSettings } from './settings.ts';
import { Settings } from './settings-schema.ts';
import type { State } from './state.ts';

const endings = {
  food: 'enough food',
  extermination: 'extermination',
  'round-limit': 'round limit',
  forfeit: 'forfeit',
};

export const game: Game<Settings, State, View, Action, Event> = {
  ...winter,
  schemas: { settings: Settings, view: View, action: Action, event: Event },
  checkSettings,
  endedBy: ({ ending }) => endings[ending?.by ?? 'forfeit'],

  nextView(state, who, last) {
    const view = known(state, who);
    return viewAfter(view, last, view === state);
  },

  kinds: [
    ...['move', 'pickUp', 'drop', 'barricade', 'radio', 'end'],
    ...['bare hands', ...weaponNames].map((weapon) => `attack: ${weapon}`),
    ...usableNames.map((item) => `use: ${item}`),
  ],

  kindOf(_state, _seat, action) {
    if (action.type === 'attack') return `attack: ${action.weapon ?? 'bare hands'}`;
    return action.type === 'use' ? `use: ${action.item}` : action.type;
  },
};
