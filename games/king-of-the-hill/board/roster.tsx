import type { VNode } from 'preact';
import { placeKey } from '../../kit/board/places.ts';
import { SeatMark } from '../../kit/board/seat-mark.tsx';
import { assetId, colours, type PieceId, pieceIds, seatOf } from '../pieces.ts';
import type { Settings } from '../schema.ts';
import { detailsOf, missionOf } from './captions.ts';
import type { Craft } from './crafts.ts';
import type { Hill, Picture } from './picture.ts';
import { Asset, Chip, Token } from './symbols.tsx';

function Entry({ id, craft, full }: { id: PieceId; craft: Craft | undefined; full: number }): VNode {
  const fuel = craft && !craft.loss ? craft.fuel : undefined;
  const state = craft?.hasShot ? 'armed' : 'spent';
  return (
    <li class={craft ? 'entry' : 'entry gone'} data-about={id} data-place={placeKey(id)}>
      <Chip label={craft ? detailsOf(craft) : `${id}, destroyed`}>
        {craft?.kind === 'asset' && !craft.loss ? (
          <Asset id={id} />
        ) : (
          <Token id={id} state={craft?.loss ? 'lost' : state} />
        )}
      </Chip>
      <span class="fuel">
        <span style={{ width: `${(100 * (fuel ?? 0)) / full}%` }} />
      </span>
      {fuel ?? 'lost'}
    </li>
  );
}

/** A seat's score, and the fuel and shot of each of its pieces. */
export function Roster({ hill, picture, settings }: { hill: Hill; picture: Picture; settings: Settings }): VNode {
  const { seat, marker } = hill;
  const { total = 0, gained = 0 } = picture.scores[seat] ?? {};
  return (
    <section class={`roster seat-${seat}`} aria-label={colours[seat]}>
      <header>
        <SeatMark seat={seat} />
        <b>{colours[seat]}</b>
        <span class="mission">{missionOf(picture.crafts.get(assetId(seat)), marker, settings)}</span>
        {gained > 0 && <span class="gain">+{gained}</span>}
        <span class="score" data-score={seat}>
          {total}
        </span>
      </header>
      <ul aria-label="Fuel">
        {pieceIds
          .filter((id) => seatOf(id) === seat)
          .map((id) => (
            <Entry key={id} id={id} craft={picture.crafts.get(id)} full={settings.startingFuel} />
          ))}
      </ul>
    </section>
  );
}
