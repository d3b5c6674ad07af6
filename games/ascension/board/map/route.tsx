import type { VNode } from 'preact';
import { placeKey } from '../../../kit/board/places.ts';
import { seatShape } from '../../../kit/board/seats.ts';
import { countyLeader } from '../../land.ts';
import { countyOf } from '../../lookup.ts';
import type { Route, View } from '../../schema.ts';
import { seatName } from '../../words.ts';
import { inColourOf } from '../livery.tsx';
import { lanes } from './atlas.ts';

/** The end of a trade route, from -1 to 1, in the colour of the seat that leads its county. */
export function Terminus({ leader }: { leader: number | null }): VNode {
  return (
    <g class={`terminus ${leader === null ? '' : 'led'}`} style={inColourOf(leader)}>
      <circle r="1" />
      <path d={leader === null ? 'M0 0h0' : seatShape(leader)} transform="scale(.55)" />
    </g>
  );
}

export function TradeRoute({ view, route: { name, termini } }: { view: View; route: Route }): VNode | null {
  const lane = lanes[name];
  if (!lane) return null;
  const leaders = termini.map((county) => countyLeader(countyOf(view, county)));
  const [first = null, second] = leaders;
  const ends = termini.map(
    (county, end) => `${county}, led by ${leaders[end] == null ? 'nobody' : seatName(leaders[end])}`,
  );
  return (
    <g class={`route ${first !== null && first === second ? 'held' : ''}`} style={inColourOf(first)}>
      <title>{`${name}: ${ends.join('; ')}`}</title>
      <path class="wake" d={lane.path} />
      <path class="lane" d={lane.path} />
      <text data-place={placeKey(name)} x={lane.label[0]} y={lane.label[1]}>
        {name}
      </text>
      {termini.map((county, end) => (
        <g key={county} transform={`translate(${lane.ends[county]?.join(' ') ?? 0}) scale(5.5)`}>
          <Terminus leader={leaders[end] ?? null} />
        </g>
      ))}
    </g>
  );
}
