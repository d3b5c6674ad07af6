import type { VNode } from 'preact';
import { SeatMark } from '../../games/kit/board/seat-mark.tsx';
import type { Summary } from '../../protocol/gamelog.ts';
import { presentationOf } from '../added-games.ts';
import { botAddress, matchAddress, tournamentAddress } from '../addresses.ts';
import { ago, playerName, reasonOf, variantOf, verdict, winners } from '../wording.ts';
import './match-table.css';

interface Columns {
  withTournament: boolean;
  /** A column of two lines, in place of the game's. */
  about?: { heading: string; cell(match: Summary): [string, string] };
}

function MatchRow({ match, withTournament, about }: Columns & { match: Summary }): VNode {
  const [subject, detail] = about?.cell(match) ?? [presentationOf(match.game).rules.title, variantOf(match)];
  const reason = reasonOf(match);
  const won = winners(match);
  return (
    <tr class={match.status}>
      <td class="seats">
        <div>
          {match.players.map(({ name }, seat) => (
            <a key={seat} class={won.includes(seat) ? 'clipped won' : 'clipped'} href={botAddress(name)}>
              <SeatMark seat={seat} /> {playerName(match, seat)}{' '}
            </a>
          ))}
        </div>
      </td>
      <td class="outcome">
        <div class="verdict clipped">
          <a class="row-link" href={matchAddress(match.id)}>
            {verdict(match)}
          </a>
        </div>
        <div class={match.forfeits.length > 0 ? 'forfeited' : 'muted'}>{reason}</div>
      </td>
      <td class="game">
        <div class="clipped">{subject}</div>
        <div class="clipped muted">{detail}</div>
      </td>
      <td class={match.turns === 1 ? 'turns one number' : 'turns number'}>{match.turns}</td>
      {withTournament && (
        <td class="tournament clipped">
          {match.tournament && <a href={tournamentAddress(match.tournament)}>{match.tournament}</a>}
        </td>
      )}
      <td class="when number muted">
        <time dateTime={match.startedAt}>{ago(match.startedAt)}</time>
      </td>
    </tr>
  );
}

export function MatchTable({ matches, withTournament, about }: Columns & { matches: Summary[] }): VNode {
  return (
    <table class="matches card">
      <thead>
        <tr>
          <th class="seats">Players</th>
          <th>Result</th>
          <th class="game">{about?.heading ?? 'Game'}</th>
          <th class="turns number">Turns</th>
          {withTournament && <th class="tournament">Tournament</th>}
          <th class="when number">Started</th>
        </tr>
      </thead>
      <tbody>
        {matches.map((match) => (
          <MatchRow key={match.id} match={match} withTournament={withTournament} about={about} />
        ))}
      </tbody>
    </table>
  );
}
