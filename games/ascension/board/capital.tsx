import type { VNode } from 'preact';
import { characterOf } from '../lookup.ts';
import type { Office } from '../schema.ts';
import { Icon } from './cards/icons.tsx';
import { Portrait } from './cards/portrait.tsx';
import { readable } from './cards/reader.tsx';
import { Shield } from './cards/shield.tsx';
import { inColourOf, Livery } from './livery.tsx';
import { Dome } from './map/terrain.tsx';
import type { Picture } from './picture.ts';
import { officeTraces } from './traces.ts';
import './capital.css';

/** Marks a character whose action has been used this round. */
export function Spent(): VNode {
  return (
    <span class="spent" role="img" aria-label="Action used">
      <Icon of="rounds" />
    </span>
  );
}

function Courtier({ picture, office }: { picture: Picture; office: Office }): VNode {
  const { shown } = picture;
  const { title, loyalTo } = office;
  const character = characterOf(shown, office.character);
  const { name, arms, power } = character;
  return (
    <li
      class={`courtier ${officeTraces(picture, office)}`}
      style={inColourOf(loyalTo)}
      data-spot={name}
      data-loyal={loyalTo ?? 'nobody'}
      {...readable(name)}
    >
      <b class="office">{title}</b>
      <span class="niche">
        <Portrait character={character} />
      </span>
      <span class="named">{name}</span>
      <span class="standing">
        <Shield arms={arms} />
        <Icon of="power" />
        <b>{power}</b>
      </span>
      {loyalTo !== null && <Livery view={shown} seat={loyalTo} />}
      {shown.used.includes(name) && <Spent />}
    </li>
  );
}

export function Capital({ picture }: { picture: Picture }): VNode {
  const offices = picture.shown.offices.filter(({ province }) => province === null);
  return (
    <section class="capital" aria-label="Constantinople">
      <h2 class="caption">
        <svg viewBox="-1 -1.2 2 2.2" aria-hidden="true">
          <Dome />
        </svg>
        Capital
      </h2>
      {offices.length === 0 && (
        <p class="vacancy">The offices of Constantinople are filled once every seat has a claimant.</p>
      )}
      <ul class="court">
        {offices.map((office) => (
          <Courtier key={office.title} picture={picture} office={office} />
        ))}
      </ul>
    </section>
  );
}
