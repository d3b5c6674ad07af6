import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Beat } from '../../kit/board/pace.ts';
import { capitalised, listed } from '../card-text.ts';
import { hasThrone } from '../endings.ts';
import type { Event } from '../event-schema.ts';
import { characterText, eventText, faceOf } from '../faces.ts';
import { characterOf, houseOf, roundOrder } from '../lookup.ts';
import type { Ending, View } from '../schema.ts';
import { describe, reasonFor, seatName } from '../words.ts';
import { Portrait } from './cards/portrait.tsx';
import { readable } from './cards/reader.tsx';
import { Shield } from './cards/shield.tsx';
import { Chip } from './chip.tsx';
import { deedOf, sinceLastMove } from './deed.ts';
import { flightOf } from './flights.ts';
import { inColourOf, Livery } from './livery.tsx';
import { isRoll, Odds } from './odds.tsx';
import type { Picture } from './picture.ts';
import './spotlight.css';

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

/** For a turn with no card of its own: who is about to win, or else the round's last cards, or else the goal. */
function Lull({ view }: { view: View }): VNode {
  const ready = roundOrder(view).filter((seat) => hasThrone(view, seat));
  if (ready.length > 0) {
    return (
      <p class="gloss motto">If the round ended now, {listed(ready.map(seatName))} would have enough for the throne.</p>
    );
  }
  if (view.played.length === 0) return <p class="gloss motto">{goalOf(view)}</p>;
  return (
    <div class="played">
      <p>Last played this round</p>
      {view.played.slice(-6).map((name, place) => (
        <Chip key={place} content={view.content} name={name} />
      ))}
    </div>
  );
}

function Triumph({ view, ending }: { view: View; ending: Ending }): VNode {
  const { winners } = ending;
  const claimant = winners.length === 1 ? houseOf(view, winners[0] ?? 0).claimant : null;
  return (
    <section class="spotlight triumph" aria-label="The ending">
      <h2 class="headline">
        {winners.map((seat) => (
          <Livery key={seat} view={view} seat={seat} />
        ))}
        {winners.length > 1 ? 'A shared win' : `${listed(winners.map(seatName)) || 'Nobody'} wins`}
      </h2>
      <div class="exhibit">
        {claimant !== null && <Sitter view={view} name={claimant} />}
        <p class="gloss">{capitalised(reasonFor(view, ending))}.</p>
      </div>
    </section>
  );
}

/** What the turn is about: the card, character or event, with its text or with the roll that it brought. */
export function Spotlight({ picture, moving }: { picture: Picture; moving: readonly Beat<Event>[] }): VNode {
  const { shown } = picture;
  const events = sinceLastMove([...picture.past, ...moving.map(({ event }) => event)]);
  const past = picture.past.filter((event) => events.includes(event));
  const beats = [...past.map((event) => ({ event, part: 1 })), ...moving];
  const [task] = shown.pending;
  const deed = deedOf(events) ?? (task && { seat: task.seat, words: 'resolves', name: task.source });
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

  const isAwaited = deedOf(past)?.name !== name && moving.some(({ event }) => flightOf(event)?.to === 'deed');
  const roll = beats.findLast(isRoll);
  const outcome = past.findLast(({ type }) => ['answer', 'offer', 'steer', 'option'].includes(type) && seat !== null);
  const gloss = outcome ? describe(outcome) : name && textOf(shown, name);
  return (
    <section class="spotlight" aria-label="This turn" style={inColourOf(seat)}>
      <h2 class="headline">
        {seat !== null && <Livery view={shown} seat={seat} />}
        {seat !== null && `${seatName(seat)} `}
        {deed?.words ?? (shown.round === 0 ? 'Claim the throne' : `Round ${shown.round}`)}
      </h2>
      <div class="exhibit">
        <div class={`subject ${isAwaited ? 'awaited' : ''}`} data-spot="deed">
          {subject}
        </div>
        {roll ? <Odds {...roll} /> : name === null ? <Lull view={shown} /> : <p class="gloss">{gloss}</p>}
      </div>
    </section>
  );
}
