import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { stretch } from '../../kit/board/pace.ts';
import type { PieceId } from '../pieces.ts';
import type { Settings } from '../schema.ts';
import { sectorName } from '../sectors.ts';
import { detailsOf } from './captions.ts';
import type { Craft } from './crafts.ts';
import { type Defence, involves } from './engagements.ts';
import { coordinates, placed, reach } from './geometry.ts';
import { OrderLine } from './orders.tsx';
import type { Picture } from './picture.ts';
import { Debris, HillShape, Overflow, SectorNames } from './regions.tsx';
import { Sky } from './sky.tsx';
import { Badge, Panels, Token } from './symbols.tsx';
import { AttackLine, Bolt, DefenceLine, Leader, TagLabel, TrailLine } from './traces.tsx';
import './plot.css';

function Piece({ craft, defence, tank }: { craft: Craft; defence: Defence | undefined; tank: number }): VNode {
  const { id, seat, kind, sector, fuel, hasShot, berth, at, loss } = craft;
  const blast = loss?.part ?? 0;
  const broken = blast > 0.3;
  return (
    <g
      class={`seat-${seat}`}
      transform={`translate(${coordinates(at)}) scale(${berth.size.toFixed(3)})`}
      data-about={id}
      data-piece={loss ? undefined : id}
      data-wreck={loss ? id : undefined}
      data-sector={sectorName(sector)}
      data-fuel={fuel}
      data-shot={hasShot}
    >
      <title>{detailsOf(craft, defence)}</title>
      {kind === 'asset' && !broken && (
        <g transform={placed({ x: 0, y: 0 }, berth.angle)}>
          <Panels />
        </g>
      )}
      {broken ? <Token id={id} state="lost" /> : <Token id={id} state={hasShot ? 'armed' : 'spent'} tank={tank} />}
      {blast > 0 && blast < 1 && (
        <g class="blast" opacity={1 - stretch(blast, 0.35, 1)}>
          <circle class="fire" r={18 * stretch(blast, 0, 0.3)} />
          <circle r={(kind === 'asset' ? 70 : 32) * Math.sqrt(blast)} />
        </g>
      )}
    </g>
  );
}

function Shield({ defence, craft }: { defence: Defence; craft: Craft | undefined }): VNode | null {
  if (!craft) return null;
  const { at, berth } = craft;
  const corner = { x: at.x + 10 * berth.size, y: at.y - 9 * berth.size };
  return (
    <g class="shield" transform={`${placed(corner)} scale(${Math.min(1, berth.size)})`} opacity={defence.part}>
      <Badge state={defence.state} />
    </g>
  );
}

interface Props {
  picture: Picture;
  settings: Settings;
  label: string;
  /** The id of the piece that is pointed at. It is ringed, and attacks that it has no part in are dimmed. */
  focus: string | undefined;
}

/** The planet, its rings and all that is in them. */
export function Plot({ picture, settings, label, focus }: Props): VNode {
  const { crafts, hills, debris, trails, attacks, defences, orders, tags } = picture;
  const { rings, startingFuel } = settings;
  const sky = useMemo(() => <Sky rings={rings} />, [rings]);
  const fields = useMemo(() => <Debris debris={debris} settings={settings} />, [JSON.stringify(debris), settings]);
  const all = [...crafts.values()];
  const pointed = all.find(({ id }) => id === focus);
  const others = attacks.filter((attack) => pointed && !involves(attack, pointed.id));
  const opacityOf = (attacker: PieceId): number => (others.some(({ piece }) => piece === attacker) ? 0.15 : 1);
  const labels = tags.map((tag) => (tag.victim ? { ...tag, opacity: tag.opacity * opacityOf(tag.piece) } : tag));
  return (
    <svg class="plot" viewBox={`${-reach} ${-reach} ${2 * reach} ${2 * reach}`} role="img" aria-label={label}>
      {sky}
      {hills.map((hill) => (
        <HillShape key={hill.seat} hill={hill} settings={settings} />
      ))}
      {fields}
      <SectorNames picture={picture} rings={rings} />
      <g class={attacks.length > 0 ? 'underlay busy' : 'underlay'}>
        <Overflow crafts={all} />
        {trails.map((trail) => (
          <TrailLine key={trail.piece + trail.kind} trail={trail} />
        ))}
        {all.map(
          ({ id, kind, at, loss }) =>
            kind === 'asset' && <circle key={id} class="beacon" cx={at.x} cy={at.y} r={30 * (1 - (loss?.part ?? 0))} />,
        )}
        {defences.map((defence) => (
          <DefenceLine key={defence.piece} defence={defence} crafts={crafts} />
        ))}
        {labels.map((tag) => (
          <Leader key={tag.piece + tag.text} tag={tag} />
        ))}
      </g>
      {attacks.map((attack) => (
        <g key={attack.piece} opacity={opacityOf(attack.piece)}>
          <AttackLine attack={attack} crafts={crafts} />
        </g>
      ))}
      {all.map((craft) => (
        <Piece
          key={craft.id}
          craft={craft}
          defence={defences.find(({ piece }) => piece === craft.id)}
          tank={craft.fuel / startingFuel}
        />
      ))}
      {orders.map((order) => (
        <OrderLine key={order.piece} order={order} crafts={crafts} settings={settings} />
      ))}
      {attacks.map((attack) => (
        <Bolt key={attack.piece} attack={attack} crafts={crafts} />
      ))}
      {defences.map((defence) => (
        <Shield key={defence.piece} defence={defence} craft={crafts.get(defence.piece)} />
      ))}
      {labels.map((tag) => (
        <TagLabel key={tag.piece + tag.text} tag={tag} />
      ))}
      {pointed && <circle class="focus" cx={pointed.at.x} cy={pointed.at.y} r={18 * pointed.berth.size} />}
    </svg>
  );
}
