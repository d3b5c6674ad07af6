import type { VNode } from 'preact';
import { SeatMark } from '../../games/kit/board/seat-mark.tsx';
import type { Summary } from '../../protocol/gamelog.ts';
import { plural, printableLine } from '../../protocol/text.ts';
import { presentationOf } from '../added-games.ts';
import { matchAddress } from '../addresses.ts';
import { ago, playerName, variantOf, verdict, winners } from '../wording.ts';

/** The whole card is the link to its match. */
export function MatchCard({ match }: { match: Summary }): VNode {
  const { id, game, status, players, turns, tournament, startedAt } = match;
  const terms = [printableLine(presentationOf(game).rules.title), variantOf(match), tournament];
  const won = winners(match);
  return (
    <li>
      <a class="match-card card" href={matchAddress(id)}>
        <span class="muted clipped">{terms.filter(Boolean).join(' · ')} </span>
        {players.map((_, seat) => (
          <b key={seat} class={won.length === 0 || won.includes(seat) ? 'clipped' : 'clipped muted'}>
            <SeatMark seat={seat} /> {playerName(match, seat)}{' '}
          </b>
        ))}
        <span class="foot">
          {status === 'running' ? (
            <span class="on-air">{plural(turns, 'turn')} so far </span>
          ) : (
            <span class="clipped">{verdict(match)} </span>
          )}
          <time class="muted" dateTime={startedAt}>
            {ago(startedAt)}
          </time>
        </span>
      </a>
    </li>
  );
}
