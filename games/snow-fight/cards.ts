import type { Chance } from '../kit/chance.ts';

export interface SnowballCard {
  /** Copies in the deck. */
  count: number;
  text: string;
  /** Taken off the roll needed. */
  bonus: number;
  /** The target counts as this many hexes nearer, but never as nearer than 1. */
  nearer: number;
  overBarriers: boolean;
  /** Added to the turns that the piece misses if it is hit. */
  missedTurns: number;
}

const plain = { bonus: 0, nearer: 0, overBarriers: false, missedTurns: 0 };

export const snowballNames = ['plain', 'packed', 'fastball', 'lob', 'ice'] as const;
export type SnowballName = (typeof snowballNames)[number];

/** The snowball deck, by name. Its 24 cards fill the largest hands of four seats. */
export const snowballCards: Readonly<Record<SnowballName, Readonly<SnowballCard>>> = {
  plain: { ...plain, count: 9, text: 'an ordinary snowball' },
  packed: { ...plain, count: 5, bonus: 3, text: 'it needs 3 less on the die' },
  fastball: { ...plain, count: 4, nearer: 1, text: 'the target counts as 1 hex nearer' },
  lob: { ...plain, count: 3, overBarriers: true, text: 'it flies over barriers' },
  ice: { ...plain, count: 3, missedTurns: 1, text: 'the piece that it hits misses 1 more turn' },
};

export interface ConsequenceCard {
  /** Copies in the deck. */
  count: number;
  text: string;
  /** Added to the turns that the piece misses. */
  missedTurns: number;
  /** A flag that the piece carried goes home, and is not left in the snow. */
  flagGoesHome: boolean;
  /** In the turn that it returns. */
  canMove: boolean;
  /** In the turn that it returns. */
  canThrow: boolean;
  /** Taken off the rolls that it needs in the turn that it returns. */
  bonus: number;
}

const harmless = { missedTurns: 0, flagGoesHome: false, canMove: true, canThrow: true, bonus: 0 };

export const consequenceNames = ['dusted', 'unfazed', 'buried', 'fumble', 'stuck', 'numb', 'furious'] as const;
export type ConsequenceName = (typeof consequenceNames)[number];

/** The consequence deck, by name. No card keeps a piece on the board, so a run of extra turns runs out of targets. */
export const consequenceCards: Readonly<Record<ConsequenceName, Readonly<ConsequenceCard>>> = {
  dusted: { ...harmless, count: 4, text: 'nothing more happens' },
  unfazed: { ...harmless, count: 2, missedTurns: -1, text: 'it misses 1 turn fewer' },
  buried: { ...harmless, count: 2, missedTurns: 1, text: 'it misses 1 more turn' },
  fumble: { ...harmless, count: 2, flagGoesHome: true, text: 'any flag that it carried goes home' },
  stuck: { ...harmless, count: 2, canMove: false, text: 'it cannot move in the turn that it returns' },
  numb: { ...harmless, count: 2, canThrow: false, text: 'it cannot throw in the turn that it returns' },
  furious: { ...harmless, count: 2, bonus: 4, text: 'it needs 4 less on the die in the turn that it returns' },
};

type Deck<Name extends string> = Readonly<Record<Name, { count: number }>>;

/** The cards of a whole deck, in its listed order, less those in `seen`. */
export function unseenCards<Name extends string>(deck: Deck<Name>, seen: readonly Name[]): Name[] {
  return (Object.keys(deck) as Name[]).flatMap((name) =>
    Array<Name>(Math.max(0, deck[name].count - seen.filter((card) => card === name).length)).fill(name),
  );
}

/**
 * Draws at random from the cards that are neither discarded nor held, so no order exists that could leak. If there are
 * none, the discards first go back into the deck, and `onReshuffle` is called.
 */
export function drawCard<Name extends string>(
  deck: Deck<Name>,
  discards: Name[],
  held: readonly Name[],
  chance: Chance,
  onReshuffle: () => void,
): Name {
  const left = unseenCards(deck, [...discards, ...held]);
  if (left.length > 0) return chance.pick(left);
  discards.length = 0;
  onReshuffle();
  return chance.pick(unseenCards(deck, held));
}

/** Hands are kept in the deck's listed order, so that a hand tells nothing of the order of its draws. */
export function sortHand(hand: SnowballName[]): SnowballName[] {
  return hand.sort((a, b) => snowballNames.indexOf(a) - snowballNames.indexOf(b));
}
