import type { VNode } from 'preact';
import type { Summary } from '../../protocol/gamelog.ts';
import { printableLine } from '../../protocol/text.ts';
import type { Tournament } from '../../protocol/tournament.ts';
import { tournamentAddress } from '../addresses.ts';
import { fetchMatches, fetchTournament } from '../api.ts';
import { usePolled } from '../polling.ts';
import { Pending, Stale } from '../shell/notice.tsx';
import { Shell } from '../shell/shell.tsx';
import { describeProgress, describeTournament, describeWinner } from '../tournament/descriptions.ts';
import { playerName } from '../wording.ts';
import { Leaderboard } from './leaderboard.tsx';
import { numberOf, type Programme, refreshed } from './programme.ts';
import { keyHelp, Remote } from './remote.tsx';
import { Screening } from './screening.tsx';
import { type Show, useShow } from './show.ts';
import { hasRounds, stakesOf } from './stakes.ts';
import './projector.css';

interface Loaded {
  tournament: Tournament;
  programme: Programme;
}

/** The tournament is read first, so that one that is finished comes with all its matches. */
async function load(id: string, last: Loaded | undefined): Promise<Loaded> {
  const withMeetings = hasRounds(last?.tournament ?? (await fetchTournament(id)));
  const tournament = await fetchTournament(id, withMeetings);
  const programme = await refreshed(last?.programme, (count) => fetchMatches(count, { tournament: id }));
  return { tournament, programme };
}

function Finale({ tournament, show }: { tournament: Tournament; show: Show }): VNode {
  const { comparison } = tournament;
  return (
    <section class="interlude card">
      <h2>{describeWinner(tournament) ?? 'That was the last match'}</h2>
      <p>{comparison ? printableLine(comparison.sentence) : describeTournament(tournament)}</p>
      <button type="button" onClick={() => show.rewind('first')}>
        Play from the first match
      </button>
    </section>
  );
}

function comingUp({ status }: Tournament, next: Summary | undefined): string {
  if (next) return `Next: ${next.players.map((_, seat) => playerName(next, seat)).join(' vs ')}`;
  return { running: 'Waiting for the next match', interrupted: 'The tournament was stopped', finished: '' }[status];
}

function Projector({ tournament, programme }: Loaded): VNode {
  const { status, played } = tournament;
  const show = useShow(programme.matches, status !== 'finished');
  const { match, spent, next } = show;
  const isOver = spent && !next && status === 'finished';
  const players = isOver ? [] : (programme.matches.find(({ id }) => id === match)?.players ?? []);

  const stakes = isOver || match === undefined ? undefined : stakesOf(tournament, programme.matches, match);

  function screen(): VNode {
    if (isOver) return <Finale tournament={tournament} show={show} />;
    if (match === undefined) {
      return (
        <section class="interlude card">
          <h2>No match yet</h2>
          <p>The first will be shown here as it starts.</p>
        </section>
      );
    }
    const number = numberOf(programme, match, played);
    return <Screening key={show.take} id={match} title={number ? `Match ${number}` : 'Match'} show={show} />;
  }

  return (
    <main class="projector">
      {screen()}
      {show.withStandings && <Leaderboard tournament={tournament} playing={players.map(({ name }) => name)} />}
      <footer>
        <p class="coming clipped">{[stakes, comingUp(tournament, next)].filter(Boolean).join(' · ')}</p>
        <Remote show={show} />
      </footer>
    </main>
  );
}

/** A tournament for a room: its matches one after another, beside the standings. */
export function ProjectorPage({ id }: { id: string }): VNode {
  const { value, error } = usePolled<Loaded>(id, {
    load: (last) => load(id, last),
    everyMs: 1500,
    isFinal: ({ tournament }) => tournament.status === 'finished',
  });
  if (!value) {
    return (
      <Shell title="Projector">
        <main>
          <Pending what="this tournament" error={error} />
        </main>
      </Shell>
    );
  }
  const bar = (
    <>
      <h1 class="pairing clipped">
        <a href={tournamentAddress(id)}>{id}</a>
      </h1>
      <p class="particulars muted clipped">
        {describeTournament(value.tournament)} · {describeProgress(value.tournament)}
      </p>
    </>
  );
  return (
    <Shell title={`${id} on the projector`} bar={bar} keys={keyHelp}>
      <Projector {...value} />
      <Stale error={error} />
    </Shell>
  );
}
