import type { VNode } from 'preact';
import { isSurvivor, seatOf, type Unit } from '../contents.ts';
import { fullHealth } from '../state.ts';
import { loudNoise } from '../zombies.ts';
import { aimed, placed, point, side } from './geometry.ts';
import type { Chase, Figure, Trail } from './picture.ts';
import { tileKey } from './schedule.ts';
import { Body, Glow, Icon, outline, sideClass } from './sprites.tsx';

/** Only the last two digits of an id fit on a figure. The ids of a match in fog have four. */
export function shortId({ id }: Unit): string {
  return String(id).slice(-2);
}

function Load({ unit }: { unit: Unit }): VNode {
  const survivor = isSurvivor(unit) ? unit : undefined;
  const [piece] = unit.gear;
  return (
    <>
      {survivor?.hasFlag && <Icon name="flag" seat={survivor.seat} x={12} y={-8} scale={0.8} />}
      {survivor && survivor.food > 0 && <Icon name="food" x={-8} y={-5.5} scale={0.48} />}
      {!survivor && piece && <Icon name={piece} x={11} y={-8} scale={0.58} />}
    </>
  );
}

export function FigureArt({ figure }: { figure: Figure }): VNode {
  const { unit, presence, flinch } = figure;
  const seat = seatOf(unit);
  return (
    <g
      class={`figure ${sideClass(seat)}`}
      transform={`${placed(figure)} scale(${0.5 + presence / 2}) rotate(${-16 * flinch})`}
      opacity={presence}
      data-unit={unit.id}
      data-tile={tileKey(unit)}
      data-health={unit.health}
    >
      <Body seat={seat} />
      <Load unit={unit} />
      <text y="3">{shortId(unit)}</text>
      {unit.health < fullHealth && (
        <>
          <rect class="gauge" x="-9" y="9" width="18" height="4" rx="1" />
          <rect class="health" x="-8" y="10" width={(16 * unit.health) / fullHealth} height="2" />
        </>
      )}
      {flinch > 0 && <circle class="flinch" r="11" opacity={0.7 * flinch} />}
    </g>
  );
}

/** One ring for a little noise, and up to three for more. Noise that carries across the map is drawn bold. */
export function NoiseRings({ noise }: { noise: number }): VNode {
  const reach = 9 + 4.6 * Math.sqrt(Math.min(noise, 150));
  const radii = noise >= loudNoise ? [1, 0.78, 0.56] : noise > 4 ? [1, 0.78] : [1];
  return (
    <g class={noise >= loudNoise ? 'noise loud' : 'noise'} opacity={Math.min(1, noise * 2)}>
      {radii.map((share) => (
        <g key={share}>
          <circle class="edge" r={reach * share} />
          <circle r={reach * share} />
        </g>
      ))}
    </g>
  );
}

/** What spreads around a figure, under all the figures. */
export function Aura({ figure }: { figure: Figure }): VNode {
  const seat = seatOf(figure.unit);
  return (
    <g transform={placed(figure)} opacity={figure.presence}>
      <Glow of={seat === null ? 'zombie' : seat === 0 ? 'blue' : 'orange'} radius={seat === null ? 27 : 24} />
      {figure.noise > 0 && <NoiseRings noise={figure.noise} />}
    </g>
  );
}

export function ChaseArrow({ from, to }: { from: number; to: number }): VNode {
  const line = `M${from} 0H${Math.max(from, to - 5)}`;
  return (
    <g class="chase">
      <path class="scent-edge" d={line} />
      <path class="scent" d={line} />
      <path {...outline} d={`M${to} 0l-6-3.5v7z`} />
    </g>
  );
}

/** A far target gets a short arrow and a faint line, so that one loud noise does not bury the map in arrows. */
export function ChaseArt({ chase: { zombie, target, opacity } }: { chase: Chase }): VNode {
  const { transform, length } = aimed(zombie, target);
  const [far, stub] = [length > 8 * side, 1.6 * side];
  return (
    <g transform={transform} opacity={opacity}>
      {far && <path class="faint-scent" d={`M${stub} 0H${length}`} />}
      <ChaseArrow from={10} to={far ? stub : length - 11} />
    </g>
  );
}

export function TrailArt({ trail: { seat, points } }: { trail: Trail }): VNode {
  const d = `M${points.map(point).join('L')}`;
  return (
    <g class={sideClass(seat)}>
      <path class="rut" d={d} />
      <path class="trail" d={d} />
      <path class="trail-start" d={`M${point(points[0] ?? { x: 0, y: 0 })}h.1`} />
    </g>
  );
}
