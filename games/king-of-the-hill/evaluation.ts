// A seat's strength is counted in points.
import type { Seat } from '../kit/game.ts';
import { sharesFrom } from '../kit/shares.ts';
import { attackOdds, interceptOdds } from './odds.ts';
import { assetOf } from './pieces.ts';
import type { Piece, Sector, Settings } from './schema.ts';
import { pointsAt } from './scoring.ts';
import { rangeBetween, sectorCount } from './sectors.ts';
import { phaseOf, type State } from './state.ts';

const worth = { escort: 3, shot: 2, escortFuel: 0.02, assetFuel: 0.3, roundsOnHill: 4, roundAway: 0.4 };

/** About how many rounds a piece needs to come into range of a sector, by diving to a faster ring and drifting. */
function roundsTo(from: Sector, to: Sector): number {
  if (rangeBetween(from, to)) return 0;
  const angleOf = ({ ring, index }: Sector): number => (index + 0.5) / sectorCount(ring);
  const behind = (angleOf(to) - angleOf(from) + 1) % 1;
  // Stepping round its own ring is quick but dear, so each such step counts double.
  let least = Math.abs(from.ring - to.ring) + 2 * Math.min(behind, 1 - behind) * sectorCount(to.ring);
  for (let ring = 1; ring < to.ring; ring++) {
    const [dive, climb] = [Math.abs(from.ring - ring), to.ring - ring - 1];
    const gain = 1 / sectorCount(ring) - 1 / sectorCount(to.ring);
    least = Math.min(least, 0.6 * (dive + climb) + behind / gain);
  }
  return least;
}

/** The odds, from 0 to 1, of an escort's best attack on a sector from where it is. */
function threat({ sector, hasShot, fuel }: Piece, target: Sector, settings: Settings): number {
  const range = rangeBetween(sector, target);
  if (!range) return 0;
  if (hasShot && fuel > settings.shotFuel) return attackOdds({ type: 'shoot' }, range, settings) / 100;
  return fuel > settings.adjacentCollisionFuel ? attackOdds({ type: 'collide' }, range, settings) / 100 : 0;
}

/** The odds that an asset is lost in the next engagement, if each guard in range meets one attack. */
function peril({ pieces, settings }: State, asset: Piece): number {
  const escorts = pieces.filter(({ kind, fuel }) => kind === 'escort' && fuel > 0);
  const guards = escorts
    .flatMap(({ seat, sector }) => (seat === asset.seat ? (rangeBetween(sector, asset.sector) ?? []) : []))
    .map((range) => interceptOdds(range, settings) / 100)
    .sort((a, b) => a - b);
  let survival = 1;
  for (const escort of escorts) {
    const odds = escort.seat === asset.seat ? 0 : threat(escort, asset.sector, settings);
    if (odds > 0) survival *= 1 - odds * (1 - (guards.pop() ?? 0));
  }
  return 1 - survival;
}

function strengthOf(state: State, seat: Seat): number {
  const { settings, pieces, scores, markers } = state;
  const [asset, prey, marker] = [assetOf(state, seat), assetOf(state, 1 - seat), markers[seat] as Sector];
  if (!asset || !prey) return scores[seat] ?? 0;

  const hill = worth.roundsOnHill * pointsAt(asset.sector, marker, settings) - roundsTo(asset.sector, marker);
  // The survivor scores its fuel. After an engagement there is still a move in which to get away.
  const kill = peril(state, prey) * asset.fuel * (phaseOf(state) === 'engage' ? 0.7 : 0.35);
  let strength = (scores[seat] ?? 0) + hill + kill + worth.assetFuel * asset.fuel;
  for (const escort of pieces) {
    if (escort.seat !== seat || escort === asset || escort.fuel === 0) continue;
    strength += worth.escort + worth.escortFuel * escort.fuel + (escort.hasShot ? worth.shot : 0);
    // The escorts that start nearest their asset keep by it, and the rest hunt.
    const post = /[3-6]/.test(escort.id) ? asset : prey;
    strength += worth.roundAway * Math.max(0, 12 - roundsTo(escort.sector, post.sector));
  }
  return strength;
}

export function evaluate(state: State): number[] {
  return sharesFrom([strengthOf(state, 0), strengthOf(state, 1)], 40);
}
