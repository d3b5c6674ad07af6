import type { VNode } from 'preact';
import { baseTiles, inBase } from '../bases.ts';
import { pileAt, radioAt, unitAt } from '../contents.ts';
import type { Flag, Pile, Radio, View } from '../schema.ts';
import { areaOf, borderOf, placed } from './geometry.ts';
import type { IconName } from './icons.ts';
import { tileKey } from './schedule.ts';
import { Glow, Icon } from './sprites.tsx';

/** Where the icons of a pile go, by how many there are: x, y and scale. */
const heaps: [number, number, number][][] = [
  [[0, 0, 0.85]],
  [
    [-5, 1.5, 0.62],
    [4, -4.5, 0.66],
  ],
  [
    [-4.5, 3.5, 0.56],
    [4.5, 3.5, 0.56],
    [0, -4, 0.62],
  ],
];

function PileArt({ pile, covered }: { pile: Pile; covered: boolean }): VNode {
  const { food, junk, gear } = pile;
  const names: IconName[] = [...(food > 0 ? ['food' as const] : []), ...gear, ...(junk > 0 ? ['junk' as const] : [])];
  const heap = heaps[Math.min(names.length, heaps.length) - 1] ?? [];
  const counted = food > 0 && !covered;
  return (
    <g class="pile" transform={placed(pile)} data-tile={tileKey(pile)} data-food={food}>
      {names.length === 1 && gear.length === 0 ? (
        <Icon
          name={food > 0 ? 'food' : 'junk'}
          x={counted ? -2.5 : 0}
          y={counted ? -2 : 0}
          scale={food > 0 ? 0.72 : 0.62}
        />
      ) : (
        heap.map(([x, y, scale], index) => <Icon key={index} name={names[index] ?? 'junk'} {...{ x, y, scale }} />)
      )}
      {counted && (
        <text class="count" x="9.5" y="5.5">
          {food}
        </text>
      )}
    </g>
  );
}

/** A ready radio glows. One that is cooling shows the turns that it has to go. */
export function RadioArt({ wait }: { wait: number }): VNode {
  return (
    <>
      {wait <= 0 && <Glow of="radio" radius={17} />}
      <Icon name={wait > 0 ? 'coldRadio' : 'radio'} scale={0.92} />
      {wait > 0 && (
        <text class="wait" y="2.5">
          {wait}
        </text>
      )}
    </>
  );
}

function RadioOnMap({ radio, view }: { radio: Radio; view: View }): VNode {
  const shared = pileAt(view, radio) ? ' translate(-3 -4)' : '';
  return (
    <g transform={placed(radio) + shared}>
      <RadioArt wait={radio.readyOn - view.turn} />
    </g>
  );
}

export function FlagArt({ seat, planted }: Pick<Flag, 'seat' | 'planted'>): VNode {
  if (planted) return <Icon name="flag" seat={seat} x={1} y={-2} scale={1.05} />;
  return (
    <>
      <circle class={`fallen seat-${seat}`} r="11" />
      <g transform="rotate(65)">
        <Icon name="flag" seat={seat} x={2} scale={0.85} />
      </g>
    </>
  );
}

/** All that lies or stands on the ground, but for walls. */
export function Things({ view }: { view: View }): VNode {
  return (
    <g>
      {view.flags.map(({ seat }) => (
        <g key={seat} class={`seat-${seat}`}>
          <path class="base" d={areaOf(baseTiles(view, seat))} />
          <path class="base-edge" d={borderOf((tile) => inBase(view, seat, tile))} />
        </g>
      ))}
      {view.fires.map((fire) => (
        <g key={tileKey(fire)} transform={placed(fire)}>
          <Glow of="fire" radius={28} />
          <Icon name="fire" scale={unitAt(view, fire) ? 1.4 : 1} />
        </g>
      ))}
      {view.radios.map((radio) => (
        <RadioOnMap key={tileKey(radio)} radio={radio} view={view} />
      ))}
      {view.flags.map((flag) => (
        <g key={flag.seat} transform={placed(flag)}>
          <FlagArt {...flag} />
        </g>
      ))}
      {view.piles.map((pile) => (
        <g key={tileKey(pile)} transform={radioAt(view, pile) && 'translate(3 3)'}>
          <PileArt pile={pile} covered={unitAt(view, pile) !== undefined} />
        </g>
      ))}
    </g>
  );
}
