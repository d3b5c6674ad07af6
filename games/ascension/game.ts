import type { Game } from '../kit/game.ts';
import { withDefaults } from '../kit/schemas.ts';
import { contentFor } from './content/catalogue.ts';
import { Event } from './event-schema.ts';
import { ascension } from './rules.ts';
import { Action, View } from './schema.ts';
import { checkSettings, defaults } from './settings.ts';
import { Settings } from './settings-schema.ts';
import type { State } from './table.ts';

function kindOf(action: Action): string {
  if (action.type === 'play') return `play: ${action.card}`;
  return action.type === 'use' ? `use: ${action.character}` : action.type;
}

function kindsIn(settings: Settings, seats: number): string[] {
  const { cards, characters } = contentFor(seats, settings);
  return [
    ...(settings.claimants === 'chosen' ? ['claim'] : []),
    ...['draft', 'discard', 'target', 'pass'],
    ...Object.keys(cards).map((card) => kindOf({ type: 'play', card })),
    ...Object.values(characters).flatMap(({ name, action }) =>
      action ? kindOf({ type: 'use', character: name }) : [],
    ),
  ];
}

export const game: Game<Settings, State, View, Action, Event> = {
  ...ascension,
  schemas: { settings: withDefaults(Settings, defaults), view: View, action: Action, event: Event },
  checkSettings,
  endedBy: ({ ending }) => (ending?.by ?? 'unfinished').replace('-', ' '),
  kindOf: (_state, _seat, action) => kindOf(action),
  kindsIn,
  roundOf: ({ round }) => round,
  sides: { title: 'Claimant', of: ({ houses }, seat) => houses[seat]?.claimant ?? undefined },
};
