import type { JSX, VNode } from 'preact';
import { SeatMark } from '../../../games/kit/board/seat-mark.tsx';
import { seatColour } from '../../../games/kit/board/seats.ts';
import type { OpeningMove, Openings } from '../../../protocol/browse.ts';
import { presentationOf } from '../../added-games.ts';
import { matchAddress } from '../../addresses.ts';
import { ShareBar } from '../../list/share-bar.tsx';
import { seatName } from '../../narration.ts';

interface Props {
  table: Openings;
  /** What makes an `a` a link to the position after these moves. */
  linkTo(line: readonly string[]): Pick<JSX.IntrinsicElements['a'], 'href' | 'onClick'>;
  onPoint(move: string | undefined): void;
}

/** Draws come after the first seat's wins, so that with two seats they are in the middle. */
function Results({ game, outcomes }: { game: string; outcomes: Pick<OpeningMove, 'wins' | 'draws'> }): VNode {
  const { rules } = presentationOf(game);
  const wins = outcomes.wins.map((count, seat) => {
    return { label: `won by ${seatName(rules, seat)}`, count, colour: seatColour(seat) };
  });
  return <ShareBar shares={wins.toSpliced(1, 0, { label: 'drawn', count: outcomes.draws, colour: 'var(--muted)' })} />;
}

export function MoveTable({ table, linkTo, onPoint }: Props): VNode {
  const { game, line, moves, matches, wins } = table;
  const { rules } = presentationOf(game);
  return (
    <table class="card moves" aria-label="Moves played here">
      <thead>
        <tr>
          <th class="move">Move</th>
          <th class="played number">Matches</th>
          <th>
            Won by{' '}
            {wins.map((_, seat) => (
              <span key={seat} class="seat">
                <SeatMark seat={seat} /> {seatName(rules, seat)}{' '}
              </span>
            ))}
          </th>
          <th class="watch">
            <span class="unseen">Example</span>
          </th>
        </tr>
      </thead>
      <tbody onPointerLeave={() => onPoint(undefined)} onFocusOut={() => onPoint(undefined)}>
        {moves.map((move) => (
          <tr key={move.name} onPointerEnter={() => onPoint(move.name)} onFocusIn={() => onPoint(move.name)}>
            <td class="move">
              <a class="row-link" {...linkTo([...line, move.name])}>
                {move.name}
              </a>
              {move.alike.length > 1 && <span class="muted"> ×{move.alike.length}</span>}
            </td>
            <td class="played number">
              {move.matches.toLocaleString('en')}{' '}
              <span class="muted">{Math.round((100 * move.matches) / matches)}%</span>
            </td>
            <td>
              <Results game={game} outcomes={move} />
            </td>
            <td class="watch">
              <a
                href={`${matchAddress(move.latestMatch)}?turn=${line.length + 1}`}
                aria-label={`Watch a match with ${move.name}`}
              >
                Watch
              </a>
            </td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <td>All</td>
          <td class="played number">
            {matches.toLocaleString('en')} <span />
          </td>
          <td>
            <Results game={game} outcomes={table} />
          </td>
          <td />
        </tr>
      </tfoot>
    </table>
  );
}
