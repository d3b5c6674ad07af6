import type { VNode } from 'preact';
import { seatColour } from '../../kit/board/seats.ts';
import { distance, hexName, includesHex } from '../hexes.ts';
import type { Board, Hex } from '../schema.ts';
import { hexesOf, onBoard } from '../terrain.ts';
import { seatName } from '../words.ts';
import { hexOutline, pointOf, shifted, translate, xy } from './geometry.ts';
import { Scenery } from './scenery.tsx';
import { Fort } from './sprites.tsx';

function outlineOf(hexes: readonly Hex[]): string {
  return hexes.map((hex) => `M${xy(pointOf(hex))}${hexOutline}`).join('');
}

function about(board: Board, hex: Hex): string {
  const home = board.homes.findIndex((it) => distance(it, hex) === 0);
  if (home >= 0) return `${hexName(hex)}: ${seatName(home)}'s home`;
  if (includesHex(board.barriers, hex)) return `${hexName(hex)}: a barrier, which stops pieces and snowballs`;
  return includesHex(board.pile, hex) ? `${hexName(hex)}: the snowball pile` : hexName(hex);
}

/** Each row's r at its west end, and each diagonal's q at its south-east end, with a tick along the diagonal. */
function Coordinates({ board }: { board: Board }): VNode {
  const ends = hexesOf(board).filter(({ q, r }) => !onBoard(board, { q, r: r + 1 }));
  return (
    <g class="coordinates">
      {board.rows.map(({ r, minQ }) => (
        <text key={r} {...shifted(pointOf({ q: minQ, r }), -0.63, 0.1)} text-anchor="end">
          r{r}
        </text>
      ))}
      <path d={ends.map((hex) => `M${xy(shifted(pointOf(hex), 0.25, 0.42))}l.14 .22`).join('')} />
      {ends.map((hex) => (
        <text key={hex.q} {...shifted(pointOf(hex), 0.56, 0.95)} text-anchor="middle">
          q{hex.q}
        </text>
      ))}
    </g>
  );
}

/** All that never changes during a match. */
export function Park({ board }: { board: Board }): VNode {
  const hexes = hexesOf(board);
  const open = hexes.filter((hex) => board.homes.every((home) => distance(hex, home) > 1));
  const whole = outlineOf(hexes);
  return (
    <g>
      {board.homes.length === 3 && <Scenery />}
      <path class="rim" d={whole} transform="translate(0 .13)" />
      <path class="lawn" d={whole} />
      <path class="drifts" d={outlineOf(open.filter(({ q, r }) => (q - r) % 3 === 0))} />
      {board.homes.map((home, seat) => (
        <path
          key={seat}
          class="yard"
          style={{ color: seatColour(seat) }}
          d={outlineOf(hexes.filter((hex) => distance(hex, home) <= 1))}
        />
      ))}
      {hexes.map((hex) => (
        <path key={hexName(hex)} class="hex" d={outlineOf([hex])}>
          <title>{about(board, hex)}</title>
        </path>
      ))}
      <Coordinates board={board} />
      <g class="inert">
        {board.pile.map((hex) => (
          <use key={hexName(hex)} href="#snow-pile" {...pointOf(hex)} />
        ))}
        {board.barriers.map((hex) => (
          <use key={hexName(hex)} href="#snow-pine" {...pointOf(hex)} />
        ))}
        {board.homes.map((home, seat) => (
          <g key={seat} transform={`${translate(pointOf(home))} scale(1.1)`}>
            <Fort seat={seat} />
          </g>
        ))}
      </g>
    </g>
  );
}
