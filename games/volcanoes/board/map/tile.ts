import type { TileLook } from '../picture.ts';
import { coordinates, type Spot } from './hemispheres.ts';
import { add, addAt } from './svg.ts';

/** By seat: a circle and a diamond. */
const badges = ['M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0', 'M0-12 12 0 0 12-12 0z'];
const cross = 'M-5-5 5 5M5-5-5 5';

export interface MapTile {
  ground: SVGElement;
  paint(look: TileLook, onPath?: boolean): void;
}

/** A tile is in two layers, so that a line can run over its ground and under its label. */
export function addTile(grounds: Element, labels: Element, points: readonly Spot[], at: Spot, name: string): MapTile {
  const ground = add(grounds, 'polygon', { points: coordinates(...points) });
  const label = addAt(labels, at, 'label');
  add(label, 'text', { class: 'name' }, name);
  const badge = add(label, 'g', { class: 'badge' });
  const [shape, digit] = [add(badge, 'path'), add(badge, 'text')];
  let painted = '';

  function paint(look: TileLook, onPath = false): void {
    const { owner, level, size, dormant, fate } = look;
    const wanted = JSON.stringify([look, onPath]);
    if (wanted === painted) return;
    painted = wanted;

    const state = [owner === undefined ? 'empty' : `seat-${owner}`, dormant && 'dormant', fate, onPath && 'on-path'];
    const classes = state.filter(Boolean).join(' ');
    ground.setAttribute('class', `ground ${classes}`);
    label.setAttribute('class', `label ${classes}`);
    shape.setAttribute('d', owner === undefined ? (fate === 'destroyed' ? cross : '') : (badges[owner] ?? ''));
    digit.textContent = level === 0 ? '' : String(level);
    badge.setAttribute('transform', `translate(0 ${name ? 7 : 0}) scale(${level === 0 ? 1 : size / level})`);
  }

  return { ground, paint };
}
