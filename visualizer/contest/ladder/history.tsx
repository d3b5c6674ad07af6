import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { SeatMark } from '../../../games/kit/board/seat-mark.tsx';
import type { Page } from '../../../protocol/api.ts';
import type { LadderEntry, RatingHistory } from '../../../protocol/contest.ts';
import { printableLine } from '../../../protocol/text.ts';
import { get } from '../../api.ts';
import { usePolled } from '../../polling.ts';
import { useQuery } from '../../query.ts';
import { Part } from '../frame.tsx';
import { keepStyles, linesOf } from './lines.ts';
import { Plot } from './plot.tsx';
import { TeamOptions } from './team-options.tsx';
import './plot.css';

/** As many as there are colours. */
const mostLines = 8;

interface Props {
  ladder: readonly LadderEntry[];
  /** The id of the reader's team. */
  own: string | undefined;
  /** How many from the top are drawn until the reader chooses. */
  leaders: number;
}

/** Ratings over time. The teams that the reader chose are kept in the address. */
export function History({ ladder, own, leaders }: Props): VNode {
  const [query, go] = useQuery();
  const [styles] = useState(() => new Map<string, number>());
  const adder = useRef<HTMLSelectElement>(null);
  const isChosen = query.has('plot');
  const wanted = isChosen ? query.getAll('plot') : [own, ...ladder.slice(0, leaders).map(({ id }) => id)];
  const teams = [...new Set(wanted)].flatMap((id) => ladder.find((entry) => entry.id === id) ?? []).slice(0, mostLines);
  const ids = teams.map(({ id }) => id);
  keepStyles(styles, ids);

  const { value, error } = usePolled(ids.toSorted().join(), {
    load: async () =>
      ids.length > 0 ? (await get<Page<RatingHistory>>('/api/contest/ratings', { team: ids })).items : [],
    everyMs: 10_000,
  });
  const lines = linesOf(value ?? [], styles, own);

  function choose(plot: string[] | undefined): void {
    const search = new URLSearchParams(location.search).get('search') ?? undefined;
    go({ search, plot: plot?.length === 0 ? '' : plot }, 'replace');
  }

  function remove(id: string): void {
    choose(ids.filter((other) => other !== id));
    adder.current?.focus();
  }

  const nothing = ids.length === 0 ? 'Add a team to see its rating.' : 'No rated match has been played yet.';
  return (
    <Part title="Ratings over time" note="A hollow mark is a new version">
      <div class="card history">
        {lines.length > 0 ? (
          <Plot lines={lines} />
        ) : (
          <p class="blank muted">{error ? `Cannot show this: ${error.message}.` : value ? nothing : 'Loading…'}</p>
        )}
        <div class="buttons">
          {teams.map(({ id, name }) => (
            <button
              key={id}
              type="button"
              aria-label={`Remove ${printableLine(name)} from the plot`}
              onClick={() => remove(id)}
            >
              <SeatMark seat={styles.get(id) ?? 0} />
              <span class="clipped">{printableLine(name)}</span>
              <span class="muted">×</span>
            </button>
          ))}
          <select
            ref={adder}
            aria-label="Add a team to the plot"
            value=""
            onChange={({ currentTarget }) => choose([...ids, currentTarget.value])}
          >
            <option value="">{ids.length < mostLines ? 'Add a team…' : `${mostLines} teams at most`}</option>
            {ids.length < mostLines && <TeamOptions teams={ladder.filter(({ id }) => !ids.includes(id))} />}
          </select>
          {isChosen && (
            <button type="button" onClick={() => choose(undefined)}>
              Reset
            </button>
          )}
        </div>
      </div>
    </Part>
  );
}
