// Scores and ratings as people read them, the same in the terminal and on a page.
import type { Rating, Standing, Tournament } from './tournament.ts';

export const ratingNames = { elo: 'Elo', openskill: 'OpenSkill' } as const;

export const eloUnits = { logistic: 'Elo', normalized: 'normalized Elo' } as const;

/** The standing of the bot listed first: the new one in a comparison, and the one that runs a gauntlet. */
export function firstBotOf({ standings, bots }: Pick<Tournament, 'standings' | 'bots'>): Standing | undefined {
  return standings.find(({ name }) => name === bots[0]?.name);
}

/** To two decimals at most. */
export function formatPoints(points: number): string {
  return String(Number(points.toFixed(2)));
}

export function scorePerMatch({ score, played }: Pick<Standing, 'score' | 'played'>): string {
  return played === 0 ? '' : (score / played).toFixed(2);
}

/** Elo is whole and signed, since it is measured from the field's mean. */
export function formatRatingValue(value: number, system: Tournament['ratingSystem']): string {
  if (system === 'openskill') return value.toFixed(1);
  const whole = Math.round(value);
  return whole > 0 ? `+${whole}` : String(whole);
}

/** Such as `+42 ± 17`, or after a clean sweep the one bound that is known, such as `≥ +310`. */
export function formatRating({ value, error, sweep }: Rating, system: Tournament['ratingSystem']): string {
  if (sweep === 'won') return `≥ ${formatRatingValue(value - error, system)}`;
  if (sweep === 'lost') return `≤ ${formatRatingValue(value + error, system)}`;
  return `${formatRatingValue(value, system)} ± ${error.toFixed(system === 'elo' ? 0 : 1)}`;
}

/** Such as `2 timeout, 1 crash`; '' for none. */
export function formatForfeits({ forfeitsByCause }: Pick<Standing, 'forfeitsByCause'>): string {
  return Object.entries(forfeitsByCause)
    .flatMap(([cause, count]) => (count > 0 ? `${count} ${cause}` : []))
    .join(', ');
}

/** Such as `double elimination`. */
export function formatName({ format, lives }: Pick<Tournament, 'format' | 'lives'>): string {
  if (format !== 'elimination') {
    return { 'round-robin': 'round robin', swiss: 'Swiss', gauntlet: 'gauntlet', compare: 'comparison' }[format];
  }
  const times = ['single', 'double', 'triple'][(lives ?? 1) - 1];
  return times ? `${times} elimination` : `elimination with ${lives} lives`;
}

/** Whether an elimination keeps bots apart by their lives. Larger tables have to mix them. */
export function hasBrackets({ lives, seats }: Pick<Tournament, 'lives' | 'seats'>): boolean {
  return seats === 2 && lives !== 1;
}

export function bracketName(livesLost: number): string {
  return livesLost === 0 ? 'Unbeaten' : livesLost === 1 ? '1 life lost' : `${livesLost} lives lost`;
}
