import type { Card, EventCard } from '../../content-schema.ts';
import type { Cost, Effect, EffectOf, Perk, Prerequisite, Scale, Tally } from '../../effect-schema.ts';
import { type Measure, maxDevelopment } from '../../vocabulary.ts';
import type { IconName } from './icon-art.ts';

export type Mark = string | { icon: IconName };

/** A few marks that stay on one line, such as `+2` and a coin. A `lead` qualifies the next, an `aside` the last. */
export interface Glyph {
  tone: 'plain' | 'loss' | 'lead' | 'aside';
  marks: Mark[];
}

const icon = (name: IconName): Mark => ({ icon: name });
const plain = (...marks: Mark[]): Glyph => ({ tone: 'plain', marks });
const loss = (...marks: Mark[]): Glyph => ({ tone: 'loss', marks });
const lead = (...marks: Mark[]): Glyph => ({ tone: 'lead', marks });
const aside = (...marks: Mark[]): Glyph => ({ tone: 'aside', marks });

const measureIcons: Record<Measure, IconName> = {
  solidi: 'solidi',
  manpower: 'manpower',
  legitimacy: 'legitimacy',
  wards: 'wards',
  power: 'power',
  estates: 'estate',
  counties: 'county',
  provinces: 'province',
  termini: 'terminus',
  routes: 'route',
  castles: 'castle',
  barracks: 'barracks',
  loyal: 'loyal',
  improvements: 'improvement',
  stability: 'stability',
};

const counted = ({ of, role }: Tally): Mark => icon(role ?? measureIcons[of]);

function change(amount: number, of: IconName, per?: Scale): Glyph {
  const scale = per ? [`/${(per.every ?? 1) > 1 ? per.every : ''}`, counted(per)] : [];
  return amount < 0 ? loss(`−${-amount}`, icon(of), ...scale) : plain(`+${amount}`, icon(of), ...scale);
}

function where({ province, terminus, holding }: Omit<EffectOf<'settle'>, 'type' | 'amount'>): Glyph[] {
  const limits = [holding, terminus && icon('terminus'), province];
  return limits.flatMap((limit) => (limit ? [aside(limit)] : []));
}

const share = (amount: number): string => (amount >= maxDevelopment ? 'all' : `${amount}`);
const preceded = (word: string, glyphs: Glyph[]): Glyph[] => (glyphs.length > 0 ? [lead(word), ...glyphs] : []);

function optionGlyphs({ cost, effects }: EffectOf<'either'>['options'][number]): Glyph[] {
  const price = costGlyphs(cost).map(({ marks: [amount, ...rest] }) => loss(`−${amount}`, ...rest));
  const gains = effectGlyphs(effects);
  const glyphs = price.length > 0 ? [...price, ...preceded('for', gains)] : gains;
  return glyphs.length > 0 ? glyphs : [plain('pass')];
}

const byEffect: { [Tag in Effect['type']]: (effect: EffectOf<Tag>) => Glyph[] } = {
  gain: ({ amount, resource, per }) => [change(amount, resource, per)],
  lose: ({ amount, resource, per }) => [change(-amount, resource, per)],
  stability: ({ amount }) => [change(amount, 'stability')],
  settle: (effect) => [change(effect.amount, 'estate'), ...where(effect)],
  develop: (effect) => [plain('+1', icon('growth'), icon('estate')), ...where(effect)],
  build: ({ building }) => [change(1, building)],
  sway: ({ amount, role, maxPower }) => [
    plain(`+${amount}`, icon('loyal'), ...(role ? [icon(role)] : [])),
    ...(maxPower === undefined ? [] : [aside(`≤${maxPower}`, icon('power'))]),
  ],
  borrow: ({ role }) => [plain('use', icon(role ?? 'loyal'))],
  draw: ({ amount }) => [change(amount, 'card')],
  take: ({ from }) => [change(1, 'card'), aside(from)],
  expose: () => [plain('expose', icon('card'))],
  foresee: ({ amount }) => [plain(`see ${amount}`, icon('event'))],
  steer: ({ amount }) => [plain(`pick 1/${amount}`, icon('event'))],
  hasten: ({ amount }) => [plain(`skip ${amount}`, icon('rounds'))],
  abandon: (effect) => [change(-effect.amount, 'estate'), ...where(effect)],
  dismiss: ({ amount }) => [change(-amount, 'loyal')],
  demolish: ({ building }) => [change(-1, building)],
  seize: (effect) => [plain(`seize ${share(effect.amount)}`, icon('estate')), ...where(effect)],
  burn: (effect) => [plain(`burn ${share(effect.amount)}`, icon('estate')), ...where(effect)],
  raze: () => [plain('raze', icon('castle'))],
  suborn: () => [plain('steal', icon('loyal'))],
  estrange: () => [plain('oust', icon('loyal'))],
  rob: ({ amount }) => [plain(`rob ${amount}`, icon('solidi'))],
  slander: ({ amount }) => [plain(`rival −${amount}`, icon('legitimacy'))],
  sabotage: ({ amount }) => [plain(`delay ${amount}`, icon('rounds'))],
  either: ({ options }) => options.flatMap((option) => preceded('or', optionGlyphs(option))).slice(1),
  gamble: ({ won, lost }) => [...effectGlyphs(won), ...preceded('else', effectGlyphs(lost))],
  offer: ({ price, yours, theirs, truce }) => [
    lead(icon('bargain')),
    ...(price > 0 ? [change(price, 'solidi')] : []),
    ...effectGlyphs(yours),
    ...preceded('rival', effectGlyphs(theirs)),
    ...(truce > 0 ? [plain(`truce ${truce}`)] : []),
  ],
};

