import { Refusal } from '../../protocol/refusal.ts';
import { quote } from '../../protocol/text.ts';
import { fastChance } from '../kit/chance.ts';
import type { Seat, Transcript } from '../kit/game.ts';
import { colours, levelAt } from './levels.ts';
import { nextPly } from './plies.ts';
import { type State, volcanoes } from './rules.ts';
import type { Action, Event, Settings } from './schema.ts';
import { isTileName, tileIndex } from './tiles.ts';

/** Volcanoes has no chance, so this is never drawn from. */
const chance = fastChance(0);

function tokensOf(events: Event[]): string[] {
  return events.flatMap((event) => {
    if (event.type === 'place') return [event.tile];
    if (event.type === 'raise') return [`${event.tile}+`];
    return event.type === 'growth' ? ['G'] : [];
  });
}

/** The action that a token stands for, or why it cannot be played. */
function actionFor(token: string, state: State, seat: Seat): Action | string {
  if (state.ending) return 'the game is already over';
  if (token === 'G') return `${colours[seat]} is to move, so there is no growth here`;
  const raising = token.endsWith('+');
  const tile = raising ? token.slice(0, -1) : token;
  if (!isTileName(tile)) return 'a move is G, or a tile from N01 to N40 or S01 to S40, with + to raise it';
  const problem = volcanoes.check(state, seat, { tile });
  if (problem !== undefined) return `${colours[seat]} is to move, and ${problem}`;
  const empty = levelAt(state.board, tileIndex(tile)) === 0;
  if (raising && empty) return `${tile} is empty, so there is nothing to raise`;
  if (!raising && !empty) return `${tile} already holds ${colours[seat]}'s volcano; write ${tile}+ to raise it`;
  return { tile };
}

export const transcript: Transcript<Settings, Action, Event> = {
  opens: (word) => /^[NS]\d\d?\+?$/i.test(word),

  read(text, settings) {
    const state = volcanoes.setup(settings, 2, chance, chance);
    const moves: { seat: Seat; action: Action }[] = [];
    for (const [index, typed] of (text.match(/\S+/g) ?? []).entries()) {
      const refuse = (reason: string): Refusal =>
        new Refusal(`move ${index + 1} (${quote(typed)}) is illegal: ${reason}`);
      const token = typed.toUpperCase();
      // The rules play a growth ply along with the move before it, so they are one ply ahead of its token.
      if (index < state.ply) {
        if (token !== 'G') throw refuse('a growth ply, written G, comes here');
        continue;
      }
      const seat = nextPly(state.ply) === 1 ? 1 : 0;
      const action = actionFor(token, state, seat);
      if (typeof action === 'string') throw refuse(action);
      volcanoes.apply(state, seat, action, chance);
      moves.push({ seat, action });
    }
    return { moves, over: state.ending !== null };
  },

  write: (events) => tokensOf(events).join(' '),

  columns(events, durationMs) {
    const tokens = tokensOf(events);
    const first = events.find((event) => event.type === 'place');
    const paths = events.flatMap((event) => (event.type === 'connection' ? [event.path] : []));
    return {
      'Total Moves': tokens.length,
      'Total Milliseconds': durationMs ?? '',
      'Starting Tile Index': first ? tileIndex(first.tile) : '',
      Transcript: tokens.join(' '),
      'Winning Path': paths.length === 1 ? paths.flat().join(' ') : '',
    };
  },
};
