import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Seat } from '../../kit/game.ts';
import { survivorsOf } from '../contents.ts';
import type { Survivor, Tile, View } from '../schema.ts';
import { fullEndurance, fullHealth } from '../state.ts';
import { tileOf } from '../tiles.ts';
import { colours } from '../words.ts';
import { unitDetails } from './details.ts';
import { shortId } from './figures.tsx';
import { InlineIcon } from './sprites.tsx';

interface Props {
  view: View;
  onPoint: (tile: Tile | undefined) => void;
  onChoose: (survivor: Survivor, byTouch: boolean) => void;
}

/** Cards shrink as the larger team grows, so that the map keeps its size. Past 15 a seat, they scroll. */
function densityFor(survivors: number): string {
  return survivors <= 6 ? 'roomy' : survivors <= 10 ? 'snug' : 'crowded';
}

function Gauge({ of, value, full }: { of: 'health' | 'endurance'; value: number; full: number }): VNode {
  return (
    <span class={`meter ${of}`} aria-hidden="true">
      <span class="track">
        <i style={{ width: `${(100 * value) / full}%` }} />
      </span>
      <small>{Math.floor(value)}</small>
    </span>
  );
}

/** A dot for each move that is left, and a square for each action. */
function Pips({ survivor: { movesLeft, actionsLeft } }: { survivor: Survivor }): VNode {
  const pips = [...Array(movesLeft).fill('move'), ...Array(actionsLeft).fill('deed')];
  return (
    <span class="pips">
      {pips.map((kind, index) => (
        <i key={index} class={kind} />
      ))}
    </span>
  );
}

function Card({ view, survivor, onPoint, onChoose }: Props & { survivor: Survivor }): VNode {
  const { id, seat, health, endurance, gear, hasFlag } = survivor;
  const isTouched = useRef(false);
  return (
    <button
      type="button"
      data-survivor={id}
      onPointerEnter={() => onPoint(tileOf(survivor))}
      onPointerLeave={() => onPoint(undefined)}
      onPointerDown={({ pointerType }) => {
        isTouched.current = pointerType === 'touch';
      }}
      // The focus stays where it was, so that Space goes on meaning play.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => onChoose(survivor, isTouched.current)}
    >
      <span class="unseen">{unitDetails(view, survivor)}</span>
      <b aria-hidden="true">
        <span class="hundreds">{String(id).slice(0, -2)}</span>
        {shortId(survivor)}
      </b>
      <Gauge of="health" value={health} full={fullHealth} />
      <Gauge of="endurance" value={endurance} full={fullEndurance} />
      <span class="load" aria-hidden="true">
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
      {seat === view.toAct && <Pips survivor={survivor} />}
    </button>
  );
}

function remarkOn({ food }: View, seat: Seat, seen: number): string | undefined {
  if (food[seat] !== null) return seen === 0 ? `No ${colours[seat]} survivors left` : undefined;
  if (food[1 - seat] === null) return `No ${colours[seat]} survivors in sight`;
  return `Fog of war: this is only what ${colours[1 - seat]} can see.`;
}

function Team({ seat, ...props }: Props & { seat: Seat }): VNode {
  const { view } = props;
  const team = survivorsOf(view, seat);
  const remark = remarkOn(view, seat, team.length);
  return (
    <ul class={`team seat-${seat}`} aria-label={`${colours[seat]}'s survivors`}>
      {team.map((survivor) => (
        <li key={survivor.id}>
          <Card {...props} survivor={survivor} />
        </li>
      ))}
      {remark && <li class="nobody">{remark}</li>}
    </ul>
  );
}

/** A card for each survivor, with what is too fine for the map. Pointing at one finds it there, and a click chooses it. */
export function Roster(props: Props): VNode {
  const { view } = props;
  const most = Math.max(...colours.map((_, seat) => survivorsOf(view, seat).length));
  return (
    // A card that vanishes under the pointer never hears it leave.
    <div class={`roster ${densityFor(most)}`} onPointerLeave={() => props.onPoint(undefined)}>
      <Team {...props} seat={0} />
      <Team {...props} seat={1} />
    </div>
  );
}
