import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { bracketName, hasBrackets } from '../../protocol/figures.ts';
import type { Tournament } from '../../protocol/tournament.ts';
import { type BracketLayout, bracketLayouts, finals, type Placed } from './bracket-layout.ts';
import { cardHeight, MeetingCard } from './meeting-card.tsx';

const gutter = 24;

/** As wide as lets this many rounds fit the page, within what a card needs and can use. */
function cardWidthFor(rounds: number): number {
  return Math.min(240, Math.max(152, Math.floor(1056 / rounds) - gutter));
}

function inPixels(lengths: Record<string, number>): Record<string, string> {
  return Object.fromEntries(Object.entries(lengths).map(([name, length]) => [name, `${length}px`]));
}

function line(from: Placed, to: Placed, cardWidth: number): string {
  const pitch = cardWidth + gutter;
  const end = to.column * pitch;
  return `M${from.column * pitch + cardWidth} ${from.y}H${end - gutter / 2}V${to.y}H${end}`;
}

interface TreeProps {
  layout: BracketLayout;
  tournament: Tournament;
  cardWidth: number;
}

function Tree({ layout, tournament, cardWidth }: TreeProps): VNode {
  const pitch = cardWidth + gutter;
  const { rounds, placed, height } = layout;
  const width = rounds.length * pitch - gutter;
  const isFinal = (round: number): boolean =>
    placed.some(({ meeting }) => meeting.round === round && meeting.bracket === null);
  const lines = placed.flatMap((to) => to.from.map((from) => line(from, to, cardWidth)));
  // Where the bracket is too wide for the screen, the latest round is the one to see.
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    scroller.current?.scrollTo({ left: width });
  }, [width]);
  return (
    <div class="scroller" ref={scroller}>
      <div class="rounds" style={inPixels({ width, gridAutoColumns: cardWidth, columnGap: gutter })}>
        {rounds.map((round) => (
          <b key={round}>{isFinal(round) ? `Final · round ${round}` : `Round ${round}`}</b>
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
  const [apart, layouts] = [hasBrackets(tournament), bracketLayouts(tournament, cardHeight)];
  const cardWidth = cardWidthFor(Math.max(...layouts.map(({ rounds }) => rounds.length)));
  return (
    <figure class="meetings bracket card" aria-label="Bracket">
      {layouts.map((layout) => (
        <section key={layout.bracket}>
          {apart && <h3>{layout.bracket === finals ? 'Finals' : bracketName(layout.bracket)}</h3>}
          <Tree layout={layout} tournament={tournament} cardWidth={cardWidth} />
        </section>
      ))}
    </figure>
  );
}
