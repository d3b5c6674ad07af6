import { plural } from '../../protocol/text.ts';
import type { Seat } from '../kit/game.ts';
import { costText, countText, listed } from './card-text.ts';
import type { Cost } from './effect-schema.ts';
import type { Event } from './event-schema.ts';
import { houseOf } from './lookup.ts';
import type { Action, Ending, Target, View } from './schema.ts';

export const colours = ['Blue', 'Orange', 'Green', 'Purple', 'Red'] as const;
export const sectionNames = ['I', 'II', 'III'] as const;

type Of<Tag extends Event['type']> = Extract<Event, { type: Tag }>;

const who = (seat: Seat): string => colours[seat] ?? `Seat ${seat}`;
const solidi = (number: number): string => countText(number, { of: 'solidi' });
const gains = (amount: number): string => (amount < 0 ? 'loses' : 'gains');
const ordinal = (option: number): string => ['first', 'second', 'third', 'fourth'][option] ?? `${option + 1}th`;

export function paying(cost: Cost): string {
  return costText(cost) === 'nothing' ? '' : ` for ${costText(cost)}`;
}

function rollWords({ success, roll, percent }: Of<'attack' | 'gamble'>): string {
  return `${success ? 'succeeds' : 'fails'} (rolled ${roll}, needing ${percent} or less)`;
}

function attackWords(event: Of<'attack'>): string {
  const [rival, { at }] = [who(event.rival), event];
  const aims = {
    seize: `seize ${rival}'s estates in ${at}`,
    burn: `burn ${rival}'s estates in ${at}`,
    raze: `raze ${rival}'s buildings in ${at}`,
    suborn: `take ${at} from ${rival}`,
    estrange: `turn ${at} against ${rival}`,
    rob: `rob ${rival}`,
    slander: `slander ${rival}`,
    sabotage: `sabotage ${rival}'s ${at}`,
  };
  return `${who(event.seat)} tries to ${aims[event.aim]}, and ${rollWords(event)}`;
}

function loyaltyWords({ character, power, from, to }: Of<'loyalty'>): string {
  const whom = `${character} (power ${power})`;
  if (to === null) return `${whom} deserts ${who(from ?? 0)}`;
  return from === null ? `${whom} becomes loyal to ${who(to)}` : `${whom} leaves ${who(from)} for ${who(to)}`;
}

const sentences: { [Tag in Event['type']]: (event: Of<Tag>) => string } = {
  claim: ({ seat, character }) => `${who(seat)} puts forward ${character} for the throne`,
  appoint: ({ title, character }) => `${character} is the ${title}`,
  round: ({ round, startingSeat }) => `Round ${round} begins, with ${who(startingSeat)} to go first`,
  income: (it) =>
    `${who(it.seat)} ${it.solidi < 0 ? 'pays' : 'collects'} ${solidi(Math.abs(it.solidi))}` +
    (it.manpower > 0 ? ` and musters ${it.manpower} manpower` : ''),
  event: ({ event, hits }) => `The event is ${event}, for ${listed(hits.map(who)) || 'no seat'}`,
  ward: ({ seat, source }) => `A ward shields ${who(seat)} from ${source}`,
  draft: (it) => `${who(it.seat)} drafts ${it.card} from ${sectionNames[it.section - 1]} for ${solidi(it.solidi)}`,
  discard: ({ seat, card }) => `${who(seat)} discards ${card}`,
  play: ({ seat, card, cost }) => `${who(seat)} plays ${card}${paying(cost)}`,
  use: ({ seat, character, cost }) => `${who(seat)} uses the action of ${character}${paying(cost)}`,
  pass: ({ seat }) => `${who(seat)} passes`,
  row: ({ dealt }) => `The row is dealt ${listed(dealt) || 'nothing'}`,
  forfeit: ({ seat }) => `${who(seat)} gives up its claim`,
  change: ({ seat, resource: of, amount, total, source }) =>
    `${who(seat)} ${gains(amount)} ${countText(Math.abs(amount), { of })} ${amount < 0 ? 'to' : 'from'} ${source}, and has ${total}`,
  estate: ({ seat, county, amount }) =>
    `${who(seat)} ${gains(amount)} ${plural(Math.abs(amount), 'estate')} in ${county}`,
  develop: ({ seat, county, development }) => `${who(seat)} raises the development of ${county} to ${development}`,
  building: ({ seat, county, building, stands }) =>
    `${who(seat)} ${stands ? 'builds a' : 'loses its'} ${building} in ${county}`,
  loyalty: loyaltyWords,
  instalment: ({ seat, card, paid, rounds, cost }) =>
    `${who(seat)} brings ${card} to ${paid} of ${rounds}${paying(cost)}`,
  stall: ({ seat, card }) => `${who(seat)} cannot pay for ${card}, which waits`,
  setback: ({ seat, card, paid, rounds }) => `${who(seat)}'s ${card} is set back to ${paid} of ${rounds}`,
  complete: ({ seat, card }) => `${who(seat)} completes ${card}`,
  stability: ({ amount, total, source }) =>
    source === null
      ? `Stability falls to ${total}`
      : `${source} ${amount < 0 ? 'lowers' : 'raises'} stability to ${total}`,
  level: ({ level }) => `The empire sinks to level ${level}, whose cards and events are shuffled in`,
  attack: attackWords,
  gamble: (it) => `${who(it.seat)}'s gamble on ${it.source} ${rollWords(it)}`,
  option: ({ seat, option, cost, source }) =>
    `${who(seat)} takes the ${ordinal(option)} choice of ${source}${paying(cost)}`,
  offer: ({ seat, rival, source }) => `${who(seat)} offers ${who(rival)} the ${source}`,
  answer: ({ seat, accepted, source }) => `${who(seat)} ${accepted ? 'accepts' : 'declines'} the ${source}`,
  draw: ({ seat, count }) => `${who(seat)} draws ${plural(count, 'card')}`,
  drawn: ({ seat, cards }) => `Only ${who(seat)} sees that it drew ${listed(cards)}`,
  take: ({ seat, card, from }) => `${who(seat)} takes ${card} from ${from === 'claimant' ? 'its' : 'the'} ${from}`,
  expose: ({ seat, cards }) => `${who(seat)} is shown to hold ${listed(cards)}`,
  foresee: ({ seat, count }) => `${who(seat)} looks ${plural(count, 'event')} ahead`,
  foreseen: ({ seat, events }) => `Only ${who(seat)} sees ${listed(events)} coming`,
  reveal: ({ seat, events }) => `${who(seat)} turns up ${listed(events)}`,
  steer: ({ seat, event }) => `${who(seat)} makes ${event} the next event`,
  reshuffle: ({ deck }) => `The discarded ${deck} are shuffled into a new deck`,
};

