import type { VNode } from 'preact';
import { formatRating, formatRatingValue } from '../../protocol/figures.ts';
import { printableLine } from '../../protocol/text.ts';
import type { Rating, Tournament } from '../../protocol/tournament.ts';
import { matchesAddress } from '../addresses.ts';
import { type Axis, axisFor } from './axis.ts';
import './rating-plot.css';

/** After a clean sweep the bar runs off the plot, and has no dot: only its one end is known. */
function ErrorBar({ rating: { value, error, sweep }, axis }: { rating: Rating; axis: Axis }): VNode {
  const left = sweep === 'lost' ? 1 : axis.at(value - error);
  const right = sweep === 'won' ? 99 : axis.at(value + error);
  return (
    <>
      <span class={`interval ${sweep ?? ''}`} style={{ left: `${left}%`, width: `${right - left}%` }} />
      {!sweep && <span class="dot" style={{ left: `${axis.at(value)}%` }} />}
    </>
  );
}

/** The bots that have played, by rating. Each row leads to that bot's matches. */
export function RatingPlot({ tournament: { id, standings, ratingSystem } }: { tournament: Tournament }): VNode {
  const rated = standings.flatMap(({ name, rating }) => (rating ? [{ name, rating }] : []));
  rated.sort((a, b) => b.rating.value - a.rating.value);
  const axis = axisFor(
    rated.flatMap(({ rating: { value, error, sweep } }) => [
      sweep === 'lost' ? value : value - error,
      sweep === 'won' ? value : value + error,
    ]),
  );
  const mean = ratingSystem === 'elo' ? 0 : 25;
  return (
    <figure class="rating-plot card" aria-label="Ratings">
      <div class="grid" aria-hidden="true">
        {axis.ticks.map((tick) => (
          <span key={tick} class={tick === mean ? 'mean' : ''} style={{ left: `${axis.at(tick)}%` }}>
            <small>{formatRatingValue(tick, ratingSystem).replace(/\.0$/, '')}</small>
          </span>
        ))}
      </div>
      {rated.map(({ name, rating }) => (
        <a key={name} href={matchesAddress(id, name)}>
          <span class="clipped">{printableLine(name)}</span>
          <span class="track">
            <ErrorBar rating={rating} axis={axis} />
          </span>
          <span class="figure muted">{formatRating(rating, ratingSystem)}</span>
        </a>
      ))}
    </figure>
  );
}
