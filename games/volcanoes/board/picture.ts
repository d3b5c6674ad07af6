import { paceOf } from '../../kit/board/pace.ts';
import type { Scene } from '../../kit/board.ts';
import type { Seat } from '../../kit/game.ts';
import { dormant, levelAt, ownerAt, signOf } from '../levels.ts';
import type { Event, View } from '../schema.ts';
import { tileCount, tileIndex } from '../tiles.ts';

export interface TileLook {
  owner: Seat | undefined;
  level: number;
  /** The level, with a fraction while it changes. */
  size: number;
  /** At level 4, and done erupting. */
  dormant: boolean;
  /** What has befallen it so far in this turn. */
  fate: 'erupted' | 'destroyed' | undefined;
}

/** One instant of the board, as both the globe and the map show it. Tiles go by index. */
export interface Picture {
  tiles: TileLook[];
  lastMove: number | undefined;
  /** The wave under way, and how far along it is. */
  eruption: { tiles: number[]; progress: number } | undefined;
  /** Each winning path, and how many of its tiles the line has reached. */
  paths: { tiles: number[]; reached: number }[];
}

const eventMs: Record<Event['type'], number> = { place: 300, raise: 300, growth: 400, eruption: 800, connection: 1100 };

/** The part of an eruption for which the lava is in the air, and has changed nothing yet. */
export const flight = 0.6;

export const { durationMs, beats } = paceOf<Event>(({ type }) => ({ ms: eventMs[type] ?? 0 }));

function changesOf(event: Event): { tile: number; from: number; to: number }[] {
  if (event.type === 'eruption') return event.changes.map((change) => ({ ...change, tile: tileIndex(change.tile) }));
  if (event.type !== 'place' && event.type !== 'raise') return [];
  const [level, sign] = [event.type === 'place' ? 1 : event.level, signOf(event.seat)];
  return [{ tile: tileIndex(event.tile), from: (level - 1) * sign, to: level * sign }];
}

/** The board once `count` events have happened. Growth lists no changes, so what follows it is found by undoing. */
function boardAfter({ view, previous, events }: Scene<View, Event>, count: number): number[] {
  const past = events.slice(0, count);
  const undo = count >= events.length || past.some(({ type }) => type === 'growth');
  const board = [...(undo ? view : previous).board];
  if (undo) for (const { tile, from } of events.slice(count).flatMap(changesOf).reverse()) board[tile] = from;
  else for (const { tile, to } of past.flatMap(changesOf)) board[tile] = to;
  return board;
}

function eruptersIn(events: readonly Event[]): number[] {
  return events.flatMap((event) => (event.type === 'eruption' ? event.tiles.map(tileIndex) : []));
}

function isBoard(board: unknown): boolean {
  const isLevel = (level: number): boolean => Number.isInteger(level) && Math.abs(level) <= dormant;
  return Array.isArray(board) && board.length === tileCount && board.every(isLevel);
}

export function pictureOf(scene: Scene<View, Event>): Picture {
  if (!isBoard(scene.view.board)) throw new Error(`view.board is not a list of ${tileCount} levels`);
  const { events } = scene;
  const parts = beats(scene);
  const over = parts.filter((beat) => beat.part === 1).length;
  const part = parts[over]?.part ?? 0;
  const current = events[over];
  const [before, after] = [boardAfter(scene, over), boardAfter(scene, over + 1)];
  const change = current?.type === 'eruption' ? Math.max(0, (part - flight) / (1 - flight)) : part;
  const eased = 1 - (1 - change) ** 3;

  const past = events.slice(0, over);
  const [erupted, yetToErupt] = [eruptersIn(past), eruptersIn(events.slice(over))];
  const destroyed = past.flatMap(changesOf).flatMap(({ tile, to }) => (to === 0 ? [tile] : []));
  const tiles = before.map((_, tile): TileLook => {
    const [from, to] = [levelAt(before, tile), levelAt(after, tile)];
    // A volcano that is being destroyed keeps its colour while it sinks.
    const shown = change > 0 && to > 0 ? after : before;
    const level = levelAt(shown, tile);
    return {
      owner: ownerAt(shown, tile),
      level,
      size: from + (to - from) * eased,
      dormant: level === dormant && !yetToErupt.includes(tile),
      fate: level === 0 && destroyed.includes(tile) ? 'destroyed' : erupted.includes(tile) ? 'erupted' : undefined,
    };
  });

  const move = events.find((event) => event.type === 'place' || event.type === 'raise');
  return {
    tiles,
    lastMove: move && tileIndex(move.tile),
    eruption: current?.type === 'eruption' ? { tiles: eruptersIn([current]), progress: part } : undefined,
    paths: events.slice(0, over + 1).flatMap((event) => {
      if (event.type !== 'connection') return [];
      const { length } = event.path;
      return [{ tiles: event.path.map(tileIndex), reached: event === current ? Math.ceil(part * length) : length }];
    }),
  };
}
