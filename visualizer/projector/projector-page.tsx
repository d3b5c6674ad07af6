import type { VNode } from 'preact';
import type { Summary } from '../../protocol/gamelog.ts';
import { plural } from '../../protocol/text.ts';
import type { Tournament } from '../../protocol/tournament.ts';
import { tournamentAddress } from '../addresses.ts';
import { usePolled } from '../polling.ts';
import { hosted } from '../shell/hosted.ts';
import { Pending, Stale } from '../shell/notice.tsx';
import { Shell } from '../shell/shell.tsx';
import { describeTournament } from '../tournament/descriptions.ts';
import { playerName } from '../wording.ts';
import { Finale } from './finale.tsx';
import { Leaderboard } from './leaderboard.tsx';
import { fetchThrough, type Loaded, load } from './loading.ts';
import { numberOf } from './programme.ts';
import { keyHelp, Remote } from './remote.tsx';
import { Screening } from './screening.tsx';
import { isFixed, mayAnnounce, seenCount } from './seen.ts';
import { type Show, useShow } from './show.ts';
import { stakesOf, tollOf } from './stakes.ts';
import './projector.css';

const pollMs = 1500;

function comingUp(tournament: Tournament, matches: readonly Summary[], show: Show): string | undefined {
  const { next } = show;
  if (next) {
    const names = next.players.map((_, seat) => playerName(next, seat));
    return mayAnnounce(tournament, matches, show, next) ? `Next: ${names.join(' vs ')}` : undefined;
  }
  // That more is to come would tell that the match on the screen does not settle it.
  if (tournament.status === 'running' && !isFixed(tournament) && !show.revealed) return undefined;
  return { running: 'Waiting for the next match', interrupted: 'The tournament was stopped', finished: undefined }[
    tournament.status
  ];
}

/** The length of any other format depends on its results, so only a fixed one gives a total. */
function progressOf(tournament: Tournament, count: number): string {
  return `${isFixed(tournament) ? `${count} of ${tournament.scheduled}` : plural(count, 'match', 'matches')} played`;
}

function Projector({ tournament, programme, error }: Loaded & { error: Error | undefined }): VNode {
  const { id, status, played } = tournament;
  const { matches } = programme;
  const show = useShow(matches, status !== 'finished');
  const { match, spent, next, revealed } = show;
  const isOver = spent && !next && status === 'finished';
  const count = isOver ? played : seenCount(tournament, matches, show);
  const { value: fetched, error: fetchError } = usePolled<Tournament>(count, {
    load: () => fetchThrough(tournament, count),
    everyMs: pollMs,
    isFinal: () => true,
  });
  // Until it comes, earlier standings may stay up, but not later ones.
  const seen = fetched && fetched.played <= count ? fetched : undefined;
  const standing = isOver ? tournament : seen;
  const players = isOver ? [] : (matches.find((one) => one.id === match)?.players ?? []);

  function screen(): VNode {
    if (isOver) return <Finale tournament={tournament} show={show} />;
    if (match === undefined) {
      return (
        <section class="interlude card">
          <h2>No match yet</h2>
          <p>
            {status === 'interrupted' ? 'The tournament was stopped.' : 'The first will be shown here as it starts.'}
          </p>
        </section>
      );
    }
    const number = numberOf(programme, match, played);
    const toll = revealed && seen && tollOf(seen, match);
    const stakes = [stakesOf(tournament, matches, match, revealed), toll].filter(Boolean).join(' · ');
    const title = number ? `Match ${number}` : 'Match';
    return <Screening key={show.take} id={match} title={title} stakes={stakes} show={show} />;
  }

  const bar = (
    <>
      <h1 class="pairing clipped">
        {hosted.contest && `${hosted.contest.title}: `}
        <a href={tournamentAddress(id)}>{id}</a>
      </h1>
      <p class="particulars muted clipped">
        {describeTournament(tournament)} · {progressOf(tournament, count)}
      </p>
    </>
  );
  return (
    <Shell title={`${id} on the projector`} bar={bar} keys={keyHelp}>
      <main class="projector">
        {screen()}
        {show.withStandings &&
          (standing ? (
            <Leaderboard tournament={standing} playing={players.map(({ name }) => name)} isFinal={isOver} />
          ) : (
            <div class="leaderboard card" />
          ))}
        <footer>
          <p class="coming clipped">{match !== undefined && comingUp(tournament, matches, show)}</p>
          <Remote show={show} />
        </footer>
      </main>
      <Stale error={error ?? fetchError} />
    </Shell>
  );
}

/** A tournament for a room: its matches one after another, beside the standings as far as the room has seen. */
export function ProjectorPage({ id }: { id: string }): VNode {
  const { value, error } = usePolled<Loaded>(id, {
    load: (last) => load(id, last),
    everyMs: pollMs,
    isFinal: ({ tournament }) => tournament.status === 'finished',
  });
  if (value) return <Projector {...value} error={error} />;
  return (
    <Shell title="Projector">
      <main>
        <Pending what="this tournament" error={error} />
      </main>
    </Shell>
  );
}
