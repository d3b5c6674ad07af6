import type { ComponentChild, VNode } from 'preact';
import { formatForfeits, formatPoints, formatRating, ratingNames, scorePerMatch } from '../../protocol/figures.ts';
import { printableLine } from '../../protocol/text.ts';
import type { Standing, Tournament } from '../../protocol/tournament.ts';
import { matchesAddress } from '../addresses.ts';
import './standings.css';

interface Column {
  title: string;
  meaning?: string;
  /** `minor` ones are left out on a phone. */
  classes?: string;
  of(standing: Standing): ComponentChild;
}

function columnsOf(tournament: Tournament): Column[] {
  const { seats, lives, standings, ratingSystem } = tournament;
  const forfeits = standings.some((standing) => standing.forfeits > 0);
  const columns: (Column | false)[] = [
    {
      title: 'Score',
      meaning: seats === 2 ? '1 for a win and ½ for a draw' : '1 for first place, 0 for last, and shares between',
      classes: 'score',
      of: ({ score }) => formatPoints(score),
    },
    tournament.format === 'gauntlet' && { title: 'Per match', classes: 'wide', of: scorePerMatch },
    lives !== null && {
      title: 'Lives',
      classes: 'minor',
      of: ({ livesLeft }) => livesLeft || <span class="muted">out</span>,
    },
    { title: 'Won', classes: 'minor', of: ({ wins }) => wins },
    { title: 'Drawn', classes: 'minor', of: ({ draws }) => draws },
    { title: 'Lost', classes: 'minor', of: ({ losses }) => losses },
    standings.some(({ byes }) => byes > 0) && { title: 'Byes', classes: 'minor', of: ({ byes }) => byes },
    forfeits && { title: 'Forfeits', classes: 'minor forfeits', of: formatForfeits },
    {
      title: 'Neustadtl',
      meaning: 'Breaks ties: points against strong bots count more',
      classes: 'minor wide',
      of: ({ neustadtl }) => formatPoints(neustadtl),
    },
    {
      title: ratingNames[ratingSystem],
      meaning: 'With its 95% interval. A bot that won or lost every match has only a bound.',
      classes: 'rating',
      of: ({ rating }) => rating && formatRating(rating, ratingSystem),
    },
  ];
  return columns.filter((column) => column !== false);
}

/** Each row leads to that bot's matches. */
export function Standings({ tournament, rows }: { tournament: Tournament; rows?: number }): VNode {
  const columns = columnsOf(tournament);
  return (
    <table class="standings card" aria-label="Standings">
      <thead>
        <tr>
          <th class="rank">#</th>
          <th>Bot</th>
          {columns.map(({ title, meaning, classes = '' }) => (
            <th key={title} class={`number ${classes}`} title={meaning}>
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {tournament.standings.slice(0, rows).map((standing) => (
          <tr key={standing.name}>
            <td class="muted">{standing.rank}</td>
            <td class="bot clipped">
              <a class="row-link" href={matchesAddress(tournament.id, standing.name)}>
                {printableLine(standing.name)}
              </a>
            </td>
            {columns.map(({ title, classes = '', of }) => (
              <td key={title} class={`number ${classes}`}>
                {of(standing)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
