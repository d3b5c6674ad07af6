import { Fragment, type VNode } from 'preact';
import type { PieceId } from '../pieces.ts';
import type { Settings } from '../schema.ts';
import { exposureOf } from './exposure.ts';
import type { Picture } from './picture.ts';
import { Asset, Chip, Name } from './symbols.tsx';

function Names({ ids }: { ids: PieceId[] }): VNode {
  return <p>{ids.length > 0 ? ids.map((id) => <Name key={id} id={id} />) : 'none'}</p>;
}

/** How exposed each asset is. */
export function Threats({ picture, settings }: { picture: Picture; settings: Settings }): VNode {
  const flying = [...picture.crafts.values()].filter(({ loss }) => !loss);
  return (
    <section class="threats" aria-label="Pieces in range of each asset">
      <span>Asset</span>
      <span>Enemies in range</span>
      <span>Escorts that can {settings.defence}</span>
      {flying
        .filter(({ kind }) => kind === 'asset')
        .map((asset) => {
          const { attackers, defenders } = exposureOf(asset, flying, settings);
          return (
            <Fragment key={asset.id}>
              <p class="whose">
                <Chip label={asset.id}>
                  <Asset id={asset.id} />
                </Chip>
              </p>
              <Names ids={attackers} />
              <Names ids={defenders} />
            </Fragment>
          );
        })}
    </section>
  );
}
