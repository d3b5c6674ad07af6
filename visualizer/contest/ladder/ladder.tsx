import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Contest, LadderEntry } from '../../../protocol/contest.ts';
import { printableLine } from '../../../protocol/text.ts';
import { listAddress } from '../../addresses.ts';
import { ShowMore } from '../../list/show-more.tsx';
import { useQuery } from '../../query.ts';
import { teamAddress } from '../addresses.ts';
import { Blank, Part, Tag } from '../frame.tsx';
import { finds } from '../wording.ts';
import { ChallengeDialog, takesChallenges } from './challenge-dialog.tsx';
import './ladder.css';

/** Few enough to leave the plot within reach. */
const firstRows = 15;

interface RowProps {
  entry: LadderEntry;
  isOwn: boolean;
  /** The last cell, where the table has that column. */
  action: VNode | null | undefined;
}

function Row({ entry, isOwn, action }: RowProps): VNode {
  const { rank, name, house, provisional, rating, error, version, wins, draws, losses } = entry;
  return (
    <tr class={isOwn ? 'own' : undefined}>
      <td class="muted">{rank}</td>
      <td>
        <div class="named">
          <a class="clipped" href={listAddress({ bot: [name] })} title={`The matches of ${printableLine(name)}`}>
            {printableLine(name)}
          </a>
          {isOwn && <Tag tone="own">you</Tag>}
          {house && <Tag>house bot</Tag>}
          {provisional && <Tag tone="warn">provisional</Tag>}
        </div>
      </td>
      <td class="number">
        <strong>{rating.toFixed(1)}</strong> <span class="muted error">± {error.toFixed(1)}</span>
      </td>
      {[house ? '' : version, wins, draws, losses].map((figure, column) => (
        <td key={column} class="number minor">
          {figure}
        </td>
      ))}
      {action !== undefined && <td class="number action">{action}</td>}
    </tr>
  );
}

export function Ladder({ contest, ladder }: { contest: Contest; ladder: readonly LadderEntry[] }): VNode {
  const [query, go] = useQuery();
  const [count, setCount] = useState(firstRows);
  const [search, setSearch] = useState(query.get('search') ?? '');
  const [opponent, setOpponent] = useState<string | undefined>(undefined);
  const { role, team } = contest.you;
  const own = ladder.find(({ id }) => id === team?.id);
  const found = search ? ladder.filter(({ name }) => finds(search, name)) : ladder;
  const items = found.slice(0, count);
  // However far down a team is, it sees itself between its neighbours.
  const place = own && !search && !items.includes(own) ? ladder.indexOf(own) : undefined;
  const around = place === undefined ? [] : ladder.slice(Math.max(place - 1, count), place + 2);
  const hasActions = role === 'organiser' || (own !== undefined && takesChallenges(contest));

  function actionFor({ id, name, house }: LadderEntry): VNode | null {
    const who = printableLine(name);
    if (role === 'organiser') {
      return house ? null : (
        <a href={teamAddress(id)} aria-label={`Manage ${who}`}>
          Manage
        </a>
      );
    }
    if (id === own?.id) return null;
    return (
      <button type="button" aria-label={`Challenge ${who}`} onClick={() => setOpponent(id)}>
        Challenge
      </button>
    );
  }

  const row = (entry: LadderEntry): VNode => (
    <Row key={entry.id} entry={entry} isOwn={entry === own} action={hasActions ? actionFor(entry) : undefined} />
  );
  const finder = (
    <input
      type="search"
      aria-label="Find a team"
      placeholder="Find a team"
      value={search}
      onInput={({ currentTarget }) => setSearch(currentTarget.value)}
      onChange={({ currentTarget }) => {
        const plot = new URLSearchParams(location.search).getAll('plot');
        go({ search: currentTarget.value || undefined, plot }, 'replace');
      }}
    />
  );
  const skipped = around[0] ? ladder.indexOf(around[0]) - count : 0;
  return (
    <Part title="Ladder" note={finder}>
      {contest.ladderPaused && <p class="caution card">The organiser has paused the ladder.</p>}
      {items.length === 0 ? (
        <Blank>No team on the ladder has that in its name.</Blank>
      ) : (
        <table class="ladder card" aria-label="Ladder">
          <thead>
            <tr>
              <th class="rank">#</th>
              <th>Team</th>
              <th class="number rating">Rating</th>
              {['Version', 'Won', 'Drawn', 'Lost'].map((title) => (
                <th key={title} class="number minor">
                  {title}
                </th>
              ))}
              {hasActions && (
                <th class="action">
                  <span class="unseen">Actions</span>
                </th>
              )}
            </tr>
          </thead>
          <tbody>{items.map(row)}</tbody>
          {around.length > 0 && <tbody class={skipped > 0 ? 'further' : undefined}>{around.map(row)}</tbody>}
        </table>
      )}
      <p class="footnote muted">
        Ratings are OpenSkill, which starts at 25, with 95% intervals. The record is that of the version that plays now,
        which is provisional until it has played its placement matches.
      </p>
      <ShowMore page={{ items, next: found.length > count ? '' : null }} onCount={setCount} />
      {own && opponent !== undefined && (
        <ChallengeDialog
          {...{ contest, ladder, opponent }}
          challenger={own.id}
          onSent={() => location.assign('/contest/team#challenges')}
          onClose={() => setOpponent(undefined)}
        />
      )}
    </Part>
  );
}
