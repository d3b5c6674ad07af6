import type { VNode } from 'preact';
import { presentationOf } from '../added-games.ts';
import type { MatchFilter } from '../addresses.ts';
import { fetchPlayedGames, fetchTournaments } from '../api.ts';
import { usePolled } from '../polling.ts';
import { ChoiceField, type Choices } from './choice-field.tsx';
import { NameField, suggestBots } from './name-field.tsx';

/** The choices of ending that the API knows as a `status`. */
const statuses = ['running', 'finished'];

const endings: Choices = [
  ['', 'Any'],
  ['running', 'Still in play'],
  ['finished', 'Any result'],
  ['decisive', 'Won by play'],
  ['draw', 'Draw'],
  ['forfeit', 'Any forfeit'],
  ['timeout', 'Forfeit: timeout'],
  ['crash', 'Forfeit: crash'],
  ['illegal', 'Forfeit: illegal actions'],
  ['resign', 'Forfeit: resignation'],
  ['aborted', 'Aborted'],
];

export function filterIn(query: URLSearchParams): MatchFilter {
  const [game, tournament, ending, status] = ['game', 'tournament', 'ending', 'status'].map(
    (name) => query.get(name) || undefined,
  );
  return { game, tournament, bot: query.getAll('bot').filter(Boolean), ending, status };
}

export function isFiltered(filter: MatchFilter): boolean {
  return Object.values(filter).some((value) => value?.length);
}

let recentTournaments: Promise<string[]> | undefined;

function suggestTournaments(): Promise<string[]> {
  recentTournaments ??= fetchTournaments(50).then(({ items }) => items.map(({ id }) => id));
  return recentTournaments;
}

export function Filters({ filter, onChange }: { filter: MatchFilter; onChange(filter: MatchFilter): void }): VNode {
  const { game = '', tournament = '', bot = [], ending, status } = filter;
  const games = usePolled('games', { load: fetchPlayedGames, everyMs: 5000 }).value ?? [];
  const change = (changes: MatchFilter): void => onChange({ ...filter, ...changes });
  // Once a bot is named there is a field for its opponent. An address may name more.
  const botFields = bot.length < 2 ? [...bot, ''] : bot;

  return (
    <search class="filters" aria-label="Matches">
      <ChoiceField
        label="Game"
        value={game}
        choices={[['', 'Any'], ...games.map(({ id }) => [id, presentationOf(id).rules.title] as const)]}
        onChange={(id) => change({ game: id || undefined })}
      />
      {botFields.map((name, index) => (
        <NameField
          key={index}
          label={index === 0 ? 'Bot' : 'Against'}
          value={name}
          placeholder="Any"
          suggest={suggestBots}
          onChange={(typed) => change({ bot: botFields.with(index, typed).filter(Boolean) })}
        />
      ))}
      <NameField
        label="Tournament"
        value={tournament}
        placeholder="Any"
        suggest={suggestTournaments}
        onChange={(id) => change({ tournament: id.trim() || undefined })}
      />
      <ChoiceField
        label="Ending"
        value={ending ?? status ?? ''}
        choices={endings}
        onChange={(value) =>
          change(
            statuses.includes(value)
              ? { status: value, ending: undefined }
              : { status: undefined, ending: value || undefined },
          )
        }
      />
    </search>
  );
}
