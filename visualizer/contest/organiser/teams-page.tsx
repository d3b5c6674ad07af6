import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ImportedTeams, NewTeam, Team } from '../../../protocol/contest.ts';
import { printableLine } from '../../../protocol/text.ts';
import { pageLength, ShowMore } from '../../list/show-more.tsx';
import { claimDrops } from '../../share/drops.ts';
import { Stale } from '../../shell/notice.tsx';
import { teamAddress } from '../addresses.ts';
import { Ask, Picker, Refused } from '../controls.tsx';
import { NewToken } from '../entry/new-token.tsx';
import { addTeam, TeamFields } from '../entry/sign-up.tsx';
import { Blank, ContestFrame, organiserOnly, Tag } from '../frame.tsx';
import { send, useAll, useAttempt } from '../requests.ts';
import { finds } from '../wording.ts';
import { Imported } from './imported.tsx';
import { Standing } from './standing.tsx';
import './organiser.css';

function Row({ team, onChange }: { team: Team; onChange(): void }): VNode {
  const { id, name, contact, disqualified, activeVersion, versions, tokens } = team;
  return (
    <tr>
      <td>
        <div class="named">
          <a class="clipped" href={teamAddress(id)}>
            {printableLine(name)}
          </a>
          {disqualified !== null && <Tag tone="bad">disqualified</Tag>}
          {versions > 0 && activeVersion === null && <Tag tone="warn">no working bot</Tag>}
        </div>
      </td>
      <td class="minor clipped muted">{printableLine(contact)}</td>
      <td class="minor number">{activeVersion}</td>
      <td class="minor number">{versions}</td>
      <td class="minor number">{tokens.length}</td>
      <td class="number action">
        <Standing team={team} onChange={onChange} />
      </td>
    </tr>
  );
}

function Teams(): VNode {
  const { value: teams, error, refresh } = useAll<Team>('/api/contest/teams');
  const [search, setSearch] = useState('');
  const [count, setCount] = useState(pageLength);
  // Every one stays on the page, since its tokens cannot be asked for again.
  const [news, setNews] = useState<(NewTeam | ImportedTeams)[]>([]);
  const importing = useAttempt();

  function tell(made: NewTeam | ImportedTeams): void {
    setNews((earlier) => [...earlier, made]);
    refresh();
  }

  function importFrom([file]: Iterable<File>): void {
    void importing.run(async () => tell(await send('POST', '/api/contest/teams/import', file)));
  }
  useEffect(() => claimDrops('Drop a list of teams to import it', ({ files }) => importFrom(Array.from(files))), []);

  const found = teams?.filter(({ name, contact }) => finds(search, `${name}\n${contact}`)) ?? [];
  const items = found.slice(0, count);
  return (
    <>
      <header class="masthead">
        <div>
          <h1>Teams</h1>
          <p class="muted">Import a CSV or .xlsx with a column of names, and one of contacts if you have them.</p>
        </div>
        <div class="buttons">
          <Ask name="Add a team" title="Add a team" verb="Add" work={(fields) => addTeam(fields).then(tell)}>
            <TeamFields />
          </Ask>
          <Picker onPick={importFrom}>{importing.busy ? 'Importing…' : 'Import a list'}</Picker>
        </div>
        <Refused problem={importing.problem} />
      </header>
      {news
        .map((made, index) => (
          <div key={index} class="card padded">
            {'csv' in made ? <Imported imported={made} /> : <NewToken team={made.team.name} token={made.token} />}
          </div>
        ))
        .reverse()}
      <div class="heading">
        <p class="muted" role="status">
          {teams &&
            `${search ? `${found.length} of ` : ''}${teams.length} in all, ${teams.filter(({ activeVersion }) => activeVersion !== null).length} with a working bot`}
        </p>
        <input
          type="search"
          aria-label="Find a team or a contact"
          placeholder="Name or contact"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
      </div>
      {items.length === 0 ? (
        <Blank error={error}>{teams && (search ? 'No team fits that.' : 'There are no teams yet.')}</Blank>
      ) : (
        <table class="card teams" aria-label="Teams">
          <thead>
            <tr>
              <th>Team</th>
              <th class="minor">Contact</th>
              <th class="minor number">Version</th>
              <th class="minor number">Uploads</th>
              <th class="minor number">Tokens</th>
              <th class="action">
                <span class="unseen">Actions</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {items.map((team) => (
              <Row key={team.id} team={team} onChange={refresh} />
            ))}
          </tbody>
        </table>
      )}
      <ShowMore page={{ items, next: found.length > count ? '' : null }} onCount={setCount} />
      {teams && <Stale error={error} />}
    </>
  );
}

export function TeamsPage(): VNode {
  return (
    <ContestFrame title="Teams" bars={organiserOnly}>
      {() => <Teams />}
    </ContestFrame>
  );
}
