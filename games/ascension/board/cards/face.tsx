import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { capitalised, countText, listed, roleText } from '../../card-text.ts';
import type { Card, Character, Content, EventCard } from '../../content-schema.ts';
import { characterText, eventText, faceOf } from '../../faces.ts';
import type { CardKind } from '../../vocabulary.ts';
import { entryOf } from './entries.ts';
import { GlyphRow } from './glyph-row.tsx';
import { cardGlyphs, eventGlyphs, type Glyph, needGlyphs, priceGlyphs } from './glyphs.ts';
import { Icon } from './icons.tsx';
import { Portrait } from './portrait.tsx';
import { Shield } from './shield.tsx';
import './face.css';

const firstLevel = 4;

function Labelled({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="face-part">
      <span class="face-label">{label}</span> {children}
    </div>
  );
}

function Medal({ of, amount }: { of: 'power' | 'legitimacy'; amount: number }): JSX.Element {
  return (
    <div class="face-medal">
      <span class="face-amount">
        {amount}
        <Icon of={of} />
      </span>{' '}
      {of}
    </div>
  );
}

function Emblem({ kind, glyphs }: { kind: CardKind | 'event'; glyphs: Glyph[] }): JSX.Element {
  return (
    <div class="face-emblem">
      <span class="face-roundel">
        <Icon of={kind} />
      </span>
      {glyphs.length > 0 && <GlyphRow glyphs={glyphs} />}
    </div>
  );
}

function Foot({ kind, level, copies = 1 }: { kind: CardKind | 'event'; level: number; copies?: number }): JSX.Element {
  const notes = [level < firstLevel && `from level ${level}`, copies > 1 && `${copies} copies`];
  return (
    <div class="face-foot">
      <span>
        <Icon of={kind} /> {capitalised(kind)}
      </span>{' '}
      <span>{notes.filter(Boolean).join(', ')}</span>
    </div>
  );
}

function CardParts({ content, card }: { content: Content; card: Card }): JSX.Element {
  const { requires, cost, text, bonus } = faceOf(card);
  const { name, kind, level, copies, project } = card;
  const patron = project && entryOf(content, project.character).character;
  return (
    <>
      <div class="face-terms">
        {requires && (
          <Labelled label="Needs">
            <GlyphRow glyphs={needGlyphs(card.requires)} /> <div>{requires}</div>
          </Labelled>
        )}
        <Labelled label="Costs">
          <GlyphRow glyphs={priceGlyphs(card)} /> <div>{cost}</div>
        </Labelled>
      </div>
      <div class="face-name">{name}</div>
      <div class="face-mosaic">
        {project && <Medal of="legitimacy" amount={project.legitimacy} />}
        <Emblem kind={kind} glyphs={cardGlyphs(card).slice(project ? 1 : 0)} />
      </div>
      <div class="face-text">{text}</div>
      {project && (
        <div class="face-patron">
          <div class="face-rule">{patron && <Shield arms={patron.arms} />}</div>
          {bonus ? (
            <Labelled label={`If ${project.character} is loyal to you as you play it:`}>{bonus}</Labelled>
          ) : (
            project.character
          )}
        </div>
      )}
      <Foot kind={kind} level={level} copies={copies} />
    </>
  );
}

function EventParts({ event }: { event: EventCard }): JSX.Element {
  return (
    <>
      <div class="face-name">{event.name}</div>
      <div class="face-mosaic">
        <Emblem kind="event" glyphs={eventGlyphs(event)} />
      </div>
      <div class="face-text">{eventText(event)}</div>
      <Foot kind="event" level={event.level} />
    </>
  );
}

function Start({ content, character: { name, start } }: { content: Content; character: Character }): JSX.Element {
  const cards = Object.values(content.cards).filter(({ project }) => project?.character === name);
  const estates = [...new Set(start.counties)].map((county) => {
    const number = start.counties.filter((other) => other === county).length;
    return `${number} in ${county}`;
  });
  const solidi = (amount: number): string => countText(amount, { of: 'solidi' });
  const lines = [
    ['solidi', solidi(start.solidi) + (start.stipend > 0 ? `, and ${solidi(start.stipend)} each round` : '')],
    ['legitimacy', countText(start.legitimacy, { of: 'legitimacy' })],
    ['estate', estates.length > 0 ? `${listed(estates)} (elsewhere if full or off the map)` : ''],
    ['card', listed(cards.map((card) => card.name))],
  ] as const;
  return (
    <div class="face-start">
      <Labelled label="As a claimant, starts with">
        {lines.map(
          ([of, text]) =>
            text && (
              <div key={of} class="face-line">
                <Icon of={of} /> {text}
              </div>
            ),
        )}
      </Labelled>
    </div>
  );
}

function CharacterParts({ content, character }: { content: Content; character: Character }): JSX.Element {
  return (
    <>
      <div class="face-name">{character.name}</div>
      <div class="face-mosaic">
        <Shield arms={character.arms} />
        <Portrait character={character} />
        <Medal of="power" amount={character.power} />
      </div>
      <div class="face-text">{characterText(character)}</div>
      <Start content={content} character={character} />
      <div class="face-foot">
        {character.roles.map((role) => (
          <span key={role}>
            <Icon of={role} /> {capitalised(roleText(role))}{' '}
          </span>
        ))}
      </div>
    </>
  );
}

function face(content: Content, name: string): JSX.Element {
  const { card, character, event } = entryOf(content, name);
  return (
    <div class={`face kind-${card?.kind ?? (event ? 'event' : character ? 'character' : 'card')}`}>
      {card && <CardParts content={content} card={card} />}
      {event && <EventParts event={event} />}
      {character && <CharacterParts content={content} character={character} />}
      {!card && !event && !character && <div class="face-name">{name}</div>}
    </div>
  );
}

/** The whole of a card, character or event, 19em wide. A name that the content lacks is shown alone. */
export function Face({ content, name }: { content: Content; name: string }): JSX.Element {
  return useMemo(() => face(content, name), [content, name]);
}
