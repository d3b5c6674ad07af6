import {
  type Action,
  type Attack,
  assetId,
  assetOf,
  cheapestRoute,
  destination,
  escortsOf,
  fuelFor,
  hitOdds,
  type KingOfTheHill,
  neighbours,
  type Order,
  type Piece,
  rangeBetween,
  type Sector,
  sameSector,
} from '../../games/king-of-the-hill/index.ts';
import type { Turn, TurnFunction } from '../index.ts';

type Now = Turn<KingOfTheHill>;

const end: Action = { type: 'end' };

/** These escorts start beside the asset and stay with it. The others hunt. */
const isBodyguard = ({ id }: Piece): boolean => /[3456]/.test(id);

function ordersFor({ legal }: Now, { id }: Piece): Order[] {
  return legal.filter((action): action is Order => action.type !== 'end' && action.piece === id);
}

/** Whether a piece is in range of a sector, or one step from it. */
function isNear({ view }: Now, { sector }: Piece, place: Sector): boolean {
  return neighbours(place, view.settings).some((next) => rangeBetween(sector, next));
}

/** Enemy escorts in range of a sector that can still pay for an attack. */
function threatsTo({ view, seat }: Now, place: Sector): Piece[] {
  const isArmed = ({ hasShot, fuel }: Piece): boolean =>
    fuel > (hasShot ? view.settings.shotFuel : view.settings.collisionFuel);
  return escortsOf(view, 1 - seat).filter((enemy) => isArmed(enemy) && rangeBetween(enemy.sector, place));
}

/** The first move on the way to meet something that drifts, unless it is best to hold. */
function approach(now: Now, piece: Piece, goal: Sector): Order | undefined {
  const route = cheapestRoute(piece.sector, goal, now.view.settings);
  if (!route || route.fuel >= piece.fuel) return undefined;
  return ordersFor(now, piece).find((order) => order.type === 'move' && order.direction === route.moves[0]);
}

/** The asset keeps to its hill, unless it is outnumbered there and a move shakes off some of its hunters. */
function steerAsset(now: Now, asset: Piece): Order | undefined {
  const { view, seat, random, note } = now;
  const threats = threatsTo(now, asset.sector).length;
  const friends = escortsOf(view, seat).filter(({ sector }) => sameSector(sector, asset.sector)).length;
  if (threats <= friends) return approach(now, asset, view.markers[seat] as Sector);
  const escapes = ordersFor(now, asset).filter((order) => {
    const to = order.type === 'move' && destination(asset.sector, order.direction, view.settings);
    return to && fuelFor(view, order) < asset.fuel / 2 && threatsTo(now, to).length < threats;
  });
  if (escapes.length === 0) return undefined;
  note(`dodging, outnumbered ${threats} to ${friends}`);
  return random.pick(escapes);
}

function moves(now: Now, asset: Piece, prey: Piece): Order[] {
  const escorts = escortsOf(now.view, now.seat);
  const hunters = escorts.filter((escort) => !isBodyguard(escort));
  // They leave at a time of chance, so that the enemy cannot count on when they arrive.
  const hunting = hunters.some((hunter) => !isNear(now, hunter, asset.sector)) || now.random.int(4) === 0;
  now.note(`${hunting ? 'hunting' : 'waiting'} with ${hunters.length}, ${escorts.length - hunters.length} on guard`);
  const steps = escorts.map((escort) => {
    if (isBodyguard(escort)) return approach(now, escort, asset.sector);
    return hunting ? approach(now, escort, prey.sector) : undefined;
  });
  return [steerAsset(now, asset), ...steps].filter((order) => order !== undefined);
}

/** The enemy asset comes first, then whatever threatens ours. A shot comes before a collision, which costs the piece. */
function worth({ view, seat }: Now, attack: Attack, threats: Piece[]): number {
  const odds = hitOdds(view, attack) * (attack.type === 'shoot' ? 2 : 1);
  if (attack.target === assetId(1 - seat)) return 10 * odds;
  return threats.some(({ id }) => id === attack.target) && !attack.boost ? odds : 0;
}

function engagements(now: Now, asset: Piece): Order[] {
  const { view, seat, random, note } = now;
  const threats = threatsTo(now, asset.sector);
  // Under alternating turns the enemy moves again before it attacks, so guards must be posted a step sooner.
  const nearby = escortsOf(view, 1 - seat).filter((enemy) => isNear(now, enemy, asset.sector));
  let wanted = (view.activeSeat === null ? threats : nearby).length;
  wanted -= view.orders.filter(({ type }) => type === 'guard').length;

  // Those in the asset's own sector are the surest guards, so they are asked first.
  const away = ({ sector }: Piece): number => (sameSector(sector, asset.sector) ? 0 : 1);
  const plan: Order[] = [];
  for (const escort of escortsOf(view, seat).sort((a, b) => away(a) - away(b))) {
    const orders = random.shuffle(ordersFor(now, escort));
    const guard = orders.find((order) => order.type === 'guard' && order.target === asset.id);
    const [attack] = orders
      .filter((order) => order.type === 'shoot' || order.type === 'collide')
      .filter((order) => worth(now, order, threats) > 0)
      .sort((a, b) => worth(now, b, threats) - worth(now, a, threats));
    if (guard && wanted > 0) {
      plan.push(guard);
      wanted--;
    } else if (attack) plan.push(attack);
  }
  const guards = plan.filter(({ type }) => type === 'guard').length;
  if (plan.length > 0) note(`${plan.length - guards} attacking, ${guards} guarding`);
  return plan;
}

/** Keeps its asset on the hill behind four bodyguards, and sends the other six escorts after the enemy's. */
export const starter: TurnFunction<KingOfTheHill> = (now) => {
  const { view, seat, legal, note } = now;
  const [asset, prey] = [assetOf(view, seat), assetOf(view, 1 - seat)];
  if (!asset || !prey) return end;

  if (view.incoming) {
    if (view.incoming.target !== asset.id) return end;
    note('shielding the asset');
    return legal.find(({ type }) => type === 'intercept') ?? end;
  }
  if (view.phase === 'move') return [...moves(now, asset, prey), end];

  const plan = engagements(now, asset);
  // Under alternating turns an order is carried out at once, so we send one and look again.
  return view.activeSeat === null ? [...plan, end] : (plan[0] ?? end);
};