export function describe(event: Event): string {
  return `${(sentences[event.type] as (event: Event) => string)(event)}.`;
}

function targetWords({ county, character, card, event, rival, option, accept }: Target): string {
  if (accept !== undefined) return `${accept ? 'Accept' : 'Decline'} the offer`;
  if (option !== undefined) return `Take the ${ordinal(option)} choice`;
  if (event !== undefined) return `Make ${event} the next event`;
  if (rival === undefined) return `Choose ${county ?? character ?? card}`;
  if (county !== undefined) return `Attack ${who(rival)} in ${county}`;
  return (character ?? card) ? `Attack ${who(rival)}'s ${character ?? card}` : `Choose ${who(rival)}`;
}

export function describeAction(action: Action): string {
  switch (action.type) {
    case 'claim':
      return `Put forward ${action.character}`;
    case 'draft':
      return `Draft ${action.card} from ${sectionNames[action.section - 1]}`;
    case 'discard':
      return `Discard ${action.card}`;
    case 'play':
      return `Play ${action.card}`;
    case 'use':
      return `Use the action of ${action.character}`;
    case 'target':
      return targetWords(action);
    case 'pass':
      return 'Pass';
  }
}

/** Up to 1 they only pick a turn's headline. Those above it mark the timeline. */
const weights: Partial<Record<Event['type'], number>> = {
  ...{ pass: 0, income: 0, row: 0, appoint: 0, draw: 0, foresee: 0, instalment: 0, reshuffle: 0 },
  ...{ draft: 0.4, use: 0.6, play: 0.6, event: 0.6, claim: 0.8, attack: 1, complete: 2, level: 3, forfeit: 4 },
};

const powerAims: readonly Of<'attack'>['aim'][] = ['seize', 'burn', 'suborn', 'estrange'];

export function importance(event: Event): number {
  if (event.type === 'attack' && event.success && powerAims.includes(event.aim)) return 2;
  return weights[event.type] ?? 0.2;
}

export function reasonFor(view: View, { by, winners }: Ending): string {
  const [names, one, { round }] = [listed(winners.map(who)), winners.length === 1, view];
  if (winners.length === 0) return `the empire collapses in round ${round}, and nobody wins`;
  if (by === 'forfeit') return `${names} is the last claimant left`;
  const { power, legitimacy } = houseOf(view, winners[0] as Seat);
  if (by === 'throne') {
    return `${names} ${one ? 'takes' : 'share'} the throne in round ${round}, with ${power} power and ${legitimacy} legitimacy`;
  }
  const how =
    by === 'collapse'
      ? `the empire collapses in round ${round}`
      : `the throne is empty after ${plural(round, 'round')}`;
  return `${how}, and ${names} ${one ? 'is' : 'are'} the strongest, with ${power} power`;
}
