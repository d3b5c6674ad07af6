import type { ComponentChildren, VNode } from 'preact';
import { firstBotOf } from '../../protocol/figures.ts';
import type { Summary } from '../../protocol/gamelog.ts';
import { formatClock } from '../../protocol/options.ts';
import { printableLine } from '../../protocol/text.ts';
import type { Tournament } from '../../protocol/tournament.ts';
import { matchesAddress } from '../addresses.ts';
import { fetchMatches, fetchTournament } from '../api.ts';
import { MatchTable } from '../list/match-table.tsx';
import { usePolled } from '../polling.ts';
import { projectorAddress } from '../projector/address.ts';
import { hosted } from '../shell/hosted.ts';
import { Pending, Stale } from '../shell/notice.tsx';
import { Shell } from '../shell/shell.tsx';
import { variantOf } from '../wording.ts';
import { Bracket } from './bracket.tsx';
import { ComparisonCard } from './comparison.tsx';
import { CrossTable } from './cross-table.tsx';
import { describeProgress, describeTournament, describeWinner } from './descriptions.ts';
import { RatingPlot } from './rating-plot.tsx';
import { Standings } from './standings.tsx';
import { SwissRounds } from './swiss-rounds.tsx';
import '../list/list.css';
import './tournament.css';

const latestMatches = 8;

const ratingNotes = {
  elo: "Elo from the field's mean, with 95% intervals",
  openskill: 'OpenSkill, whose mean is 25, with 95% intervals',
};

function drawsMeetings(tournament: Tournament | undefined): boolean {
  return tournament?.format === 'swiss' || tournament?.format === 'elimination';
}

async function loadTournament(id: string, last: Tournament | undefined): Promise<Tournament> {
  const tournament = await fetchTournament(id, drawsMeetings(last));
  return !last && drawsMeetings(tournament) ? fetchTournament(id, true) : tournament;
}

function Part({
  title,
  note,
  children,
}: {
  title: string;
  note?: ComponentChildren;
  children: ComponentChildren;
}): VNode {
  return (
    <section>
      <div class="heading">
        <h2>{title}</h2>
        <p class="muted">{note}</p>
      </div>
      {children}
    </section>
  );
}

function Masthead({ tournament }: { tournament: Tournament }): VNode {
  const { id, status, format, clock } = tournament;
  const winner = describeWinner(tournament);
  const terms = [describeTournament(tournament), variantOf(tournament), `clock ${formatClock(clock)}`];
  return (
    <header class={`masthead ${status}`}>
      <div>
        <h1>{id}</h1>
        <p class="muted">{terms.filter((term) => term !== '').join(' · ')}</p>
      </div>
      <div class="state">
        {winner !== undefined && <p class="winner">{winner}</p>}
        <p role="status">{describeProgress(tournament)}</p>
      </div>
      <a class="button" href={projectorAddress(id)}>
        Projector
      </a>
      {tournament.warnings.map((warning) => (
        <p key={warning} class="caution card">
          {printableLine(warning)}
        </p>
      ))}
      {status === 'interrupted' && hosted.contest && (
        <p class="caution card">It was stopped. The organiser can resume it.</p>
      )}
      {status === 'interrupted' && !hosted.contest && (
        <p class="caution card">
          It was stopped. To go on, run{' '}
          <code>{`matchyard ${format === 'compare' ? 'compare' : 'tournament'} --resume ${id}`}</code>
        </p>
      )}
    </header>
  );
}

function Results({ tournament }: { tournament: Tournament }): VNode {
  const { format, comparison, bots, meetings, played } = tournament;
  if (comparison) return <ComparisonCard comparison={comparison} newer={firstBotOf(tournament)} />;
  const ranking = {
    gauntlet: printableLine(`${bots[0]?.name} against the field, by score per match`),
    elimination: 'By how far each bot got',
  }[format as string];
  return (
    <>
      {format === 'elimination' && meetings.length > 0 && (
        <Part title="Bracket" note="The numbers under a meeting open its replays">
          <Bracket tournament={tournament} />
        </Part>
      )}
      <Part title="Standings" note={ranking}>
        <Standings tournament={tournament} />
      </Part>
      {format === 'swiss' && meetings.length > 0 && (
        <Part title="Rounds" note="The numbers under a meeting open its replays">
          <SwissRounds tournament={tournament} />
        </Part>
      )}
      {played > 0 && (
        <>
          <Part title="Ratings" note={ratingNotes[tournament.ratingSystem]}>
            <RatingPlot tournament={tournament} />
          </Part>
          <Part title="Cross table" note="The points that each row took from each column. A cell opens its matches.">
            <CrossTable tournament={tournament} />
          </Part>
        </>
      )}
    </>
  );
}

export function TournamentPage({ id }: { id: string }): VNode {
  const { value, error } = usePolled<{ tournament: Tournament; latest: Summary[] }>(id, {
    async load(last) {
      const tournament = await loadTournament(id, last?.tournament);
      return { tournament, latest: (await fetchMatches(latestMatches, { tournament: id })).items };
    },
    everyMs: 1500,
    isFinal: ({ tournament }) => tournament.status === 'finished',
  });
  return (
    <Shell title={id}>
      <main class="list">
        {value ? (
          <>
            <Masthead tournament={value.tournament} />
            <Results tournament={value.tournament} />
            {value.latest.length > 0 && (
              <Part title="Latest matches" note={<a href={matchesAddress(id)}>All its matches</a>}>
                <MatchTable matches={value.latest} withTournament={false} />
              </Part>
            )}
            <Stale error={error} />
          </>
        ) : (
          <Pending what="this tournament" error={error} />
        )}
      </main>
    </Shell>
  );
}
