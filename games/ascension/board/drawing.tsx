import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { drawingOf } from '../../kit/board/mount.tsx';
import type { Drawing, Scene } from '../../kit/board.ts';
import type { Event } from '../event-schema.ts';
import type { Action, View } from '../schema.ts';
import './fonts.css';
import './drawing.css';
import { Capital } from './capital.tsx';
import { Reader } from './cards/reader.tsx';
import { Flyer } from './flyer.tsx';
import { HousePanel } from './house.tsx';
import { input } from './input/input.ts';
import { locate } from './input/locate.ts';
import { isRummaging } from './input/places.ts';
import { EmpireMap } from './map/map.tsx';
import { Candidates, CardRow, Omens } from './market.tsx';
import { momentOf, type Picture, pace, pictureOf } from './picture.ts';
import { Spotlight } from './spotlight.tsx';
import { Status } from './status.tsx';
import { Symbols } from './symbols.tsx';
import { Tray } from './tray.tsx';

function Table({ picture }: { picture: Picture }): VNode {
  const { shown } = picture;
  return (
    <>
      <Status picture={picture} />
      {isRummaging(shown) ? <Tray view={shown} /> : <EmpireMap picture={picture} />}
      <Capital picture={picture} />
      <div class="supply">
        {shown.round === 0 ? (
          <Candidates view={shown} />
        ) : (
          <>
            <Omens picture={picture} />
            <CardRow picture={picture} />
          </>
        )}
      </div>
      <div class={`houses ${shown.settings.handLimit > 9 ? 'ample' : ''}`}>
        {shown.houses.map(({ seat }) => (
          <HousePanel key={seat} picture={picture} seat={seat} />
        ))}
      </div>
      <Symbols view={shown} />
    </>
  );
}

/** The table is rendered only when an event takes effect. In the frames between, just the spotlight and flyers are. */
function AscensionBoard(scene: Scene<View, Event>): VNode {
  const { view, previous, events, progress } = scene;
  const { landed, moving } = momentOf(scene);
  const picture = useMemo(() => pictureOf(scene), [view, previous, events, landed, progress < 1]);
  const table = useMemo(() => <Table picture={picture} />, [picture]);
  return (
    <div class={`ascension seats-${view.houses.length}`}>
      <Reader content={view.content}>
        <Spotlight picture={picture} moving={moving} />
        {table}
      </Reader>
      {moving.map((beat) => (
        <Flyer key={events.indexOf(beat.event)} view={view} {...beat} />
      ))}
    </div>
  );
}

export const drawing: Drawing<View, Event, Action> = {
  ...drawingOf(AscensionBoard, pace.durationMs, locate),
  ...input,
};
