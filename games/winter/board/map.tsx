import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { plural } from '../../../protocol/text.ts';
import { seatOf, survivorsOf } from '../contents.ts';
import type { Tile, View } from '../schema.ts';
import { height, isOnMap, width } from '../tiles.ts';
import { colours } from '../words.ts';
import type { Camera } from './camera.ts';
import { tileDetails } from './details.ts';
import { Aura, ChaseArt, FigureArt, TrailArt } from './figures.tsx';
import { Fog, FogNote } from './fog.tsx';
import { areaOf, frame, side, viewBox } from './geometry.ts';
import { Ground, rulers } from './ground.tsx';
import { isOverhead, Mark, TagArt } from './marks.tsx';
import type { Picture } from './picture.ts';
import { Things } from './things.tsx';
import { Walls } from './walls.tsx';

interface Props {
  picture: Picture;
  camera: Camera;
  /** The tile whose details are shown. */
  pointed: Tile | undefined;
  onPoint: (tile: Tile | undefined) => void;
}

function summaryOf(view: View): string {
  const sides = colours.map((name, seat) => plural(survivorsOf(view, seat).length, `${name} survivor`));
  return `Map of the town, showing ${sides.join(', ')} and ${plural(view.zombies.length, 'zombie')}`;
}

function tileUnder({ clientX, clientY, currentTarget }: MouseEvent): Tile | undefined {
  const box = (currentTarget as Element).getBoundingClientRect();
  const x = Math.round((frame.x + ((clientX - box.left) / box.width) * frame.width) / side);
  const y = Math.round((frame.y + ((clientY - box.top) / box.height) * frame.height) / side);
  return isOnMap({ x, y }) ? { x, y } : undefined;
}

/** Opens towards the middle of the map, so that it is never cut off, and a turn's walk away, so that it hides no step. */
function Details({ view, tile }: { view: View; tile: Tile }): VNode {
  const [across, down] = [(tile.x * side - frame.x) / frame.width, (tile.y * side - frame.y) / frame.height];
  const style = {
    [across < 0.5 ? 'left' : 'right']: `${100 * Math.min(across, 1 - across) + 12}%`,
    [down < 0.5 ? 'top' : 'bottom']: `${100 * Math.min(down, 1 - down) - 2}%`,
  };
  return (
    <div class="tile-details" role="tooltip" style={style}>
      {tileDetails(view, tile).map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}

/** On a small screen, the details of a tile go above the map, where they hide none of it. */
function Controls({ view, camera, pointed }: Pick<Props, 'camera' | 'pointed'> & { view: View }): VNode {
  const subject = pointed ?? survivorsOf(view, view.toAct ?? 0)[0] ?? { x: width / 2, y: height / 2 };
  const hint = camera.zoomed ? 'Drag the map, or tap a card to find its survivor.' : 'Tap the map to zoom in there.';
  const caption = useMemo(() => pointed && tileDetails(view, pointed), [view, pointed?.x, pointed?.y]);
  return (
    <div class="map-controls">
      <button type="button" onClick={() => (camera.zoomed ? camera.zoomOut() : camera.zoomTo(subject))}>
        {camera.zoomed ? 'Zoom out' : 'Zoom in'}
      </button>
      {caption ? (
        <p>
          <b>{caption[0]}</b> {caption.slice(1).join(' ')}
        </p>
      ) : (
        <p class="hint">{hint}</p>
      )}
    </div>
  );
}

/** Two pictures, one over the other, so that the browser need not paint the ground and walls for each frame. */
export function TownMap({ picture, camera, pointed, onPoint }: Props): VNode {
  const { view, trails, figures, chases, beats, tags } = picture;
  const { zoomed } = camera;
  const isTouched = useRef(false);
  const fabric = useMemo(() => JSON.stringify([view.terrain, view.walls]), [view]);
  const scenery = useMemo(
    () => (
      <svg viewBox={viewBox} aria-hidden="true">
        {rulers}
        <Ground view={view} />
        <Walls walls={view.walls} />
      </svg>
    ),
    [fabric],
  );
  const fog = useMemo(() => view.settings.fogOfWar && <Fog view={view} />, [view]);
  const things = useMemo(() => <Things view={view} />, [view]);
  const details = useMemo(() => pointed && <Details view={view} tile={pointed} />, [view, pointed?.x, pointed?.y]);
  const marks = (overhead: boolean): VNode => (
    <g>{beats.map((beat, index) => isOverhead(beat.event) === overhead && <Mark key={index} {...beat} />)}</g>
  );

  function press(event: PointerEvent): void {
    isTouched.current = event.pointerType === 'touch';
    if (!isTouched.current) onPoint(tileUnder(event));
  }

  /** A tap that could have meant any of several tiles only zooms, and the page does not hear of it. */
  function tap(event: MouseEvent): void {
    const tile = tileUnder(event);
    if (!isTouched.current || event.detail === 0 || !tile) return;
    if (!camera.isTooFar()) onPoint(tile);
    else {
      event.preventDefault();
      camera.zoomTo(tile);
    }
  }

  return (
    <div class="map-area">
      <Controls view={view} camera={camera} pointed={pointed} />
      <section
        class={zoomed ? 'town zoomed' : 'town'}
        ref={camera.pane}
        aria-label="Town"
        tabIndex={zoomed ? 0 : undefined}
      >
        <div class="sheet" style={{ '--shape': frame.width / frame.height }}>
          {scenery}
          {/* biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard has the zoom button and the cards */}
          <svg
            class="action"
            viewBox={viewBox}
            role="img"
            aria-label={summaryOf(view)}
            onPointerMove={(event) => event.pointerType !== 'touch' && onPoint(tileUnder(event))}
            onPointerDown={press}
            onClick={tap}
            onPointerLeave={({ pointerType }) => pointerType === 'mouse' && onPoint(undefined)}
          >
            {fog}
            <g clip-path="url(#winter-town)">
              {trails.map((trail, index) => (
                <TrailArt key={index} trail={trail} />
              ))}
              {figures.map((figure, index) => (
                <Aura key={index} figure={figure} />
              ))}
            </g>
            {things}
            {marks(false)}
            {chases.map((chase, index) => (
              <ChaseArt key={index} chase={chase} />
            ))}
            {figures.map((figure) => (
              <FigureArt
                key={`${figure.unit.id} ${seatOf(figure.unit)} ${figure.unit.x} ${figure.unit.y}`}
                figure={figure}
              />
            ))}
            {marks(true)}
            {tags.map((tag, index) => (
              <TagArt key={index} tag={tag} />
            ))}
            {pointed && <path class="pointed" d={areaOf([pointed])} />}
          </svg>
          <FogNote view={view} />
          {details}
        </div>
      </section>
    </div>
  );
}
