import type { VNode } from 'preact';
import type { Order, Sector, Settings } from '../schema.ts';
import { destination } from '../sectors.ts';
import { describeAction } from '../words.ts';
import { pieceRadius } from './berths.ts';
import type { Craft, Crafts } from './crafts.ts';
import {
  alongBow,
  alongOrbit,
  curvePath,
  distance,
  middleOf,
  type Point,
  placed,
  pointOf,
  polarOf,
  unwound,
  wedgeOf,
} from './geometry.ts';
import { Badge, Tip } from './symbols.tsx';
import { endsOf } from './traces.tsx';

interface Way {
  curve(part: number): Point;
  ends: [number, number];
}

function wayOf(order: Order, craft: Craft, crafts: Crafts, settings: Settings): Way {
  if (order.type !== 'move') {
    const target = crafts.get(order.target) as Craft;
    return { curve: (part) => alongBow(craft.home, target.home, part), ends: endsOf(craft, target) };
  }
  const wedge = wedgeOf(destination(craft.sector, order.direction, settings) as Sector, settings.rings);
  const sense = Number(order.direction === 'prograde') - Number(order.direction === 'retrograde');
  const angle = unwound(wedge.angle, craft.berth.angle + sense * wedge.span);
  const to = { radius: sense === 0 ? middleOf(wedge).radius : craft.berth.radius, angle };
  const start = (pieceRadius * craft.berth.size) / distance(craft.home, pointOf(to));
  return { curve: (part) => pointOf(alongOrbit(craft.berth, to, part)), ends: [Math.min(start, 0.5), 0.92] };
}

/** An order that has been given in secret, and waits for the other seat. */
export function OrderLine({ order, crafts, settings }: { order: Order; crafts: Crafts; settings: Settings }): VNode {
  const craft = crafts.get(order.piece) as Craft;
  const { curve, ends } = wayOf(order, craft, crafts, settings);
  const [tip, behind] = [curve(ends[1]), curve(ends[1] - 0.08)];
  return (
    <g class={`order ${order.type}`} data-order={order.piece}>
      <title>{describeAction(order)}</title>
      <path class="line" d={curvePath(curve, ...ends)} />
      <g transform={placed(tip, polarOf({ x: tip.x - behind.x, y: tip.y - behind.y }).angle)}>
        <Tip type={order.type === 'collide' ? 'collision' : 'shot'} />
      </g>
      {order.type === 'guard' && (
        <g transform={placed({ x: craft.home.x + 10, y: craft.home.y - 9 })}>
          <Badge state="posted" />
        </g>
      )}
    </g>
  );
}
