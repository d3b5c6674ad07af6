import type { Seat } from '../kit/game.ts';
import { moveFuel } from './fuel.ts';
import type { Move, Sector } from './schema.ts';
import { copySector, destination, drifted, sameSector } from './sectors.ts';
import { burn, type Craft, type Scene } from './state.ts';

function path(from: Sector, to: Sector): { from: Sector; to: Sector } {
  return { from: copySector(from), to: copySector(to) };
}

export function move({ state, emit }: Scene, craft: Craft, { direction }: Move): void {
  const { seat, id: piece, sector: from } = craft;
  const cost = burn(craft, moveFuel(from, direction, state.settings));
  craft.sector = destination(from, direction, state.settings) as Sector;
  emit?.({ type: 'move', seat, piece, direction, ...path(from, craft.sector), cost, fuel: craft.fuel });
}

/** Brings a guard or a collider to its target's sector, if it has survived and is not there already. */
export function closeIn({ state, emit }: Scene, craft: Craft, to: Sector): void {
  if (sameSector(craft.sector, to) || !state.pieces.includes(craft)) return;
  emit?.({ type: 'closeIn', seat: craft.seat, piece: craft.id, ...path(craft.sector, to) });
  craft.sector = to;
}

export function drift({ state, emit }: Scene, seats: readonly Seat[]): void {
  const { markers, settings } = state;
  const drifting = state.pieces.filter(({ seat }) => seats.includes(seat));
  emit?.({
    type: 'drift',
    pieces: drifting.map(({ seat, id, sector, fuel }) => {
      const cost = Math.min(fuel, settings.driftFuel);
      return { seat, piece: id, ...path(sector, drifted(sector)), cost, fuel: fuel - cost };
    }),
    markers: markers.flatMap((marker, seat) =>
      seats.includes(seat) ? { seat, ...path(marker, drifted(marker)) } : [],
    ),
  });
  for (const craft of drifting) {
    craft.sector = drifted(craft.sector);
    burn(craft, settings.driftFuel);
  }
  for (const seat of seats) markers[seat] = drifted(markers[seat] as Sector);
}
