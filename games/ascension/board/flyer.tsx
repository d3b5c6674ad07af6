import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Beat, between, ease } from '../../kit/board/pace.ts';
import type { Event } from '../event-schema.ts';
import { characterOf } from '../lookup.ts';
import type { View } from '../schema.ts';
import { Icon } from './cards/icons.tsx';
import { Portrait } from './cards/portrait.tsx';
import { Tile } from './cards/tile.tsx';
import { type Cargo, flightOf } from './flights.ts';
import { Livery } from './livery.tsx';
import { signed } from './stocks.tsx';

function Load({ view, cargo }: { view: View; cargo: Cargo }): VNode {
  if ('armsOf' in cargo) return <Livery view={view} seat={cargo.armsOf} />;
  if ('character' in cargo) return <Portrait character={characterOf(view, cargo.character)} />;
  if ('card' in cargo) {
    const { card } = cargo;
    return (
      <div class={`chip ${card === null ? 'back' : ''}`}>
        {card !== null && <Tile content={view.content} name={card} />}
      </div>
    );
  }
  return (
    <b class="purse">
      <Icon of={cargo.icon} />
      {cargo.amount !== undefined && signed(cargo.amount)}
    </b>
  );
}

/** The centre of a spot, from the corner of the board. Only the browser knows where the layout has put it. */
function centreOf(board: Element, spot: string): { x: number; y: number } | undefined {
  const box = board.querySelector(`[data-spot="${CSS.escape(spot)}"]`)?.getBoundingClientRect();
  const { left, top } = board.getBoundingClientRect();
  return box && { x: box.left + box.width / 2 - left, y: box.top + box.height / 2 - top };
}

/** Carries an event across the board. It stays hidden if either end of its flight is not on the board. */
export function Flyer({ view, event, part }: Beat<Event> & { view: View }): VNode | null {
  const element = useRef<HTMLDivElement>(null);
  const flight = useMemo(() => flightOf(event), [event]);
  const load = useMemo(() => flight && <Load view={view} cargo={flight.cargo} />, [flight]);
  useLayoutEffect(() => {
    const flyer = element.current;
    const board = flyer?.closest('.ascension');
    if (!flight || !flyer || !board) return;
    const [from, to] = [centreOf(board, flight.from), centreOf(board, flight.to)];
    flyer.hidden = !from || !to;
    if (!from || !to) return;
    const [x, y] = [between(from.x, to.x, ease(part)), between(from.y, to.y, ease(part))];
    flyer.style.transform = `translate(${x}px, ${y}px) scale(${0.8 + 0.45 * Math.sin(part * Math.PI)})`;
  });
  return load ? (
    <div class="flyer" ref={element} aria-hidden="true">
      {load}
    </div>
  ) : null;
}
