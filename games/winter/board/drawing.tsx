import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { drawingOf } from '../../kit/board/mount.tsx';
import type { Drawing, Scene } from '../../kit/board.ts';
import type { Event } from '../event-schema.ts';
import type { Action, Survivor, Tile, View } from '../schema.ts';
import { tileOf } from '../tiles.ts';
import { useCamera } from './camera.ts';
import { input } from './input.ts';
import { Key } from './key.tsx';
import { TownMap } from './map.tsx';
import { filmOf } from './picture.ts';
import { locate } from './places.ts';
import { Race } from './race.tsx';
import { Roster } from './roster.tsx';
import { durationMs } from './schedule.ts';
import { sprites } from './sprites.tsx';
import './drawing.css';
import './map.css';
import './action.css';
import './race.css';
import './roster.css';

function Winter({ previous, view, events, progress }: Scene<View, Event>): VNode {
  const [pointed, setPointed] = useState<Tile | undefined>(undefined);
  const film = useMemo(() => filmOf({ previous, view, events }), [previous, view, events]);
  const picture = film(progress);
  const { extraGear, fogOfWar } = view.settings;
  const camera = useCamera();

  /** A card stands for its figure. The page knows only the figure, so the click is passed on to that. */
  function choose(survivor: Survivor, byTouch: boolean): void {
    const number = `[data-unit="${survivor.id}"] > text`;
    const click = (): unknown =>
      camera.pane.current?.querySelector(number)?.dispatchEvent(new MouseEvent('click', { bubbles: true }));
    if (byTouch) setPointed(tileOf(survivor));
    if (camera.zoomed || (byTouch && camera.isTooFar())) camera.zoomTo(survivor, click);
    else click();
  }

  const roster = useMemo(
    () => <Roster view={picture.view} onPoint={setPointed} onChoose={choose} />,
    [picture.view, camera.zoomed],
  );
  const key = useMemo(() => <Key extraGear={extraGear} fogOfWar={fogOfWar} />, [extraGear, fogOfWar]);
  return (
    <div class="winter">
      {sprites}
      <Race picture={picture} isMoving={progress < 1} />
      <TownMap picture={picture} camera={camera} pointed={pointed} onPoint={setPointed} />
      {roster}
      {key}
    </div>
  );
}

export const drawing: Drawing<View, Event, Action> = { ...drawingOf(Winter, durationMs, locate), ...input };
