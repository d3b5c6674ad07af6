import { plural } from '../../protocol/text.ts';
import {
  capitalised,
  costText,
  effectText,
  listed,
  nounOf,
  perkText,
  prerequisiteText,
  sequenceText,
} from './card-text.ts';
import type { Card, Character, EventCard } from './content-schema.ts';

function sentences(phrases: readonly string[]): string {
  return phrases.map((phrase) => `${capitalised(phrase)}.`).join(' ');
}

/** The printed parts of an action card. A part that it lacks is empty. */
export interface CardFace {
  /** Such as `at least 6 power`. */
  requires: string;
  /** Such as `2 solidi`, or `3 solidi a round for 2 rounds`. */
  cost: string;
  /** What it does, in sentences. */
  text: string;
  /** For an improvement: what its character's loyalty adds, in sentences. */
  bonus: string;
}

export function faceOf({ requires, cost, effects, project }: Card): CardFace {
  const needs = listed(requires.map(prerequisiteText));
  if (!project) return { requires: needs, cost: costText(cost), text: sentences(effects.map(effectText)), bonus: '' };
  const { rounds, instalment, legitimacy, perks, bonus } = project;
  const each = costText(instalment) + (rounds > 1 ? ` a round for ${plural(rounds, 'round')}` : '');
  return {
    requires: needs,
    cost: costText(cost) === 'nothing' ? each : `${costText(cost)}, and ${each}`,
    text: sentences([
      `on completion: ${sequenceText([{ type: 'gain', resource: 'legitimacy', amount: legitimacy }, ...effects])}`,
      ...(perks.length > 0 ? [`from then on: ${perks.map(perkText).join('; ')}`] : []),
    ]),
    bonus: sentences(bonus.map(effectText)),
  };
}

/** An action card in full, as sentences. */
export function cardText(card: Card): string {
  const { requires, cost, text, bonus } = faceOf(card);
  const loyal = bonus && `If ${card.project?.character} is loyal to you as you play it: ${bonus}`;
  return [requires && `Needs ${requires}.`, `Costs ${cost}.`, text, loyal].filter((part) => part !== '').join(' ');
}

/** A character's abilities, as sentences. */
export function characterText({ perks, action }: Character): string {
  const phrases = perks.map(perkText);
  if (action) phrases.push(`action, for ${costText(action.cost)}: ${sequenceText(action.effects)}`);
  return sentences(phrases);
}

function hitsText({ hits }: EventCard): string {
  if (hits.type === 'every') {
    return hits.requires.length > 0 ? `each seat with ${listed(hits.requires.map(prerequisiteText))}` : 'each seat';
  }
  const noun = nounOf(hits.tally, 2);
  const least = noun === nounOf(hits.tally, 1) ? 'least' : 'fewest';
  return `whoever has the ${hits.type === 'most' ? 'most' : least} ${noun}`;
}

/** An event card in full, as sentences. */
export function eventText(event: EventCard): string {
  const { stability, effects } = event;
  return sentences([
    ...(stability === 0 ? [] : [`stability ${stability < 0 ? 'falls' : 'rises'} by ${Math.abs(stability)}`]),
    ...(effects.length > 0 ? [`${hitsText(event)}: ${sequenceText(effects)}`] : []),
  ]);
}
