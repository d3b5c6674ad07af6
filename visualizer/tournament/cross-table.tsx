import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatPoints } from '../../protocol/figures.ts';
import { plural, printableLine } from '../../protocol/text.ts';
import type { Standing, Tournament } from '../../protocol/tournament.ts';
import { matchesAddress } from '../addresses.ts';
import './cross-table.css';

/** A larger table is tens of thousands of cells, so it is drawn only on request. */
const drawnAtOnce = 64;

function Cell({ tournament, row, column }: { tournament: Tournament; row: Standing; column: number }): VNode {
  const [opponent, points, played = 0] = [tournament.standings[column], row.against[column], row.playedAgainst[column]];
  if (!opponent || typeof points !== 'number') return <td class={opponent === row ? 'self' : ''} />;
  const most = played / (tournament.seats - 1);
  const lead = (2 * points) / most - 1;
  const story = `${row.name} took ${formatPoints(points)} of ${formatPoints(most)} from ${opponent.name}`;
  const label = printableLine(`${story}, in ${plural(played, 'match', 'matches')}`);
  return (
    <td class={lead > 0 ? 'ahead' : 'behind'} style={{ '--lead': Math.abs(lead) }}>
      <a href={matchesAddress(tournament.id, row.name, opponent.name)} title={label} aria-label={label}>
        {formatPoints(points)}
      </a>
    </td>
  );
}

/** The points that each row took from each column. Each cell leads to those matches. */
export function CrossTable({ tournament }: { tournament: Tournament }): VNode {
  const { standings } = tournament;
  const [wanted, setWanted] = useState(standings.length <= drawnAtOnce);
  if (!wanted) {
    return (
      <button type="button" onClick={() => setWanted(true)}>
        Show all {standings.length} rows and columns
      </button>
    );
  }
  return (
    <div class="cross-table card">
      <table aria-label="Cross table">
        <thead>
          <tr>
            <th>Bot</th>
            {standings.map(({ name }, index) => (
              <th key={name} title={printableLine(name)}>
                {index + 1}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.map((row, index) => (
            <tr key={row.name}>
              <th scope="row">
                <div class="clipped">
                  <span class="muted">{index + 1}</span> {printableLine(row.name)}
                </div>
              </th>
              {standings.map(({ name }, column) => (
                <Cell key={name} tournament={tournament} row={row} column={column} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
