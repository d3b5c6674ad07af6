import type { VNode } from 'preact';
import { Legend } from '../../kit/board/legend.tsx';
import type { View } from '../schema.ts';
import { IconShape } from './cards/icons.tsx';
import { SlotShape } from './map/county.tsx';
import { Terminus } from './map/route.tsx';
import type { Slot } from './traces.ts';

export function Symbols({ view }: { view: View }): VNode {
  const slot = (it: Slot): VNode => (
    <g transform="scale(.82)">
      <SlotShape view={view} slot={it} />
    </g>
  );
  const entries = [
    { label: "seat's arms", icon: slot({ holds: 'estate', seat: 0 }) },
    { label: 'room', icon: slot({ holds: 'estate', seat: null }) },
    { label: 'lost', icon: slot({ holds: 'estate', seat: 0, trace: 'lost' }) },
    { label: 'castle', icon: slot({ holds: 'castle', seat: 0 }) },
    { label: 'barracks', icon: slot({ holds: 'barracks', seat: 0 }) },
    { label: 'leads trade', icon: <Terminus leader={0} /> },
    { label: 'estate', icon: <IconShape of="estate" /> },
    { label: 'loyal', icon: <IconShape of="loyal" /> },
    { label: 'power', icon: <IconShape of="power" /> },
    { label: 'legitimacy', icon: <IconShape of="legitimacy" /> },
    { label: 'solidi (income)', icon: <IconShape of="solidi" /> },
    { label: 'manpower', icon: <IconShape of="manpower" /> },
    { label: 'wards', icon: <IconShape of="wards" /> },
    { label: 'completed', icon: <IconShape of="improvement" /> },
    { label: 'used', icon: <IconShape of="rounds" /> },
    { label: 'blind', icon: <path class="dog-ear" d="M-.8-.8H.8V.8z" /> },
  ];
  const truce = { label: 'truce', icon: <IconShape of="bargain" /> };
  return <Legend entries={view.settings.diplomacy ? [...entries, truce] : entries} />;
}
