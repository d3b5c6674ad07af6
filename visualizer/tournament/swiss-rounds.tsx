import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Tournament } from '../../protocol/tournament.ts';
import { MeetingCard } from './meeting-card.tsx';

/** The meetings of one round: the latest, until another is chosen. */
export function SwissRounds({ tournament }: { tournament: Tournament }): VNode {
  const { meetings, rounds } = tournament;
  const latest = meetings.at(-1)?.round ?? 1;
  const [chosen, choose] = useState<number>();
  const round = chosen ?? latest;
  return (
    <figure class="meetings card" aria-label="Rounds">
      <section>
        <select aria-label="Round" value={round} onChange={({ currentTarget }) => choose(Number(currentTarget.value))}>
          {Array.from({ length: latest }, (_, index) => (
            <option key={index} value={index + 1}>
              Round {index + 1} of {rounds}
            </option>
          ))}
        </select>
        <div class="cards">
          {meetings
            .filter((meeting) => meeting.round === round)
            .map((meeting) => (
              <MeetingCard key={meeting.bots[0]} meeting={meeting} tournament={tournament} />
            ))}
        </div>
      </section>
    </figure>
  );
}
