import type { VNode } from 'preact';
import { presentationOf } from '../../games/boards.ts';
import type { Standing, Tournament, TournamentSummary } from '../../protocol/api.ts';
import { printableLine } from '../../protocol/text.ts';
import { fetchTournament, fetchTournaments } from '../api.ts';
import { type Polled, usePolled } from '../polling.ts';

interface Tournaments {
  /** The one asked for, or else the newest. */
  shown: Tournament | undefined;
  recent: TournamentSummary[];
}

const recentCount = 6;

/** How many bots the front page lists. A tournament's own page lists them all. */
const leaders = 5;

export function useTournaments(id: string | undefined): Polled<Tournaments> {
  async function load(last: Tournaments | undefined): Promise<Tournaments> {
    if (id !== undefined) return { shown: await fetchTournament(id), recent: [] };
    const recent = (await fetchTournaments(recentCount)).items;
    const [newest, known] = [recent[0], last?.shown];
    const unchanged = newest?.id === known?.id && newest?.status === known?.status && known?.status !== 'running';
    return { shown: unchanged ? known : newest && (await fetchTournament(newest.id)), recent };
  }
  return usePolled(id, {
    load,
    everyMs: 1500,
    isFinal: ({ shown }) => id !== undefined && shown?.status === 'finished',
  });
}

const columns: { title: string; meaning?: string; minor?: boolean; of(standing: Standing): number }[] = [
  { title: 'Score', meaning: '1 for a win and ½ for a draw', of: ({ score }) => score },
  { title: 'Won', of: ({ wins }) => wins },
  { title: 'Drawn', minor: true, of: ({ draws }) => draws },
  { title: 'Lost', of: ({ losses }) => losses },
  { title: 'Forfeits', minor: true, of: ({ forfeits }) => forfeits },
  {
    title: 'Neustadtl',
    meaning: 'Breaks ties: points against strong bots count more',
    minor: true,
    of: ({ neustadtl }) => neustadtl,
  },
];

export function Standings({ shown, recent, filtered }: Tournaments & { filtered: boolean }): VNode | null {
  if (!shown) return null;
  const { id, game, format, status, matches, scheduled, standings } = shown;
  const rows = filtered ? standings : standings.slice(0, leaders);
  const cell = (minor?: boolean): string => (minor ? 'number minor' : 'number');
  return (
    <section class="standings">
      <div class="heading">
        <h2>{filtered ? 'Standings' : 'Latest tournament'}</h2>
        <p class="muted">
          {filtered ? id : <a href={`/?tournament=${id}`}>{id}</a>} · {presentationOf(game).rules.title} · {format} ·{' '}
          {matches.length} of {scheduled} played{status !== 'finished' && ` · ${status}`}
        </p>
      </div>
      <table class="card">
        <thead>
          <tr>
            <th class="rank">#</th>
            <th>Bot</th>
            {columns.map(({ title, meaning, minor }) => (
              <th key={title} class={cell(minor)} title={meaning}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((standing) => (
            <tr key={standing.name}>
              <td class="muted">{standing.rank}</td>
              <td class="bot clipped">{printableLine(standing.name)}</td>
              {columns.map(({ title, minor, of }) => (
                <td key={title} class={cell(minor)}>
                  {of(standing)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="elsewhere muted">
        {rows.length < standings.length && <a href={`/?tournament=${id}`}>All {standings.length} bots</a>}
        {recent.length > 1 && <span>Earlier:</span>}
        {recent.slice(1).map((other) => (
          <a key={other.id} href={`/?tournament=${other.id}`}>
            {other.id}
          </a>
        ))}
      </p>
    </section>
  );
}
