import type { ComponentChildren, VNode } from 'preact';
import { Legend, type LegendEntry } from '../../kit/board/legend.tsx';
import { snowballNames } from '../cards.ts';
import type { Settings } from '../settings-schema.ts';
import { refillsBy } from '../snowballs.ts';
import { snowballGists } from './captions.ts';
import { hexOutline } from './geometry.ts';
import { Banner, Card, Die, Fort, Puff, Splat } from './sprites.tsx';

function entry(label: string, scale: number, icon: ComponentChildren): LegendEntry {
  return { label, icon: <g transform={`scale(${scale})`}>{icon}</g> };
}

function odds({ range, rollAtRange1, rollAtRange2, rollAtRange3 }: Settings): string {
  const rolls = [rollAtRange1, rollAtRange2, rollAtRange3].slice(0, range);
  return `Hits on ${rolls.join('/')} at range ${rolls.map((_, index) => index + 1).join('/')}`;
}

/** The legend: every symbol that can appear under these settings. */
export function Symbols({ settings }: { settings: Settings }): VNode {
  const entries = [
    entry(odds(settings), 2, <use href="#snow-die" fill="#fff" />),
    entry('Home', 2.1, <Fort seat={0} />),
    settings.barrierPercent > 0 && entry('Barrier', 1.7, <use href="#snow-pine" y=".08" />),
    entry('Comes in', 2.4, <ellipse class="entry" rx=".36" ry=".27" />),
    entry('Steps', 2, <use href="#snow-prints" x="-.57" />),
    entry('Hit, out', 1.9, <Splat seat={0} />),
    entry('Miss', 4, <Puff />),
    entry('20: extra turn', 1.7, <Die tone="twenty" />),
    entry(
      'Flag away',
      2.2,
      <g transform="translate(-.33 .75)">
        <Banner seat={0} glow={1} short />
      </g>,
    ),
    entry('Flag in the snow', 1.9, <path class="lying" d={`M0 0${hexOutline}`} />),
    entry('Capture', 0.9, <use href="#snow-star" class="won" />),
    refillsBy(settings, 'pile') && entry('Snowball pile', 1.9, <use href="#snow-pile" />),
    settings.inventory === 'counted' && entry('Snowball in hand', 5, <use href="#snow-ball" />),
    ...(settings.inventory === 'cards'
      ? [
          ...snowballNames.map((name) => entry(`${name}: ${snowballGists[name]}`, 1, <Card name={name} />)),
          entry('secret card', 1, <Card />),
        ]
      : []),
  ];
  return <Legend entries={entries.filter((it) => it !== false)} />;
}
