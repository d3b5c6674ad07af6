import type { VNode } from 'preact';
import { bracketName, hasBrackets } from '../../protocol/figures.ts';
import type { Tournament } from '../../protocol/tournament.ts';
import { type BracketLayout, bracketLayouts, type Placed } from './bracket-layout.ts';
import { cardHeight, cardWidth, MeetingCard } from './meeting-card.tsx';

const gutter = 24;
const pitch = cardWidth + gutter;

function inPixels(lengths: Record<string, number>): Record<string, string> {
  return Object.fromEntries(Object.entries(lengths).map(([name, length]) => [name, `${length}px`]));
}

function line(from: Placed, to: Placed): string {
  const end = to.column * pitch;
  return `M${from.column * pitch + cardWidth} ${from.y}H${end - gutter / 2}V${to.y}H${end}`;
}

function Tree({ layout, tournament }: { layout: BracketLayout; tournament: Tournament }): VNode {
  const { rounds, placed, height } = layout;
  const width = rounds.length * pitch - gutter;
  const isFinal = (round: number): boolean =>
    placed.some(({ meeting }) => meeting.round === round && meeting.bracket === null);
  const lines = placed.flatMap((to) => to.from.map((from) => line(from, to)));
  return (
    <div class="scroller">
      <div class="rounds" style={inPixels({ width, gridAutoColumns: cardWidth, columnGap: gutter })}>
        {rounds.map((round) => (
          <h4 key={round}>{isFinal(round) ? `Final · round ${round}` : `Round ${round}`}</h4>
        ))}
      </div>
      <div class="tree" style={inPixels({ width, height })}>
        <svg width={width} height={height} aria-hidden="true">
          <path d={lines.join('')} />
        </svg>
        {placed.map(({ meeting, column, y }) => (
          <div
            key={`${meeting.round} ${meeting.bots[0]}`}
            style={inPixels({ left: column * pitch, top: y - cardHeight(meeting) / 2, width: cardWidth })}
          >
            <MeetingCard meeting={meeting} tournament={tournament} />
          </div>
        ))}
      </div>
    </div>
  );
}

export function Bracket({ tournament }: { tournament: Tournament }): VNode {
  const apart = hasBrackets(tournament);
  return (
    <figure class="meetings bracket card" aria-label="Bracket">
      {bracketLayouts(tournament, cardHeight).map((layout) => (
        <section key={layout.bracket}>
          {apart && <h3>{bracketName(layout.bracket)}</h3>}
          <Tree layout={layout} tournament={tournament} />
        </section>
      ))}
    </figure>
  );
}
