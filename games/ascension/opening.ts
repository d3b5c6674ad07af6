import type { Chance } from '../kit/chance.ts';
import type { Seat } from '../kit/game.ts';
import { mapFor, type Post } from './content/maps.ts';
import type { Character } from './content-schema.ts';
import { addOpenly, drawBlind } from './decks.ts';
import { change, changeEstates } from './holdings.ts';
import { roomIn } from './land.ts';
import { characterOf, houseOf, roundOrder } from './lookup.ts';
import { openRow } from './row.ts';
import type { County, View } from './schema.ts';
import type { Table } from './table.ts';

/** The characters that can still be chosen as claimants. */
export function freeCharacters(view: View): Character[] {
  const taken = [...view.houses.map(({ claimant }) => claimant), ...view.offices.map(({ character }) => character)];
  return Object.values(view.content.characters).filter(({ name }) => !taken.includes(name));
}

/** Each character drawn takes a vacant office of its role, or one whose holder can move on to another. */
export function fillOffices({ state, emit }: Table, chance: Chance): void {
  const { posts } = mapFor(state.houses.length);
  const holders = new Map<Post, Character>();

  function appoint(character: Character, tried: Set<Post>): boolean {
    const suitable = posts.filter(({ role }) => character.roles.includes(role));
    const movable = (post: Post): boolean =>
      !tried.has(post) && appoint(holders.get(post) as Character, tried.add(post));
    const post = suitable.find((it) => !holders.has(it)) ?? suitable.find(movable);
    if (post) holders.set(post, character);
    return post !== undefined;
  }

  for (const character of chance.shuffle(freeCharacters(state))) appoint(character, new Set());
  for (const post of posts) {
    const character = holders.get(post)?.name;
    if (character === undefined) continue;
    state.offices.push({ ...post, character, loyalTo: null });
    emit?.({ type: 'appoint', title: post.title, character });
  }
}

/** Where a starting estate goes: as printed, or if that is full or off the map, to the county with the most room. */
function startingCounty({ counties }: View, printed: string): County {
  const roomiest = (best: County, next: County): County => (roomIn(next) > roomIn(best) ? next : best);
  return counties.find((county) => county.name === printed && roomIn(county) > 0) ?? counties.reduce(roomiest);
}

export function claim(table: Table, seat: Seat, character: string): void {
  const { state, emit } = table;
  const [{ start }, cause] = [characterOf(state, character), { seat, source: character }];
  houseOf(state, seat).claimant = character;
  emit?.({ type: 'claim', seat, character });
  const extra = state.houses.length === 2 && seat === 1 ? state.settings.secondSeatSolidi : 0;
  change(table, cause, 'solidi', start.solidi + extra);
  change(table, cause, 'legitimacy', start.legitimacy);
  for (const county of start.counties) changeEstates(table, cause, startingCounty(state, county), 1);

  const card = Object.values(state.content.cards).find(({ project }) => project?.character === character)?.name;
  if (card === undefined) return;
  addOpenly(state, seat, card);
  state.deckSize--;
  emit?.({ type: 'take', seat, card, from: 'claimant' });
}

/** The last seat chooses first, since the first seat drafts first. */
export function nextToClaim(view: View): Seat | undefined {
  return roundOrder(view).findLast((seat) => houseOf(view, seat).claimant === null);
}

/** All that is dealt once every seat has a claimant. */
export function dealOpening(table: Table): void {
  const { state, chance } = table;
  if (state.offices.length === 0) fillOffices(table, chance);
  for (const seat of roundOrder(state)) drawBlind(table, seat, state.settings.openingHand);
  openRow(table);
}
