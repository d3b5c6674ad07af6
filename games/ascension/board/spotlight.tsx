import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Beat, between, stretch } from '../../kit/board/pace.ts';
import { capitalised, listed } from '../card-text.ts';
import type { Event } from '../event-schema.ts';
import { characterText, eventText, faceOf } from '../faces.ts';
import { characterOf, houseOf } from '../lookup.ts';
import type { Ending, View } from '../schema.ts';
import { describe, reasonFor } from '../words.ts';
import { Portrait } from './cards/portrait.tsx';
import { readable } from './cards/reader.tsx';
import { Shield } from './cards/shield.tsx';
import { Chip } from './chip.tsx';
import { deedOf } from './deed.ts';
import { inColourOf, Livery, seatName } from './livery.tsx';
import type { Picture } from './picture.ts';
import type { EventOf } from './position.ts';
import './spotlight.css';

type Roll = EventOf<'attack' | 'gamble'>;

function isRoll(event: Event): event is Roll {
  return event.type === 'attack' || event.type === 'gamble';
}

/** The odds as a bar from 1 to 100. Its needle swings to and fro, and settles on the roll. */
function Odds({ event, part }: Beat<Roll>): VNode {
  const { percent, roll, success } = event;
  const swing = 50.5 - 49.5 * Math.cos(part * 14);
  const needle = Math.round(between(swing, roll, stretch(part, 0.3, 0.85)));
  const aim = event.type === 'attack' ? [`${capitalised(event.aim)} ${seatName(event.rival)}`, event.at] : ['A gamble'];
  return (
    <div class={`odds ${part < 1 ? 'rolling' : success ? 'won' : 'failed'}`}>
      <span>{aim.filter(Boolean).join(': ')}</span>
      <span class="gauge" style={{ '--percent': percent, '--needle': needle }}>
        <b>{needle}</b>
      </span>
      <span>
        <b class="verdict">{part < 1 ? 'Rolling' : success ? 'Success' : 'Failure'}</b>, at {percent} or less
      </span>
    </div>
  );
}

function Sitter({ view, name }: { view: View; name: string }): VNode {
  const character = characterOf(view, name);
  return (
    <div class="sitter" {...readable(name)}>
      <Portrait character={character} />
      <Shield arms={character.arms} />
      <b>{name}</b>
    </div>
  );
}

function textOf({ content }: View, name: string): string {
  const [card, character, event] = [content.cards[name], content.characters[name], content.events[name]];
  if (card) return faceOf(card).text;
  if (character) return characterText(character);
  return event ? eventText(event) : '';
}

function goalOf({ settings: { powerToWin, legitimacyToWin, victory } }: View): string {
  const goal =
    victory === 'both'
      ? `${powerToWin} power and ${legitimacyToWin} legitimacy`
      : `${powerToWin + legitimacyToWin} power and legitimacy together`;
  return `The throne goes to a seat that ends a round with ${goal}.`;
}

function Triumph({ view, ending }: { view: View; ending: Ending }): VNode {
  const { winners } = ending;
  const claimant = winners.length === 1 ? houseOf(view, winners[0] ?? 0).claimant : null;
  return (
    <section class="spotlight triumph" aria-label="The ending">
      <h3 class="headline">
        {winners.map((seat) => (
          <Livery key={seat} view={view} seat={seat} />
        ))}
        {winners.length > 1 ? 'A shared win' : `${listed(winners.map(seatName)) || 'Nobody'} wins`}
      </h3>
      <div class="exhibit">
        {claimant !== null && <Sitter view={view} name={claimant} />}
        <p class="gloss">{capitalised(reasonFor(view, ending))}.</p>
      </div>
    </section>
  );
}

/** What the turn is about: the card, character or event, with its text or with the roll that it brought. */
export function Spotlight({ picture, moving }: { picture: Picture; moving: readonly Beat<Event>[] }): VNode {
  const { shown, past } = picture;
  const beats = [...past.map((event) => ({ event, part: 1 })), ...moving];
  const deed = deedOf(beats.map(({ event }) => event));
  const { seat = null, name = null } = deed ?? {};
  const subject = useMemo(() => {
    if (name === null) return null;
    return name in shown.content.characters ? (
      <Sitter view={shown} name={name} />
    ) : (
      <Chip content={shown.content} name={name} />
    );
  }, [name, shown.content]);
  if (shown.ending) return <Triumph view={shown} ending={shown.ending} />;

  const roll = beats.findLast((beat): beat is Beat<Roll> => isRoll(beat.event));
  const outcome = past.findLast(({ type }) => ['answer', 'offer', 'steer', 'option'].includes(type));
  const gloss = name === null ? goalOf(shown) : outcome ? describe(outcome) : textOf(shown, name);
  return (
    <section class="spotlight" aria-label="This turn" style={inColourOf(seat)}>
      <h3 class="headline">
        {seat !== null && <Livery view={shown} seat={seat} />}
        {seat !== null && `${seatName(seat)} `}
        {deed?.words ?? 'Claim the throne'}
      </h3>
      <div class="exhibit">
        <div class={`subject ${deedOf(past)?.name === name ? '' : 'awaited'}`} data-spot="deed">
          {subject}
        </div>
        {roll ? <Odds {...roll} /> : <p class="gloss">{gloss}</p>}
      </div>
    </section>
  );
}
