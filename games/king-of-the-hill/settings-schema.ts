import { type Static, type TInteger, Type } from '@sinclair/typebox';
import { Choice } from '../../protocol/values.ts';
import { Range, Switch } from '../kit/schemas.ts';
import { markerRing, maxRings } from './sectors.ts';

const Amount = (description: string): TInteger => Range(0, 100, description);

export const Settings = Type.Object({
  preset: Choice(['amended', 'classic'], 'A bundle of values for the other settings, each of which overrides it.'),
  turnStructure: Choice(['simultaneous', 'alternating'], 'Both seats give secret orders at once, or they take turns.'),
  rings: Range(markerRing, maxRings, `Rings on the board. The markers are always in ring ${markerRing}.`),
  roundLimit: Range(1, 1000, 'The match ends after this many rounds.'),

  markerPoints: Amount('Points a round for an asset on its marker.'),
  adjacentPoints: Amount('Points a round for an asset in a sector adjacent to its marker.'),
  destroyPoints: Amount('Points for an attack that destroys the enemy asset.'),

  startingFuel: Range(1, 1000, 'Fuel that each piece starts with.'),
  driftFuel: Amount('Fuel that each drift takes from each piece.'),
  radialFuel: Amount('Fuel for a move inward or outward.'),
  azimuthalFuel: Amount('Fuel for a move prograde or retrograde.'),
  azimuthalFuelPerRing: Amount('Added to azimuthalFuel for each ring outside ring 1.'),

  shotFuel: Amount('Fuel for a shot.'),
  shotOdds: Amount('Percent odds of a shot within a sector.'),
  adjacentShotOdds: Amount('Percent odds of a shot from an adjacent sector.'),
  collisionFuel: Amount('Fuel for a collision within a sector.'),
  collisionOdds: Amount('Percent odds of a collision within a sector.'),
  adjacentCollisions: Switch('A piece may collide from an adjacent sector.'),
  adjacentCollisionFuel: Amount('Fuel for a collision from an adjacent sector.'),
  adjacentCollisionOdds: Amount('Percent odds of a collision from an adjacent sector.'),
  boosts: Switch('An attack may be boosted: better odds for more fuel.'),
  boostFuel: Amount('Fuel that a boost adds to an attack.'),
  boostOdds: Amount('Percentage points that a boost adds to an attack.'),

  defence: Choice(
    ['guard', 'intercept'],
    'Guard orders given in advance, or a question to the defender at each attack, which needs alternating turns.',
  ),
  guardFuel: Amount('Fuel for a guard order.'),
  guardOdds: Amount('Percent odds that a guard in the same sector intercepts.'),
  adjacentGuards: Switch('A piece may guard from an adjacent sector.'),
  adjacentGuardOdds: Amount('Percent odds that a guard from an adjacent sector intercepts.'),
  interceptPenalty: Amount('Fuel lost by a piece that intercepted an attack which then missed.'),

  debrisFields: Switch('A sector where a piece is destroyed becomes a debris field.'),
  debrisOdds: Amount('Percent odds that a piece fails when it drifts into a debris field.'),
  adjacentDebrisOdds: Amount('Percent odds that a piece fails when it drifts to a sector adjacent to one.'),
});
export type Settings = Static<typeof Settings>;
