import type { Seat } from '../kit/game.ts';
import { countyOf } from './lookup.ts';
import type { County, Route, View } from './schema.ts';
import type { Province } from './vocabulary.ts';

export function estatesIn(county: County, seat: Seat): number {
  return county.estates[seat] ?? 0;
}

/** How many more estates a county can take. */
export function roomIn({ development, estates }: County): number {
  return estates.reduce((room, held) => room - held, development);
}

function leaderAmong(counts: readonly number[]): Seat | null {
  const most = Math.max(...counts);
  const first = counts.indexOf(most);
  return most > 0 && first === counts.lastIndexOf(most) ? first : null;
}

/** The seat with more estates there than any other, or null. */
export function countyLeader(county: County): Seat | null {
  return leaderAmong(county.estates);
}

export function estatesOf(view: View, seat: Seat, province?: Province): number {
  let estates = 0;
  for (const county of view.counties) if (!province || county.province === province) estates += estatesIn(county, seat);
  return estates;
}

/** The seat with more estates in the province than any other, or null. */
export function provinceLeader(view: View, province: Province): Seat | null {
  return leaderAmong(view.houses.map(({ seat }) => estatesOf(view, seat, province)));
}

export function isTerminus({ routes }: View, county: string): boolean {
  return routes.some(({ termini }) => termini.includes(county));
}

/** How many of a route's two ends a seat leads. */
export function endsLed(view: View, seat: Seat, { termini }: Route): number {
  return termini.filter((name) => countyLeader(countyOf(view, name)) === seat).length;
}
