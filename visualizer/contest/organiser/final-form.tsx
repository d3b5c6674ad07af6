import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Contest, FinalRequest, LadderEntry } from '../../../protocol/contest.ts';
import { formatName } from '../../../protocol/figures.ts';
import { type Format, formats } from '../../../protocol/formats.ts';
import { limits } from '../../../protocol/limits.ts';
import { plural, printableLine } from '../../../protocol/text.ts';
import { capitalised } from '../../wording.ts';
import { Dialog, Field, Form, textOf } from '../controls.tsx';
import { Blank, Tag } from '../frame.tsx';
import { send, useAll } from '../requests.ts';
import { refreshContest } from '../state.ts';
import { ratingOf } from '../wording.ts';

const formatNames: Record<Format, string> = {
  elimination: 'Elimination',
  swiss: 'Swiss',
  'round-robin': 'Round robin',
  gauntlet: 'Gauntlet: the first seed against the rest',
};

type Count = 'games' | 'rounds' | 'lives' | 'tiebreaks';

/** The numbers that apply to a format. One that is left empty is the server's to choose, as `usual` says. */
function countsOf(format: Format, seats: number): [name: Count, label: string, usual: string, least: number][] {
  const games: [Count, string, string, number] = ['games', 'Matches in a meeting', String(seats), 1];
  if (format === 'swiss') return [games, ['rounds', 'Rounds', 'To suit the field', 1]];
  if (format !== 'elimination') return [games, ['rounds', 'Times through', '1', 1]];
  return [games, ['lives', 'Lives (2 is double elimination)', '1', 1], ['tiebreaks', 'Most tie-breaks', '2', 0]];
}

function Seeds({ seeds }: { seeds: LadderEntry[] }): VNode {
  return (
    <div class="seeds">
      <h3>Seeds, as the ladder stands</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else to focus. */}
      <ol aria-label="Seeds" tabIndex={0}>
        {seeds.map((entry, index) => (
          <li key={entry.id}>
            <span class="muted">{index + 1}</span>
            <span class="clipped">{printableLine(entry.name)}</span>
            {entry.provisional && <Tag tone="warn">provisional</Tag>}
            <span class="muted">{ratingOf(entry)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function FinalForm({ contest }: { contest: Contest }): VNode {
  const { value: ladder, error } = useAll<LadderEntry>('/api/contest/ladder');
  const [format, setFormat] = useState<Format>('elimination');
  const [teams, setTeams] = useState('');
  const [asked, setAsked] = useState<FinalRequest | undefined>(undefined);
  const field = ladder?.filter(({ house }) => !house) ?? [];
  if (field.length < contest.seats) {
    const few = `A final needs ${contest.seats} teams with a working bot, and the ladder has ${field.length}.`;
    return <Blank error={error}>{ladder && few}</Blank>;
  }

  const most = Math.min(field.length, limits.tournamentBots);
  const seeds = field.slice(0, Number(teams) > 0 ? Number(teams) : most);
  const unsure = seeds.filter(({ provisional }) => provisional).length;
  const counts = countsOf(format, contest.seats);

  async function ask(fields: FormData): Promise<void> {
    const id = textOf(fields, 'id').trim().replace(/ +/g, '-') || undefined;
    const request: FinalRequest = { format, id, hidden: fields.has('hidden') };
    for (const name of ['teams', ...counts.map(([count]) => count)] as const) {
      if (textOf(fields, name) !== '') request[name] = Number(textOf(fields, name));
    }
    setAsked(request);
  }

  return (
    <div class="card padded final-form">
      <Form verb="Start the final" work={ask}>
        <div class="pairs">
          <Field label="Format">
            <select value={format} onChange={({ currentTarget }) => setFormat(currentTarget.value as Format)}>
              {formats.map((one) => (
                <option key={one} value={one}>
                  {formatNames[one]}
                </option>
              ))}
            </select>
          </Field>
          <Field label="Teams, from the top">
            <input
              type="number"
              name="teams"
              min={contest.seats}
              max={most}
              placeholder={String(most)}
              value={teams}
              onInput={({ currentTarget }) => setTeams(currentTarget.value)}
            />
          </Field>
          {counts.map(([name, label, usual, least]) => (
            <Field key={label} label={label}>
              <input type="number" name={name} min={least} placeholder={usual} />
            </Field>
          ))}
          <Field label="Name (optional)">
            <input
              type="text"
              name="id"
              pattern=" *[A-Za-z0-9][A-Za-z0-9 ._\-]{0,63}"
              title="Letters from A to Z, digits, dots and dashes. Spaces become dashes."
              autocomplete="off"
            />
          </Field>
        </div>
        <label class="buttons">
          <input type="checkbox" name="hidden" defaultChecked /> Hide the results until I reveal them
        </label>
        {unsure > 0 && (
          <p class="caution card">
            {plural(unsure, 'of these teams has', 'of these teams have')} a provisional rating, so the seeds may be
            unfair. Freeze submissions and let the ladder play on to settle them.
          </p>
        )}
      </Form>
      <Seeds seeds={seeds} />
      {asked && (
        <Dialog
          title="Start the final?"
          verb="Start"
          work={() => send('POST', '/api/contest/finals', asked).then(refreshContest)}
          onClose={() => setAsked(undefined)}
        >
          <p>
            <strong>
              {capitalised(formatName({ format, lives: asked.lives ?? null }))} between {plural(seeds.length, 'team')}.
            </strong>{' '}
            {asked.hidden
              ? 'Only you see its results until you reveal them.'
              : 'Everyone sees its results as they come.'}
          </p>
          <p>It freezes submissions, and the ladder rests while it runs.</p>
        </Dialog>
      )}
    </div>
  );
}
