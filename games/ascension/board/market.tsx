import type { VNode } from 'preact';
import { listed } from '../card-text.ts';
import type { View } from '../schema.ts';
import { seatName, sectionNames } from '../words.ts';
import { Icon } from './cards/icons.tsx';
import { Portrait } from './cards/portrait.tsx';
import { readable } from './cards/reader.tsx';
import { Shield } from './cards/shield.tsx';
import { Chip } from './chip.tsx';
import { inColourOf, Livery } from './livery.tsx';
import type { Picture } from './picture.ts';
import { allOf, sectionOf } from './traces.ts';
import './market.css';

export function CardRow({ picture }: { picture: Picture }): VNode {
  const { shown } = picture;
  const { content, settings, houses, deckSize, discards } = shown;
  const depth = houses.length + settings.extraRowCards;
  const prices = [settings.sectionCost1, settings.sectionCost2, settings.sectionCost3];
  return (
    <section class="market" aria-label="Card row" style={{ '--depth': depth }}>
      <h2 class="caption">
        Card row
        <span class="piles" data-spot="deck">
          <button type="button" data-place="deck">
            Deck {deckSize}
          </button>
          <button type="button" data-place="discards">
            Discards {discards.length}
          </button>
        </span>
      </h2>
      {sectionNames.map((numeral, index) => (
        <div key={numeral} class="section" data-spot={`section ${index + 1}`}>
          <b class="price">
            {numeral}
            <span>
              <Icon of="solidi" /> {prices[index]}
            </span>
          </b>
          {sectionOf(picture, index).map(({ name, takenBy, isNew }, place) =>
            takenBy === null ? (
              <Chip
                key={place}
                content={content}
                name={name}
                look={isNew ? 'fresh' : ''}
                spot={`${index + 1} ${name}`}
              />
            ) : (
              <div key={place} class="gap" style={inColourOf(takenBy)}>
                <Livery view={shown} seat={takenBy} /> taken
              </div>
            ),
          )}
          {Array.from({ length: depth - sectionOf(picture, index).length }, (_, place) => (
            <div key={`bare ${place}`} class="bare" />
          ))}
        </div>
      ))}
    </section>
  );
}

/** This round's event, and those that some seat has foreseen. */
export function Omens({ picture: { shown, past } }: { picture: Picture }): VNode {
  const { content, event, upcoming } = shown;
  return (
    <section class="omens" aria-label="Events">
      <h2 class="caption" data-spot="event">
        <button type="button" data-place="events">
          Events
        </button>
      </h2>
      {event !== null && (
        <Chip content={content} name={event} look={`current ${allOf(past, 'event').length > 0 ? 'fresh' : ''}`} />
      )}
      {upcoming.length > 0 && (
        <>
          <h2 class="caption">Next</h2>
          <div class="foreseen">
            {upcoming.map(({ event: name, seenBy }, place) => (
              <Chip key={place} content={content} name={name}>
                <span class="seers" role="img" aria-label={`Seen by ${listed(seenBy.map(seatName))}`}>
                  {seenBy.length < shown.houses.length &&
                    seenBy.map((seat) => <Livery key={seat} view={shown} seat={seat} />)}
                </span>
              </Chip>
            ))}
          </div>
        </>
      )}
    </section>
  );
}

/** The characters that hold no office, while claimants are chosen among them. */
export function Candidates({ view }: { view: View }): VNode {
  const { content, offices, houses } = view;
  const free = Object.values(content.characters).filter(({ name }) => offices.every((it) => it.character !== name));
  return (
    <section class="candidates" aria-label="Claimants to choose from">
      <h2 class="caption">Claimants to choose from</h2>
      <ul>
        {free.map((character) => {
          const { name, arms } = character;
          const seat = houses.find(({ claimant }) => claimant === name)?.seat ?? null;
          return (
            <li
              key={name}
              class={seat === null ? '' : 'sworn'}
              style={inColourOf(seat)}
              data-spot={name}
              {...readable(name)}
            >
              <Portrait character={character} />
              <span class="named">{name}</span>
              {seat === null ? <Shield arms={arms} /> : <Livery view={view} seat={seat} />}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
