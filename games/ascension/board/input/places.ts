import type { Place } from '../../../../protocol/notes.ts';
import type { Seat } from '../../../kit/game.ts';
import type { View } from '../../schema.ts';

/** A card where it lies. Its name alone stands for every copy on the board. */
export type Copy = { card: string } & ({ section: number } | { seat: Seat } | { pile: 'discards' });

export function copyAt(place: Place): Copy | undefined {
  if (typeof place !== 'object') return undefined;
  const { card, section, seat, pile } = place;
  if (typeof card !== 'string') return undefined;
  if (typeof section === 'number') return { card, section };
  if (typeof seat === 'number') return { card, seat };
  return pile === 'discards' ? { card, pile } : undefined;
}

/** Whether the discards are laid out, for a seat to take one. */
export function isRummaging({ pending: [task] }: View): boolean {
  return task?.effect.type === 'take' && task.effect.from === 'discards';
}

/** Copies come before names, so that a click on a card means that copy. */
export function places(view: View): Place[] {
  const { row, houses, discards, counties, routes, content } = view;
  const copies = (cards: readonly string[], where: object): Place[] =>
    [...new Set(cards)].map((card) => ({ card, ...where }));
  return [
    ...row.flatMap((cards, index) => copies(cards, { section: index + 1 })),
    ...houses.flatMap(({ seat, hand, works, improvements }) =>
      copies([...hand, ...works.map(({ card }) => card), ...improvements], { seat }),
    ),
    ...copies(isRummaging(view) ? discards : [], { pile: 'discards' }),
    ...[content.cards, content.characters, content.events].flatMap(Object.keys),
    ...[...counties, ...routes].map(({ name }) => name),
    ...houses.map(({ seat }) => seat),
    ...['deck', 'discards', 'events', 'stability'],
  ];
}
