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

interface Props {
  /** As far as the room has seen it. */
  tournament: Tournament;
  /** The names of the bots on the board, by seat. */
  playing: readonly string[];
  isFinal: boolean;
}

/** Past this many, a number is quicker to read than a row of hearts. */
const mostHearts = 3;

function Lives({ left, of }: { left: number; of: number }): VNode {
  if (left === 0) return <small>out</small>;
  return (
    <span class="lives" role="img" aria-label={plural(left, 'life', 'lives')}>
      {of > mostHearts ? `${left} ♥︎` : '♥︎'.repeat(left)}
    </span>
  );
}

export function Leaderboard({ tournament, playing, isFinal }: Props): VNode {
  const { standings, format, lives, played } = tournament;
  // In an elimination it is lives that rank the bots, and points would only seem to contradict the order.
  const byLives = lives !== null;
  const rows = rowsOf(standings, playing);
  const isGauntlet = format === 'gauntlet';
  return (
    <div class={rows.length <= mostRows / 2 ? 'leaderboard card short' : 'leaderboard card'}>
      <table aria-label="Standings">
        <thead>
          <tr>
            <th class="rank">#</th>
            <th>{isFinal ? 'Final standings' : 'Standings'}</th>
            <th class="points">{byLives ? 'Lives' : isGauntlet ? 'Mean' : 'Score'}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((standing) => {
            const { name, rank, score, livesLeft } = standing;
            const seat = playing.indexOf(name);
            const points = isGauntlet ? scorePerMatch(standing) : formatPoints(score);
            return (
              <tr key={name} class={seat >= 0 ? 'playing' : byLives && livesLeft === 0 ? 'muted' : undefined}>
                <td class="rank">{played > 0 ? rank : '–'}</td>
                <td>
                  <div class="entry">
                    <span class="clipped">{printableLine(name)}</span>
                    {seat >= 0 && <SeatMark seat={seat} />}
                  </div>
                </td>
                <td class="points">{byLives ? <Lives left={livesLeft ?? 0} of={lives} /> : points}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {rows.length < standings.length && <p class="muted">and {plural(standings.length - rows.length, 'more bot')}</p>}
    </div>
  );
}