/** What these effects do, in order. One of a type that is not known here is left out. */
export function effectGlyphs(effects: readonly Effect[]): Glyph[] {
  return effects.flatMap((effect) => {
    if (!Object.hasOwn(byEffect, effect.type)) return [];
    const glyphs = (byEffect[effect.type] as (effect: Effect) => Glyph[])(effect);
    return 'percent' in effect ? [lead(`${effect.percent}%`), ...glyphs] : glyphs;
  });
}

function perkGlyphs(perk: Perk): Glyph[] {
  switch (perk.type) {
    case 'income':
      return [change(perk.amount, 'solidi', perk.per), aside('/round')];
    case 'muster':
      return [change(perk.amount, 'manpower'), aside('/round')];
    case 'discount':
      return [plain(`save ${perk.amount}`, icon('solidi'), '/', icon(perk.on === 'draft' ? 'card' : perk.on))];
    case 'attack':
      return [plain(`+${perk.amount}%`, icon('aggression'))];
    case 'defence':
      return [plain(`guard ${perk.amount}%`)];
    case 'soften':
      return [plain('soften', icon('event'))];
    case 'after':
      return [...effectGlyphs(perk.effects), aside('per', icon(perk.on === 'completion' ? 'improvement' : perk.on))];
    default:
      return [];
  }
}

/** One glyph for each thing that is paid, so none for a free card. */
export function costGlyphs(cost: Cost): Glyph[] {
  const parts = (['solidi', 'manpower', 'legitimacy', 'power'] as const).filter((of) => cost[of] > 0);
  return parts.map((of) => plain(`${cost[of]}`, icon(of)));
}

export function needGlyphs(requires: readonly Prerequisite[]): Glyph[] {
  return requires.map((need) => {
    const { atLeast, atMost } = need;
    if (atMost === undefined) return plain(`≥${atLeast ?? 0}`, counted(need));
    return plain(atMost === 0 ? 'no' : `${atLeast === undefined ? '≤' : `${atLeast}–`}${atMost}`, counted(need));
  });
}

/** All that a card takes to play, with an improvement's instalments. */
export function priceGlyphs({ cost, project }: Card): Glyph[] {
  if (!project) return costGlyphs(cost);
  const each = costGlyphs(project.instalment).flatMap(({ marks }) => marks);
  if (each.length === 0) return costGlyphs(cost);
  const instalments = plain(...each, ...(project.rounds > 1 ? [`×${project.rounds}`] : []));
  return [instalments, ...preceded('+', costGlyphs(cost))];
}

/** All that a card gives, but for the bonus of an improvement's character. */
export function cardGlyphs({ effects, project }: Card): Glyph[] {
  if (!project) return effectGlyphs(effects);
  return [change(project.legitimacy, 'legitimacy'), ...effectGlyphs(effects), ...project.perks.flatMap(perkGlyphs)];
}

/** An event's change in stability, then whom it hits, unless that is everyone, and with what. */
export function eventGlyphs({ stability, hits, effects }: EventCard): Glyph[] {
  const whom =
    hits.type === 'every'
      ? needGlyphs(hits.requires).map(({ marks }) => lead('if\u00a0', ...marks))
      : [lead(hits.type === 'most' ? 'most' : 'least', counted(hits.tally))];
  return [...(stability === 0 ? [] : [change(stability, 'stability')]), ...whom, ...effectGlyphs(effects)];
}

/** Each glyph together with those that qualify it, so that a line breaks between two effects and not inside one. */
export function phrasesOf(glyphs: readonly Glyph[]): Glyph[][] {
  const phrases: Glyph[][] = [];
  for (const glyph of glyphs) {
    const last = phrases.at(-1);
    if (last && (glyph.tone === 'aside' || last.at(-1)?.tone === 'lead')) last.push(glyph);
    else phrases.push([glyph]);
  }
  return phrases;
}
