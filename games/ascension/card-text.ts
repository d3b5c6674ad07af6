import { plural } from '../../protocol/text.ts';
import type { Cost, Effect, EffectOf, Perk, Prerequisite, Scale, Tally } from './effect-schema.ts';
import { type Measure, maxDevelopment, type Province, type Role } from './vocabulary.ts';

const nouns: Record<Measure, [one: string, many?: string]> = {
  solidi: ['solidus', 'solidi'],
  manpower: ['manpower', 'manpower'],
  legitimacy: ['legitimacy', 'legitimacy'],
  wards: ['ward'],
  power: ['power', 'power'],
  estates: ['estate'],
  counties: ['county held', 'counties held'],
  provinces: ['province led', 'provinces led'],
  termini: ['terminus led', 'termini led'],
  routes: ['whole route led', 'whole routes led'],
  castles: ['castle'],
  barracks: ['barracks', 'barracks'],
  loyal: ['loyal character'],
  improvements: ['completed improvement'],
  stability: ['stability', 'stability'],
};

export function roleText(role: Role): string {
  return role === 'churchLeader' ? 'church leader' : role === 'notable' ? 'notable citizen' : role;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `a`, `a and b`, `a, b and c`. */
export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

/** What a tally counts, in the form that goes with this number. */
export function nounOf({ of, province, role }: Tally, number: number): string {
  const [one, many = `${one}s`] = role ? [`loyal ${roleText(role)}`] : nouns[of];
  return `${number === 1 ? one : many}${province ? ` in ${province}` : ''}`;
}

export function countText(number: number, tally: Tally): string {
  return `${number} ${nounOf(tally, number)}`;
}

/** Such as `3 solidi and 1 power`, or `nothing`. */
export function costText(cost: Cost): string {
  const parts = (['solidi', 'manpower', 'legitimacy', 'power'] as const).filter((of) => cost[of] > 0);
  return listed(parts.map((of) => countText(cost[of], { of }))) || 'nothing';
}

export function prerequisiteText(prerequisite: Prerequisite): string {
  const { atLeast, atMost } = prerequisite;
  if (atMost === 0) return `no ${nounOf(prerequisite, 0)}`;
  if (atMost === undefined) return `at least ${countText(atLeast ?? 0, prerequisite)}`;
  return `${atLeast === undefined ? 'at most' : `${atLeast} to`} ${countText(atMost, prerequisite)}`;
}

/** How a measure reads after "for each", where its noun alone would not say whose. */
const owned: Partial<Record<Measure, [one: string, many: string]>> = {
  counties: ['county where you have an estate', 'counties where you have an estate'],
  provinces: ['province you lead', 'provinces you lead'],
  termini: ['terminus you lead', 'termini you lead'],
  routes: ['route whose two ends you lead', 'routes whose two ends you lead'],
  stability: ['step of stability', 'steps of stability'],
};

function scaled(amount: number, of: Measure, per: Scale | undefined): string {
  if (!per) return countText(amount, { of });
  const { every = 1, most } = per;
  const noun = owned[per.of]?.[every === 1 ? 0 : 1] ?? `${nounOf(per, every)} you have`;
  const cap = most === undefined ? '' : ` (at most ${countText(most, { of })})`;
  return `${countText(amount, { of })} for ${every === 1 ? 'each' : `every ${every}`} ${noun}${cap}`;
}

/** Effects that follow one another, as one phrase. */
export function sequenceText(effects: readonly Effect[]): string {
  const phrases = effects.map(effectText);
  return phrases.map((phrase, place) => (phrase === phrases[place - 1] ? 'do so again' : phrase)).join(', then ');
}

/** Such as `terminus in Samos`. */
function placeText({ province, terminus }: { province?: Province; terminus?: boolean }, many = false): string {
  const noun = terminus ? (many ? 'termini' : 'terminus') : many ? 'counties' : 'county';
  return province ? `${noun} of ${province}` : noun;
}

function settleText(effect: EffectOf<'settle' | 'abandon'>): string {
  const { amount, province, terminus } = effect;
  const holding = effect.type === 'settle' ? effect.holding : undefined;
  const start = `${effect.type === 'settle' ? 'place' : 'give up'} ${plural(amount, 'estate')}`;
  if (!holding && !terminus) return province ? `${start} in ${province}` : start;
  const place = amount === 1 ? `a ${placeText(effect)}` : placeText(effect, true);
  return `${start} in ${place}${holding ? ` where you have ${holding === 'own' ? 'one' : 'none'}` : ''}`;
}

function swayText({ amount, role, maxPower }: EffectOf<'sway'>): string {
  const who = `neutral ${role ? roleText(role) : 'character'}`;
  const limit = maxPower === undefined ? '' : ` of power ${maxPower} or less`;
  return `gain the loyalty of ${amount === 1 ? `a ${who}` : plural(amount, who)}${limit}`;
}

function raidText(effect: EffectOf<'seize' | 'burn'>): string {
  const { type, amount } = effect;
  const share = amount >= maxDevelopment ? 'all' : amount === 1 ? '1' : `up to ${amount}`;
  return `${type === 'seize' ? 'take over' : 'remove'} ${share} of a rival's estates in one ${placeText(effect)}`;
}

export function optionText({ cost, effects }: { cost: Cost; effects: readonly Effect[] }): string {
  const [price, gains] = [costText(cost), sequenceText(effects)];
  if (price === 'nothing') return gains || 'do nothing';
  return gains ? `pay ${price} to ${gains}` : `pay ${price}`;
}

/** What an accepted offer does, as said to its maker or to the rival who answers. */
export function termsText({ price, yours, theirs, truce }: EffectOf<'offer'>, to: 'maker' | 'rival'): string {
  const [maker, rival, pays] = to === 'maker' ? ['you', 'they', 'they pay you'] : ['they', 'you', 'you pay them'];
  const terms = [
    price > 0 ? `${pays} ${countText(price, { of: 'solidi' })}` : '',
    yours.length > 0 ? `${maker} ${listed(yours.map(effectText))}` : '',
    theirs.length > 0 ? `${rival} ${listed(theirs.map(effectText))}` : '',
    truce > 0 ? `neither attacks the other ${truce === 1 ? 'this round' : `for ${truce} rounds`}` : '',
  ];
  return listed(terms.filter((term) => term !== ''));
}

const nextEvents = (amount: number): string => (amount === 1 ? 'the next event' : `the next ${amount} events`);

const phrases: { [Tag in Effect['type']]: (effect: EffectOf<Tag>) => string } = {
  gain: ({ amount, resource, per }) =>
    `gain ${scaled(amount, resource, per)}${resource === 'wards' ? ' against events' : ''}`,
  lose: ({ amount, resource, per }) => `lose ${scaled(amount, resource, per)}`,
  stability: ({ amount }) => `${amount < 0 ? 'lower' : 'raise'} stability by ${Math.abs(amount)}`,
  settle: settleText,
  develop: (effect) =>
    `raise by 1 the development of a ${placeText(effect)} where you have an estate, and place another`,
  build: ({ building }) => `build a ${building} where you have an estate`,
  sway: swayText,
  borrow: ({ role }) => `use the action of any ${role ? roleText(role) : 'character'} in office, for nothing`,
  draw: ({ amount }) => `draw ${plural(amount, 'card')}`,
  take: ({ from }) => `take a card from the ${from}, for nothing`,
  expose: () => "turn a rival's blind cards face up",
  foresee: ({ amount }) => `look at ${nextEvents(amount)} in secret`,
  steer: ({ amount }) => `show ${nextEvents(amount)}, keep one on top and discard the rest`,
  hasten: ({ amount }) => `count ${plural(amount, 'instalment')} of one of your improvements as paid`,
  abandon: settleText,
  dismiss: ({ amount }) => `give up ${countText(amount, { of: 'loyal' })}`,
  demolish: ({ building }) => `give up a ${building}`,
  seize: raidText,
  burn: raidText,
  raze: () => "remove a rival's castle and barracks from one county",
  suborn: () => "take the loyalty of a rival's character",
  estrange: () => "make a rival's character neutral",
  rob: ({ amount }) => `take up to ${countText(amount, { of: 'solidi' })} from a rival`,
  slander: ({ amount }) => `make a rival lose ${amount} legitimacy`,
  sabotage: ({ amount }) => `undo ${plural(amount, 'instalment')} of a rival's improvement`,
  either: ({ options }) => `either ${options.map(optionText).join(', or ')}`,
  gamble: ({ won, lost }) =>
    `if you win, ${listed(won.map(effectText))}${lost.length > 0 ? `; if you lose, ${listed(lost.map(effectText))}` : ''}`,
  offer: (effect) => `offer a rival a bargain: if they accept, ${termsText(effect, 'maker')}`,
};

/** An effect as an order to its seat, with no capital or full stop. */
export function effectText(effect: Effect): string {
  const phrase = (phrases[effect.type] as (effect: Effect) => string)(effect);
  if (!('percent' in effect)) return phrase;
  return `${effect.type === 'gamble' ? 'gamble' : 'attack'} at ${effect.percent}%: ${phrase}`;
}

/** A perk, with no capital or full stop. */
export function perkText(perk: Perk): string {
  switch (perk.type) {
    case 'income':
      return `${perk.amount < 0 ? 'lower' : 'raise'} your income by ${scaled(Math.abs(perk.amount), 'solidi', perk.per)}`;
    case 'muster':
      return `gain ${perk.amount} manpower each round`;
    case 'discount': {
      const what = perk.on === 'draft' ? 'drafts' : perk.on === 'improvement' ? 'instalments' : `${perk.on} cards`;
      return `your ${what} cost ${countText(perk.amount, { of: 'solidi' })} less, but not under 1`;
    }
    case 'attack':
      return `add ${perk.amount} points to the percentage of your attacks`;
    case 'defence':
      return `take ${perk.amount} points from the percentage of attacks on you`;
    case 'soften':
      return `each loss of estates, solidi, manpower or legitimacy to an event is ${perk.amount} smaller`;
    case 'after': {
      const article = perk.on === 'development' ? 'a' : 'an';
      const when = perk.on === 'completion' ? 'complete an improvement' : `play ${article} ${perk.on} card`;
      return `after you ${when}, ${sequenceText(perk.effects)}`;
    }
  }
}
