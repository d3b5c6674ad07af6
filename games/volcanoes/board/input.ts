import type { Drawing } from '../../kit/board.ts';
import { colours, dormant, levelAt, ownerAt } from '../levels.ts';
import { nextPly } from '../plies.ts';
import type { Action, Event, View } from '../schema.ts';
import { neighbours, opposite, tileIndex, tileName, tileNames } from '../tiles.ts';
import { tileAt } from './places.ts';

/** What a click on the board means, in a replay and in play. */
export const input = {
  places: () => tileNames,

  inspect(place, { board }) {
    const tile = tileAt(place);
    if (tile === undefined) return undefined;
    const [seat, level] = [ownerAt(board, tile), levelAt(board, tile)];
    const volcano = `level ${level}, ${level === dormant ? 'dormant' : `erupts at ${dormant}`}`;
    return {
      title: `${tileName(tile)}, ${seat === undefined ? 'empty' : `${colours[seat]}’s`}`,
      seat,
      facts: [
        ...(seat === undefined ? [] : [['Volcano', volcano] as const]),
        ['Opposite', tileName(opposite(tile))],
        ['Neighbours', neighbours(tile).map(tileName).join(', ')],
        ['In the view', `board[${tile}] is ${board[tile]}`],
      ],
    };
  },

  gestures: (legal, { board }) =>
    legal.map((action) => {
      const level = levelAt(board, tileIndex(action.tile)) + 1;
      const verb = level === 1 ? 'Place on' : level === dormant ? 'Erupt' : 'Raise';
      const colour = level === dormant ? 'red' : undefined;
      return { clicks: [action.tile], label: `${verb} ${action.tile}`, actions: [action], colour };
    }),

  prompt({ ply }, seat) {
    const after = nextPly(ply + 1) === 'growth' ? ' Then every active volcano grows.' : '';
    return `You are ${colours[seat]}. Click an empty tile to place a volcano, or one of yours to raise it.${after}`;
  },
} satisfies Partial<Drawing<View, Event, Action>>;
