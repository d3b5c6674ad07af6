import type { Chance } from '../kit/chance.ts';
import type { Emit, Seat } from '../kit/game.ts';
import { drawCard, type SnowballName, snowballCards, sortHand, unseenCards } from './cards.ts';
import type { Event } from './event-schema.ts';
import { teamOf } from './flags.ts';
import { copyHex, distance } from './hexes.ts';
import { type StandingPiece, spend } from './pieces.ts';
import type { Hex, View } from './schema.ts';
import type { Settings } from './settings-schema.ts';

export function refillsBy({ inventory, refill }: Settings, way: 'make' | 'pile'): boolean {
  return inventory !== 'unlimited' && (refill === 'both' || refill === way);
}

/** Whether a piece on this hex is near enough to the pile to gather. */
export function byPile(view: View, hex: Hex): boolean {
  return view.board.pile.some((pile) => distance(pile, hex) <= 1);
}

function heldCards(view: View): SnowballName[] {
  return view.teams.flatMap(({ hand }) => hand ?? []);
}

/** Deals each hand that is not known, from the cards that are neither in a known hand nor discarded. */
export function dealHands(view: View, chance: Chance): void {
  if (view.settings.inventory !== 'cards') return;
  const unseen = chance.shuffle(unseenCards(snowballCards, [...view.discards.snowballs, ...heldCards(view)]));
  for (const team of view.teams) team.hand ??= sortHand(unseen.splice(0, team.snowballs ?? 0));
}

/** Gives how many the seat has left, or null if they are unlimited. */
export function spendSnowball(view: View, seat: Seat, card: SnowballName | null): number | null {
  const team = teamOf(view, seat);
  if (card && team.hand) {
    team.hand.splice(team.hand.indexOf(card), 1);
    view.discards.snowballs.push(card);
  }
  return team.snowballs === null ? null : --team.snowballs;
}

export function refill(
  view: View,
  piece: StandingPiece,
  type: 'make' | 'gather',
  chance: Chance,
  emit?: Emit<Event>,
): void {
  const { seat, id, at } = piece;
  const { maxSnowballs, snowballsMade, stepsPerTurn } = view.settings;
  const team = teamOf(view, seat);
  const had = team.snowballs ?? 0;
  const snowballs = type === 'make' ? Math.min(had + snowballsMade, maxSnowballs) : maxSnowballs;
  if (type === 'make') spend(view, piece, 'stepsLeft', stepsPerTurn);
  team.snowballs = snowballs;
  emit?.({ type, seat, piece: id, at: copyHex(at), gained: snowballs - had, snowballs });

  const { hand } = team;
  if (!hand) return;
  const reshuffled = (): void => emit?.({ type: 'reshuffle', deck: 'snowballs' });
  while (hand.length < snowballs) {
    hand.push(drawCard(snowballCards, view.discards.snowballs, heldCards(view), chance, reshuffled));
  }
  emit?.({ type: 'draw', seat, cards: hand.slice(had) }, [seat]);
  sortHand(hand);
}
