import { plural } from '../../protocol/text.ts';
import { colours } from './levels.ts';
import { plyLimit } from './plies.ts';
import type { Ending, Event } from './schema.ts';

function list(names: readonly string[]): string {
  if (names.length > 4) return `${names.slice(0, 3).join(', ')} and ${names.length - 3} more`;
  return names.length === 1 ? `${names[0]}` : `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`;
}

function describeEruption({ wave, tiles, changes }: Extract<Event, { type: 'eruption' }>): string {
  const started = changes.filter(({ from }) => from === 0).length;
  const destroyed = changes.filter(({ to }) => to === 0).map(({ tile }) => tile);
  const raised = changes.length - started - destroyed.length;
  const effects = [
    started > 0 && `starting ${plural(started, 'volcano', 'volcanoes')}`,
    raised > 0 && `raising ${started > 0 ? raised : plural(raised, 'volcano', 'volcanoes')}`,
    destroyed.length > 0 && `destroying ${list(destroyed)}`,
  ];
  const eruption = `${wave > 1 ? 'Then ' : ''}${list(tiles)} ${tiles.length === 1 ? 'erupts' : 'erupt'}`;
  return `${[eruption, ...effects.filter(Boolean)].join(', ')}.`;
}

export function describe(event: Event): string {
  switch (event.type) {
    case 'place':
      return `${colours[event.seat]} places a volcano on ${event.tile}.`;
    case 'raise':
      return `${colours[event.seat]} raises ${event.tile} to level ${event.level}.`;
    case 'growth':
      return 'Every active volcano grows one level.';
    case 'eruption':
      return describeEruption(event);
    case 'connection':
      return `${colours[event.seat]} connects ${event.path[0]} to ${event.path.at(-1)}.`;
  }
}

export function importance(event: Event): number {
  if (event.type === 'connection') return 4;
  if (event.type === 'eruption') return event.changes.some(({ to }) => to === 0) ? 2 : 1;
  return event.type === 'growth' ? 0 : 1;
}

export function reasonFor({ winner, by, paths }: Ending): string {
  if (winner === null)
    return by === 'connection' ? 'both colours connected at once' : `undecided after ${plyLimit} plies`;
  const path = paths[winner] ?? [];
  if (by === 'connection') return `${colours[winner]} connected ${path[0]} to ${path.at(-1)}`;
  return `${colours[1 - winner]} ${by === 'no-move' ? 'had no legal move' : 'forfeited'}`;
}
