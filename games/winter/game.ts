import type { Game } from '../kit/game.ts';
import { Event } from './event-schema.ts';
import { winter } from './rules.ts';
import { Action, View } from './schema.ts';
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

  checkSettings({ foodToWin, foodPerSide }) {
    if (foodToWin <= 2 * foodPerSide) return undefined;
    return `foodToWin is ${foodToWin}, but with foodPerSide at ${foodPerSide} the map holds only ${2 * foodPerSide} food`;
  },

  endedBy: ({ ending }) => endings[ending?.by ?? 'forfeit'],

  kindOf(_state, _seat, action) {
    if (action.type === 'attack') return `attack: ${action.weapon ?? 'bare hands'}`;
    return action.type === 'use' ? `use: ${action.item}` : action.type;
  },
};
