import { limits } from '../../protocol/limits.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { printableLine, quote, wellFormed } from '../../protocol/text.ts';
import { houseBotNames } from '../../sdk/bots/house.ts';

/** The name under which the organiser's own bots play. */
export const organiserName = 'organiser';

/** The same for names that differ only in case, width, spacing, or characters that do not show. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}\u2800]/gu, '');
}

/** A team's name as it is kept. */
export function teamName(given: string, game: string): string {
  const name = wellFormed(given).normalize('NFC').replace(/\s+/g, ' ').trim();
  const key = nameKey(name);
  if (key === '' || name.length > limits.nameLength) {
    throw new Refusal(`a team's name has 1 to ${limits.nameLength} characters, and ${quote(given)} does not`);
  }
  if (printableLine(name) !== name) throw new Refusal(`the name ${quote(given)} has a control character in it`);
  if ([organiserName, 'organizer', ...houseBotNames(game)].includes(key) || key.startsWith('mcts:')) {
    throw new Refusal(`the name ${quote(name)} is kept for the organiser or a house bot; choose another`, 'conflict');
  }
  return name;
}
