import type { Seat } from '../kit/game.ts';
import { houseOf, roundOrder } from './lookup.ts';
import type { Ending, House, View } from './schema.ts';

/** A seat's score: its power plus its legitimacy, each counted only as far as it helps towards the throne. */
export function scoreOf(view: View, seat: Seat): number {
  const { power, legitimacy } = houseOf(view, seat);
  const { powerToWin, legitimacyToWin, victory } = view.settings;
  if (victory === 'combined') return Math.min(power + legitimacy, powerToWin + legitimacyToWin);
  return Math.min(power, powerToWin) + Math.min(legitimacy, legitimacyToWin);
}

/** Whether a seat would take the throne, or contest it, if the victory check came now. */
export function hasThrone(view: View, seat: Seat): boolean {
  return scoreOf(view, seat) === view.settings.powerToWin + view.settings.legitimacyToWin;
}

function nobodyWins({ settings }: View, by: Ending['by']): boolean {
  return by === 'collapse' && settings.collapse === 'nobody';
}

/** What a seat is ranked by, the weightiest first. Those that forfeited come last, the earliest lowest. */
function meritsOf(view: View, by: Ending['by'], { seat, power, legitimacy, solidi }: House): number[] {
  if (view.forfeited.includes(seat)) return [0, view.forfeited.indexOf(seat)];
  if (nobodyWins(view, by)) return [1];
  return by === 'throne' ? [1, scoreOf(view, seat), legitimacy, power, solidi] : [1, power, legitimacy, solidi];
}

export function ranksOf(view: View, by: Ending['by']): number[] {
  const merits = view.houses.map((house) => meritsOf(view, by, house));
  const beats = (one: number[], other: number[]): boolean =>
    (one.map((merit, place) => merit - (other[place] ?? 0)).find((gap) => gap !== 0) ?? 0) > 0;
  return merits.map((own) => 1 + merits.filter((other) => beats(other, own)).length);
}

/** The scores of a result. Where power decides the ranks it is the score too, so that the winner has the highest. */
export function scoresOf(view: View, by: Ending['by']): number[] {
  return view.houses.map(({ seat, power }) =>
    by === 'collapse' || by === 'round-limit' ? power : scoreOf(view, seat),
  );
}

export function finish(view: View, by: Ending['by']): void {
  const winners = nobodyWins(view, by) ? [] : ranksOf(view, by).flatMap((rank, seat) => (rank === 1 ? [seat] : []));
  view.ending = { by, winners };
  view.toAct = null;
  view.pending = [];
}

/** How the match ends at this victory check, if it does. */
export function verdict(view: View): Ending['by'] | undefined {
  if (roundOrder(view).some((seat) => hasThrone(view, seat))) return 'throne';
  if (view.stability === 0) return 'collapse';
  return view.round === view.settings.roundLimit ? 'round-limit' : undefined;
}
