import type { Seat } from '../kit/game.ts';
import type { Prerequisite, Scale, Tally } from './effect-schema.ts';
import { endsLed, estatesIn, estatesOf, provinceLeader } from './land.ts';
import { houseOf } from './lookup.ts';
import type { View } from './schema.ts';
import { provinces } from './vocabulary.ts';

/** What a tally comes to for a seat: `count(view, seat, { of: 'estates', province: 'Samos' })`. */
export function count(view: View, seat: Seat, { of, province, role }: Tally): number {
  switch (of) {
    case 'stability':
      return view.stability;
    case 'estates':
      return estatesOf(view, seat, province);
    case 'counties':
      return view.counties.filter((county) => estatesIn(county, seat) > 0).length;
    case 'provinces':
      return provinces.filter((name) => provinceLeader(view, name) === seat).length;
    case 'termini':
      return view.routes.reduce((led, route) => led + endsLed(view, seat, route), 0);
    case 'routes':
      return view.routes.filter((route) => endsLed(view, seat, route) === 2).length;
    case 'castles':
      return view.counties.filter(({ castle }) => castle === seat).length;
    case 'barracks':
      return view.counties.filter(({ barracks }) => barracks === seat).length;
    case 'loyal':
      return view.offices.filter((office) => office.loyalTo === seat && (!role || office.role === role)).length;
    case 'improvements':
      return houseOf(view, seat).improvements.length;
    default:
      return houseOf(view, seat)[of];
  }
}

export function meets(view: View, seat: Seat, prerequisite: Prerequisite): boolean {
  const { atLeast = 0, atMost = Number.POSITIVE_INFINITY } = prerequisite;
  const counted = count(view, seat, prerequisite);
  return counted >= atLeast && counted <= atMost;
}

/** What a `gain`, a `lose` or an `income` perk comes to for a seat, once its `per` is counted. */
export function amountOf(view: View, seat: Seat, { amount, per }: { amount: number; per?: Scale }): number {
  if (!per) return amount;
  const { every = 1, most = Number.POSITIVE_INFINITY } = per;
  const size = Math.min(most, Math.abs(amount) * Math.floor(count(view, seat, per) / every));
  return amount < 0 && size > 0 ? -size : size;
}
