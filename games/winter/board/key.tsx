import type { ComponentChildren, VNode } from 'preact';
import { Legend, type LegendEntry } from '../../kit/board/legend.tsx';
import { gearNames, gearTable } from '../gear.ts';
import type { Settings } from '../settings-schema.ts';
import { ChaseArrow, NoiseRings, TrailArt } from './figures.tsx';
import { Blow, TagArt, Tracer } from './marks.tsx';
import { Body, Icon, outline } from './sprites.tsx';
import { FlagArt, RadioArt } from './things.tsx';

/** Symbols, each on a patch of the map's ground, and what they mean. */
function entry(label: string, ...symbols: ComponentChildren[]): LegendEntry {
  const icon = (
    <g transform="scale(.1)">
      <rect class="patch" x="-22" y="-10.5" width="44" height="21" rx="3" />
      {symbols.map((symbol, index) => (
        <g
          key={index}
          transform={`translate(${(index - (symbols.length - 1) / 2) * (symbols.length > 2 ? 14 : 21)}) scale(.85)`}
        >
          {symbol}
        </g>
      ))}
    </g>
  );
  return { label, icon };
}

function wall(material: string, thickness: number): VNode {
  return (
    <rect {...outline} x={-thickness / 2} y="-9" width={thickness} height="18" fill={`url(#winter-${material})`} />
  );
}

function bar(of: string, y: number): VNode {
  return <rect class={of} x="-20" y={y} width="40" height="7" rx="2" />;
}

const middle = { x: 0, y: 0 };

const symbols: LegendEntry[] = [
  entry('survivors', <Body seat={0} />, <Body seat={1} />),
  entry('zombie, its target', <Body seat={null} />, <ChaseArrow from={-12} to={11} />),
  entry(
    'noise, walk',
    <g transform="scale(.8)">
      <NoiseRings noise={0.5} />
    </g>,
    <TrailArt
      trail={{
        seat: 0,
        points: [
          { x: -0.4, y: 0.3 },
          { x: 0.3, y: 0.3 },
          { x: 0.3, y: -0.4 },
        ],
      }}
    />,
  ),
  entry('shot, blow', <Tracer from={-11} to={11} />, <Blow bite={false} />),
  entry('bite, death', <Blow bite />, <Icon name="skull" seat={1} />),
  entry('food, junk', <Icon name="food" />, <Icon name="junk" />),
  entry('wall: weak to strong', wall('planks', 5), wall('brick', 9), wall('steel', 13)),
  entry('snow, building', null, <rect class="floor" x="-11" y="-11" width="22" height="22" />),
  entry(
    'base, fallen flag',
    <g class="seat-0">
      <path class="base" d="M-11-11h22v22h-22z" />
      <Icon name="flag" seat={0} />
    </g>,
    <FlagArt seat={0} planted={false} />,
  ),
  entry('radio: ready, cooling', <Icon name="radio" />, <RadioArt wait={7} />),
  entry('fire, blast', <Icon name="fire" />, <path class="blast" d="M-11-11h22v22h-22z" />),
  entry(
    'damage',
    <g transform="scale(1.6)">
      <TagArt tag={{ tone: 'loss', text: '−3', at: middle, place: middle, part: 1 }} />
    </g>,
  ),
  entry(
    'health, endurance',
    <>
      {bar('health', -8)}
      {bar('endurance', 1)}
    </>,
  ),
  entry(
    'moves, actions left',
    <g class="seat-0" fill="var(--cloth)">
      <circle cx="-5" r="4" />
      <circle cx="5" r="4" />
    </g>,
    <path d="M-9-4h8v8h-8zM1-4h8v8h-8z" fill="var(--night)" />,
  ),
  entry('picked up, dropped', <text class="arrow">↑</text>, <text class="arrow">↓</text>),
];

const sight = entry(
  'edge of sight',
  ...[0, 1].map((seat) => <path key={seat} class={`sight seat-${seat}`} d="M-10 7H0V-7h10" />),
);

export function Key({ extraGear, fogOfWar }: Pick<Settings, 'extraGear' | 'fogOfWar'>): VNode {
  const gear = gearNames.filter((name) => extraGear || (name !== 'grenade' && name !== 'adrenaline'));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll
    <section class="key" aria-label="Key to the map" tabIndex={0}>
      <Legend entries={fogOfWar ? [...symbols, sight] : symbols} />
      <Legend
        entries={gear.map((name) => ({ label: gearTable[name].label, icon: <Icon name={name} scale={0.1} /> }))}
      />
    </section>
  );
}
