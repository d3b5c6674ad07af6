import type { VNode } from 'preact';
import { SeatMark } from '../../games/kit/board/seat-mark.tsx';
import { formatPoints, scorePerMatch } from '../../protocol/figures.ts';
import { plural, printableLine } from '../../protocol/text.ts';
import type { Standing, Tournament } from '../../protocol/tournament.ts';

/** As many as a screen holds in type that a room can read. */
const mostRows = 12;

/** The leaders, and those who are playing wherever they stand. */
function rowsOf(standings: readonly Standing[], playing: readonly string[]): Standing[] {
  const others = standings.filter(({ name }) => !playing.includes(name));
  const leaders = others.slice(0, mostRows - (standings.length - others.length));
  return standings.filter((standing) => leaders.includes(standing) || playing.includes(standing.name));
}

/** `playing` has the names of the bots on the board, by seat. */
export function Leaderboard({ tournament, playing }: { tournament: Tournament; playing: readonly string[] }): VNode {
  const { standings, format, status } = tournament;
  const rows = rowsOf(standings, playing);
  const isGauntlet = format === 'gauntlet';
  return (
    <div class={rows.length <= mostRows / 2 ? 'leaderboard card short' : 'leaderboard card'}>
      <table aria-label="Standings">
        <thead>
          <tr>
            <th class="rank">#</th>
            <th>{status === 'finished' ? 'Final standings' : 'Standings'}</th>
            <th class="points">{isGauntlet ? 'Mean' : 'Score'}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((standing) => {
            const { name, rank, score, livesLeft } = standing;
            const seat = playing.indexOf(name);
            return (
              <tr key={name} class={seat >= 0 ? 'playing' : undefined}>
                <td class="rank">{rank}</td>
                <td>
                  <div class="entry">
                    <span class="clipped">{printableLine(name)}</span>
                    {seat >= 0 && <SeatMark seat={seat} />}
                    {livesLeft === 0 && status !== 'finished' && <small>out</small>}
                  </div>
                </td>
                <td class="points">{isGauntlet ? scorePerMatch(standing) : formatPoints(score)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {rows.length < standings.length && <p class="muted">and {plural(standings.length - rows.length, 'more bot')}</p>}
    </div>
  );
}
