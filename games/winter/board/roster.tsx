import type { VNode } from 'preact';
import type { Seat } from '../../kit/game.ts';
import { survivorsOf } from '../contents.ts';
import type { Survivor, Tile, View } from '../schema.ts';
import { fullEndurance, fullHealth } from '../state.ts';
import { tileOf } from '../tiles.ts';
import { colours } from '../words.ts';
import { unitDetails } from './details.ts';
import { InlineIcon } from './sprites.tsx';

interface Props {
  view: View;
  onPoint: (tile: Tile | undefined) => void;
}

/** Cards shrink as the larger team grows, so that the map keeps its size. Past 15 a seat, they scroll. */
function densityFor(survivors: number): string {
  return survivors <= 6 ? 'roomy' : survivors <= 10 ? 'snug' : 'crowded';
}

function Gauge({ of, value, full }: { of: 'health' | 'endurance'; value: number; full: number }): VNode {
  return (
    <span class={`meter ${of}`}>
      <span class="track">
        <i style={{ width: `${(100 * value) / full}%` }} />
      </span>
      <small>{Math.floor(value)}</small>
    </span>
  );
}

function Card({ view, survivor, onPoint }: Props & { survivor: Survivor }): VNode {
  const { id, seat, health, endurance, gear, hasFlag } = survivor;
  return (
    <li
      aria-label={unitDetails(view, survivor)}
      data-survivor={id}
      onPointerEnter={() => onPoint(tileOf(survivor))}
      onPointerLeave={() => onPoint(undefined)}
    >
      <b>{id}</b>
      <Gauge of="health" value={health} full={fullHealth} />
      <Gauge of="endurance" value={endurance} full={fullEndurance} />
      <span class="load">
        {(['food', 'junk'] as const).map(
          (item) =>
            survivor[item] > 0 && (
              <span key={item} class={item}>
                <InlineIcon name={item} />
                {survivor[item]}
              </span>
            ),
        )}
        {hasFlag && <InlineIcon name="flag" seat={seat} />}
        {gear.map((piece, index) => (
          <InlineIcon key={index} name={piece} />
        ))}
      </span>
    </li>
  );
}

function Team({ view, seat, onPoint }: Props & { seat: Seat }): VNode {
  const team = survivorsOf(view, seat);
  return (
    <ul class={`team seat-${seat}`} aria-label={`${colours[seat]}'s survivors`}>
      {team.map((survivor) => (
        <Card key={survivor.id} view={view} survivor={survivor} onPoint={onPoint} />
      ))}
      {team.length === 0 && (
        <li class="nobody">{`No ${colours[seat]} survivors ${view.food[seat] === null ? 'in sight' : 'left'}`}</li>
      )}
    </ul>
  );
}

/** A card for each survivor, with what is too fine for the map. Pointing at one finds it there. */
export function Roster({ view, onPoint }: Props): VNode {
  const most = Math.max(...colours.map((_, seat) => survivorsOf(view, seat).length));
  return (
    <div class={`roster ${densityFor(most)}`}>
      <Team view={view} seat={0} onPoint={onPoint} />
      <Team view={view} seat={1} onPoint={onPoint} />
    </div>
  );
}
