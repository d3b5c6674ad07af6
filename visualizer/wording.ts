import type { Summary } from '../protocol/gamelog.ts';
import { printableLine } from '../protocol/text.ts';
import type { Seat } from '../protocol/values.ts';
import { presentationOf } from './added-games.ts';

export function playerName({ players }: Pick<Summary, 'players'>, seat: Seat): string {
  return printableLine(players[seat]?.name ?? `seat ${seat}`);
}

export function namesOf(names: readonly string[]): string {
  return printableLine(new Intl.ListFormat('en-GB').format(names));
}

/** The seats that rank first, or none where all do: that is a draw. */
export function winners({ result }: Pick<Summary, 'result'>): Seat[] {
  const ranks = result?.ranks ?? [];
  const first = ranks.flatMap((rank, seat) => (rank === 1 ? [seat] : []));
  return first.length === ranks.length && ranks.length > 1 ? [] : first;
}

/** How a match stands, in a few words. `nameOf` says what to call a seat. */
export function verdict(match: Summary, nameOf = (seat: Seat): string => playerName(match, seat)): string {
  if (match.status !== 'finished') return match.status === 'running' ? 'In play' : 'Aborted';
  const names = winners(match).map(nameOf);
  return names.length === 0 ? 'Draw' : `${namesOf(names)} won`;
}

/** A match's preset and any setting that was changed, such as `v01, range=3`. Empty at the defaults. */
export function variantOf({ game, settings }: Pick<Summary, 'game' | 'settings'>): string {
  const { presets = [] } = presentationOf(game);
  const usual = presets.find(({ preset }) => preset === settings.preset);
  const changes = Object.entries(usual ? settings : {}).flatMap(([name, value]) =>
    value === usual?.[name]
      ? []
      : value === true
        ? name
        : `${name}=${typeof value === 'string' ? value : JSON.stringify(value)}`,
  );
  const variant = usual && usual !== presets[0] ? [usual.preset, ...changes] : changes;
  return printableLine(variant.join(', '));
}

/** Why a match ended, with any forfeit that it played on after. */
export function reasonOf({ result, fault, forfeits, players }: Summary): string {
  const reason = result?.reason ?? fault ?? '';
  const untold = forfeits.filter(({ detail }) => !reason.includes(detail));
  return printableLine([reason, ...untold.map(({ seat }) => `${playerName({ players }, seat)} forfeited`)].join('; '));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function sentence(text: string): string {
  return `${capitalised(text)}${/[.?!]$/.test(text) ? '' : '.'}`;
}

export function duration(ms: number): string {
  if (ms < 9.95) return `${Number(ms.toFixed(1))} ms`;
  if (ms < 999.5) return `${Math.round(ms)} ms`;
  if (ms < 59_950) return `${(ms / 1000).toFixed(1)} s`;
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

export function ago(time: string, now = Date.now()): string {
  const minutes = Math.floor((now - Date.parse(time)) / 60_000);
  if (minutes < 1) return 'just now';
  if (minutes < 60) return `${minutes} min ago`;
  if (minutes < 24 * 60) return `${Math.floor(minutes / 60)} h ago`;
  return new Date(time).toLocaleDateString(undefined, { dateStyle: 'medium' });
}

/** As a POSIX shell takes it, whatever it holds. */
export function shellWord(text: string): string {
  return /^\w[\w.:/-]*$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}
