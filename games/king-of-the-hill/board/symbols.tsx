import type { VNode } from 'preact';
import { seatShape } from '../../kit/board/seats.ts';
import { assetId, type PieceId, seatOf } from '../pieces.ts';
import type { Defence } from './engagements.ts';
import './symbols.css';

interface TokenProps {
  id: PieceId;
  state?: 'armed' | 'spent' | 'lost';
  /** How full its tank is, from 0 to 1. Without it there is no gauge. */
  tank?: number;
}

/** By seat: its outline, clockwise from the top. */
const gauges = ['M0-11a11 11 0 0 1 0 22a11 11 0 0 1 0-22', 'M0-13 13 0 0 13-13 0z'];
const burst =
  'M0-15 3.5-9.5 9-13 9-6.5 15-5 11 .5 14 6.5 7.5 7.5 6.5 14 .5 10.5-5 15-6.5 8.5-13.5 8.5-10.5 2.5-15-3-9-5.5-9.5-12-3.5-10z';

/** A piece, 25 units across. */
export function Token({ id, state = 'armed', tank }: TokenProps): VNode {
  const seat = seatOf(id);
  const kind = id === assetId(seat) ? 'asset' : 'escort';
  return (
    <g class={`token seat-${seat} ${kind} ${state}`}>
      {state === 'lost' && <path class="burst" d={burst} />}
      {tank !== undefined && <path class="tank" d={gauges[seat]} />}
      {tank !== undefined && tank > 0 && (
        <path
          class={tank <= 0.2 ? 'gauge low' : 'gauge'}
          d={gauges[seat]}
          pathLength={1}
          stroke-dasharray={`${tank} 2`}
        />
      )}
      <path class="hull" d={seatShape(seat)} transform={`scale(${seat === 0 ? 9.8 : 9.6})`} />
      <text y="4.5">{id[1]}</text>
    </g>
  );
}

/** An asset's solar panels, along y. */
export function Panels(): VNode {
  return <path class="panels" d="M-7-24h14v11h-14zM-7 13h14v11h-14zM0-24v48M-7-18.5h14M-7 18.5h14" />;
}

/** An asset with its panels level, to stand in a line of text. */
export function Asset({ id }: { id: PieceId }): VNode {
  return (
    <g class={`seat-${seatOf(id)}`}>
      <g transform="rotate(90) scale(.8)">
        <Panels />
      </g>
      <Token id={id} />
    </g>
  );
}

/** A shield for a guard, with a tick or a stroke for how it did, or a bar for an intercept. It is 12 units across. */
export function Badge({ state }: Pick<Defence, 'state'>): VNode {
  const shield = 'M0-6.5 5.5-4.5V0C5.5 3.5 3 5.5 0 7-3 5.5-5.5 3.5-5.5 0V-4.5z';
  const signs = {
    posted: '',
    turned: 'M-2.8 0-.7 2.3 3-2.3',
    failed: 'M-2.3-2.3l4.6 4.6m0-4.6-4.6 4.6',
    intercepted: 'M-3.3 0h6.6',
  };
  return (
    <g class={`badge ${state}`}>
      <path d={state === 'intercepted' ? 'M-2.6-6.2h5.2l3.6 3.6v5.2l-3.6 3.6h-5.2l-3.6-3.6v-5.2z' : shield} />
      <path class="sign" d={signs[state]} />
    </g>
  );
}

/** The tip of an attack that heads along x: a dart for a shot, and a double chevron for a collision. */
export function Tip({ type }: { type: 'shot' | 'collision' }): VNode {
  return (
    <path
      class="tip"
      d={
        type === 'shot'
          ? 'M2 0-7-4-5 0-7 4z'
          : 'M2 0-3-5.5h-3.5L-1.5 0-6.5 5.5h3.5zM-4 0-9-5.5h-2.5L-6.5 0-11.5 5.5h2.5z'
      }
    />
  );
}

/** An attack as a level arrow, 30 units long. */
export function Arrow({ type, miss = false }: { type: 'shot' | 'collision'; miss?: boolean }): VNode {
  return (
    <g class={`attack ${type} ${miss ? 'miss' : 'hit'}`}>
      <path class="line" d="M-14 0H8" />
      <g transform="translate(13)">
        <Tip type={type} />
      </g>
    </g>
  );
}

/** Puts a symbol in a line of text. */
export function Chip({ label, children }: { label: string; children: VNode }): VNode {
  return (
    <svg class="chip" viewBox="-11 -11 22 22" role="img" aria-label={label}>
      <title>{label}</title>
      {children}
    </svg>
  );
}

/** A piece in a line of text. */
export function Name({ id, lost = false }: { id: PieceId; lost?: boolean }): VNode {
  return (
    <Chip label={id}>
      <Token id={id} state={lost ? 'lost' : 'armed'} />
    </Chip>
  );
}
