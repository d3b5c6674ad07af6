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

export const seatName = (seat: Seat): string => colours[seat] ?? `Seat ${seat}`;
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
  const [rival, { at }] = [seatName(event.rival), event];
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
  return `${seatName(event.seat)} tries to ${aims[event.aim]}, and ${rollWords(event)}`;
}

function loyaltyWords({ character, power, from, to }: Of<'loyalty'>): string {
  const whom = `${character} (power ${power})`;
  if (to === null) return `${whom} deserts ${seatName(from ?? 0)}`;
  return from === null
    ? `${whom} becomes loyal to ${seatName(to)}`
    : `${whom} leaves ${seatName(from)} for ${seatName(to)}`;
}

const sentences: { [Tag in Event['type']]: (event: Of<Tag>) => string } = {
  claim: ({ seat, character }) => `${seatName(seat)} puts forward ${character} for the throne`,
  appoint: ({ title, character }) => `${character} is the ${title}`,
  round: ({ round, startingSeat }) => `Round ${round} begins, with ${seatName(startingSeat)} to go first`,
  income: (it) =>
    `${seatName(it.seat)} ${it.solidi < 0 ? 'pays' : 'collects'} ${solidi(Math.abs(it.solidi))}` +
    (it.manpower > 0 ? ` and musters ${it.manpower} manpower` : ''),
  event: ({ event, hits }) => `The event is ${event}, for ${listed(hits.map(seatName)) || 'no seat'}`,
  ward: ({ seat, source }) => `A ward shields ${seatName(seat)} from ${source}`,
  draft: (it) => `${seatName(it.seat)} drafts ${it.card} from ${sectionNames[it.section - 1]} for ${solidi(it.solidi)}`,
  discard: ({ seat, card }) => `${seatName(seat)} discards ${card}`,
  play: ({ seat, card, cost }) => `${seatName(seat)} plays ${card}${paying(cost)}`,
  use: ({ seat, character, cost }) => `${seatName(seat)} uses the action of ${character}${paying(cost)}`,
  pass: ({ seat }) => `${seatName(seat)} passes`,
  row: ({ dealt }) => `The row is dealt ${listed(dealt) || 'nothing'}`,
  forfeit: ({ seat }) => `${seatName(seat)} gives up its claim`,
  change: ({ seat, resource: of, amount, total, source }) =>
    `${seatName(seat)} ${gains(amount)} ${countText(Math.abs(amount), { of })} ${amount < 0 ? 'to' : 'from'} ${source}, and has ${total}`,
  estate: ({ seat, county, amount }) =>
    `${seatName(seat)} ${gains(amount)} ${plural(Math.abs(amount), 'estate')} in ${county}`,
  develop: ({ seat, county, development }) => `${seatName(seat)} raises the development of ${county} to ${development}`,
  building: ({ seat, county, building, stands }) =>
    `${seatName(seat)} ${stands ? 'builds a' : 'loses its'} ${building} in ${county}`,
  loyalty: loyaltyWords,
  instalment: ({ seat, card, paid, rounds, cost }) =>
    `${seatName(seat)} brings ${card} to ${paid} of ${rounds}${paying(cost)}`,
  stall: ({ seat, card }) => `${seatName(seat)} cannot pay for ${card}, which waits`,
  setback: ({ seat, card, paid, rounds }) => `${seatName(seat)}'s ${card} is set back to ${paid} of ${rounds}`,
  complete: ({ seat, card }) => `${seatName(seat)} completes ${card}`,
  stability: ({ amount, total, source }) =>
    source === null
      ? `Stability falls to ${total}`
      : `${source} ${amount < 0 ? 'lowers' : 'raises'} stability to ${total}`,
  level: ({ level }) => `The empire sinks to level ${level}, whose cards and events are shuffled in`,
  attack: attackWords,
  gamble: (it) => `${seatName(it.seat)}'s gamble on ${it.source} ${rollWords(it)}`,
  option: ({ seat, option, cost, source }) =>
    `${seatName(seat)} takes the ${ordinal(option)} choice of ${source}${paying(cost)}`,
  offer: ({ seat, rival, source }) => `${seatName(seat)} offers ${seatName(rival)} the ${source}`,
  answer: ({ seat, accepted, source }) => `${seatName(seat)} ${accepted ? 'accepts' : 'declines'} the ${source}`,
  draw: ({ seat, count }) => `${seatName(seat)} draws ${plural(count, 'card')}`,
  drawn: ({ seat, cards }) => `Only ${seatName(seat)} sees that it drew ${listed(cards)}`,
  take: ({ seat, card, from }) => `${seatName(seat)} takes ${card} from ${from === 'claimant' ? 'its' : 'the'} ${from}`,
  expose: ({ seat, cards }) => `${seatName(seat)} is shown to hold ${listed(cards)}`,
  foresee: ({ seat, count }) => `${seatName(seat)} looks ${plural(count, 'event')} ahead`,
  foreseen: ({ seat, events }) => `Only ${seatName(seat)} sees ${listed(events)} coming`,
  reveal: ({ seat, events }) => `${seatName(seat)} turns up ${listed(events)}`,
  steer: ({ seat, event }) => `${seatName(seat)} makes ${event} the next event`,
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
  if (county !== undefined) return `Attack ${seatName(rival)} in ${county}`;
  return (character ?? card) ? `Attack ${seatName(rival)}'s ${character ?? card}` : `Choose ${seatName(rival)}`;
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
  const [names, one, { round }] = [listed(winners.map(seatName)), winners.length === 1, view];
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
