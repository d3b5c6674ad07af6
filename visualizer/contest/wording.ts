import type { Final, LadderEntry } from '../../protocol/contest.ts';
import { formatName } from '../../protocol/figures.ts';
import { plural } from '../../protocol/text.ts';
import { capitalised } from '../wording.ts';

/** Such as `2 d 3 h 04 min`, or on the last day `3 h 04 min 09 s`. */
export function timeLeft(ms: number): string {
  const all = Math.ceil(ms / 1000);
  const [days, hours] = [Math.floor(all / 86_400), Math.floor(all / 3600) % 24];
  const [minutes, seconds] = [Math.floor(all / 60) % 60, all % 60];
  const two = (count: number): string => String(count).padStart(2, '0');
  if (days > 0) return `${days} d ${hours} h ${two(minutes)} min`;
  if (hours > 0) return `${hours} h ${two(minutes)} min ${two(seconds)} s`;
  return minutes > 0 ? `${minutes} min ${two(seconds)} s` : `${seconds} s`;
}

/** In the reader's own time zone, which it names. */
export function moment(time: string): string {
  const day = { weekday: 'short', day: 'numeric', month: 'short' } as const;
  return new Date(time).toLocaleString(undefined, {
    ...day,
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  });
}

export function size(bytes: number): string {
  if (bytes < 1024) return plural(bytes, 'byte');
  return bytes < 2 ** 20 ? `${Math.round(bytes / 1024)} KiB` : `${(bytes / 2 ** 20).toFixed(1)} MiB`;
}

export function ratingOf({ rating, error }: Pick<LadderEntry, 'rating' | 'error'>): string {
  return `${rating.toFixed(1)} ± ${error.toFixed(1)}`;
}

/** Such as `Double elimination · 8 teams · 12 matches played · running`. */
export function describeFinal(final: Final): string {
  const { teams, played, scheduled, status, format } = final;
  const fixed = format === 'round-robin' || format === 'gauntlet';
  const progress =
    played === null ? [] : fixed ? `${played} of ${scheduled} played` : `${plural(played, 'match', 'matches')} played`;
  const state = played === null ? [] : status === 'interrupted' ? 'stopped' : status;
  return [capitalised(formatName(final)), plural(teams, 'team'), progress, state].flat().join(' · ');
}

function folded(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Whether a search finds this text, whatever its case and accents. */
export function finds(search: string, text: string): boolean {
  return folded(text).includes(folded(search.trim()));
}
