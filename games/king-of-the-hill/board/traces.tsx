import type { VNode } from 'preact';
import { between, stretch } from '../../kit/board/pace.ts';
import { describe } from '../words.ts';
import { pieceRadius } from './berths.ts';
import type { Craft, Crafts } from './crafts.ts';
import { type Attack, type Defence, victimOf } from './engagements.ts';
import {
  alongBow,
  alongOrbit,
  coordinates,
  curvePath,
  distance,
  type Point,
  placed,
  pointOf,
  polarOf,
} from './geometry.ts';
import type { Trail } from './picture.ts';
import { Tip } from './symbols.tsx';
import { type Tag, tagHeight } from './tags.ts';
import { impact } from './timing.ts';

export function TrailLine({ trail }: { trail: Trail }): VNode {
  const { seat, kind, from, to } = trail;
  const curve = (part: number): Point => pointOf(alongOrbit(from, to, part));
  const { x, y } = curve(0);
  return (
    <g class={`trail ${kind} seat-${seat}`}>
      <path d={curvePath(curve)} />
      {kind === 'drift' ? <path d={curvePath(curve, 0.45)} /> : <circle cx={x} cy={y} r="2.5" />}
    </g>
  );
}

/** The part of the bow between two pieces at which it meets the second one's edge. */
function edgePart(from: Craft, to: Craft): number {
  let part = 1;
  while (part > 0.6 && distance(alongBow(from.home, to.home, part), to.home) < pieceRadius * to.berth.size)
    part -= 0.02;
  return part;
}

export function endsOf(piece: Craft, victim: Craft): [number, number] {
  return [1 - edgePart(victim, piece), edgePart(piece, victim)];
}

/** A line of aim to the target, if a defender got a chance to answer, and then the attack on whichever took it. */
export function AttackLine({ attack, crafts }: { attack: Attack; crafts: Crafts }): VNode | null {
  const [piece, target, victim] = [attack.piece, attack.target, victimOf(attack)].map((id) => crafts.get(id));
  if (!piece || !target || !victim) return null;
  const { aim, strike, result } = attack;
  const aimed = (part: number): Point => alongBow(piece.home, target.home, part);
  const sight = (victim !== target || !result || !strike) && aim > 0 && (
    <path class="aim" d={curvePath(aimed, 0, aim)} />
  );
  if (!strike) return <g>{sight}</g>;

  const { event, part } = strike;
  const curve = (way: number): Point => alongBow(piece.home, victim.home, way);
  const flown = stretch(part, 0, impact) ** (event.type === 'shot' ? 1 : 2);
  const [start, end] = endsOf(piece, victim);
  const head = between(start, end, flown);
  const [tip, behind] = [curve(head), curve(head - 0.08)];
  const path = curvePath(curve, start, head);
  return (
    <g class={`attack ${event.type} ${result ?? 'flying'}`} data-attack={attack.piece} data-result={result}>
      <title>{describe(event)}</title>
      {sight}
      <path class="casing" d={path} />
      <path class="line" d={path} />
      <g transform={placed(tip, polarOf({ x: tip.x - behind.x, y: tip.y - behind.y }).angle)}>
        <Tip type={event.type} />
      </g>
    </g>
  );
}

/** A shot in flight, which is drawn over the pieces so that a crowd does not hide it. */
export function Bolt({ attack, crafts }: { attack: Attack; crafts: Crafts }): VNode | null {
  const [piece, victim] = [crafts.get(attack.piece), crafts.get(victimOf(attack))];
  if (!piece || !victim || attack.strike?.event.type !== 'shot' || attack.result) return null;
  const head = between(...endsOf(piece, victim), attack.strike.part / impact);
  const { x, y } = alongBow(piece.home, victim.home, head);
  return <circle class="bolt" cx={x} cy={y} r="3" />;
}

export function DefenceLine({ defence, crafts }: { defence: Defence; crafts: Crafts }): VNode | null {
  const [piece, target] = [crafts.get(defence.piece), crafts.get(defence.target)];
  if (!piece || !target) return null;
  return (
    <g class={`cover ${defence.state}`} opacity={defence.part}>
      <path d={`M${coordinates(piece.at)}L${coordinates(target.at)}`} />
      <circle cx={target.at.x} cy={target.at.y} r={pieceRadius * target.berth.size + 3} />
    </g>
  );
}

export function Leader({ tag: { anchor, offset, opacity } }: { tag: Tag }): VNode {
  return <path class="leader" d={`M${coordinates(anchor)}l${coordinates(offset)}`} opacity={opacity} />;
}

export function TagLabel({ tag }: { tag: Tag }): VNode {
  const { anchor, offset, width, text, tone, seat, opacity } = tag;
  const at = { x: anchor.x + offset.x, y: anchor.y + offset.y };
  return (
    <g class={`tag ${tone} seat-${seat}`} transform={placed(at)} opacity={opacity}>
      <rect x={-width / 2} y={-tagHeight / 2} width={width} height={tagHeight} rx="3" />
      <text y="3.7">{text}</text>
    </g>
  );
}
