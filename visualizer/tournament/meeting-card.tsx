import type { VNode } from 'preact';
import { formatPoints } from '../../protocol/figures.ts';
import { printableLine } from '../../protocol/text.ts';
import type { Meeting, Tournament } from '../../protocol/tournament.ts';
import { matchesAddress } from '../addresses.ts';
import './meeting-card.css';

/** In pixels, so that a bracket can be laid out before it is drawn. The style sheet has the same. */
const lineHeight = 24;

export function cardHeight({ bots }: Meeting): number {
  return 2 + lineHeight * (bots.length === 1 ? 1 : bots.length + 1);
}

/** More replays than this do not fit, and are reached through the list. */
const linkedMatches = 4;

const remarks = { points: '', tiebreak: 'tie-break', seed: 'by seed' };

function Replays({ meeting, id }: { meeting: Meeting; id: string }): VNode {
  const { matches, scheduled, decidedBy, bots } = meeting;
  const remark = matches.length < scheduled ? `${matches.length} of ${scheduled}` : remarks[decidedBy ?? 'points'];
  const players = printableLine(bots.join(', '));
  return (
    <div class="replays">
      {matches.length > (remark ? linkedMatches - 1 : linkedMatches) ? (
        <a href={matchesAddress(id, ...bots)}>{matches.length} replays</a>
      ) : (
        matches.map((match, index) => (
          <a
            key={match}
            href={`/matches/${match}`}
            title={`Replay ${index + 1}`}
            aria-label={`Replay ${index + 1} of ${players}`}
          >
            {index + 1}
          </a>
        ))
      )}
      <span class="muted">{remark}</span>
    </div>
  );
}

export function MeetingCard({ meeting, tournament }: { meeting: Meeting; tournament: Tournament }): VNode {
  const { bots, points, losers, eliminated, decidedBy, matches, scheduled } = meeting;
  const bye = bots.length === 1;
  const entrants = bots.map((name, seat) => ({ name, own: points[seat] ?? 0 }));
  if (bots.length > 2) entrants.sort((a, b) => b.own - a.own);
  const seeds = tournament.lives === null ? [] : tournament.bots.map(({ name }) => name);
  const leads = (own: number): boolean =>
    matches.length === scheduled && own === Math.max(...points) && own > Math.min(...points);

  function classOf(name: string, own: number): string {
    if (losers.includes(name)) return eliminated.includes(name) ? 'beaten out' : 'beaten';
    return (decidedBy === null ? leads(own) : meeting.bracket !== null || own === Math.max(...points)) ? 'through' : '';
  }
  return (
    <div class={bye ? 'meeting bye' : 'meeting'}>
      {entrants.map(({ name, own }) => (
        <div key={name} class={`entrant ${classOf(name, own)}`}>
          {seeds.length > 0 && <small title="Seed">{seeds.indexOf(name) + 1}</small>}
          <span class="clipped" title={printableLine(name)}>
            {printableLine(name)}
          </span>
          <span class="points">
            {bye ? `bye${own > 0 ? ` +${formatPoints(own)}` : ''}` : matches.length > 0 && formatPoints(own)}
          </span>
        </div>
      ))}
      {!bye && <Replays meeting={meeting} id={tournament.id} />}
    </div>
  );
}
