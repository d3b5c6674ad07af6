import type { VNode } from 'preact';
import type { Team } from '../../../protocol/contest.ts';
import { limits } from '../../../protocol/limits.ts';
import { printableLine } from '../../../protocol/text.ts';
import { teamPath } from '../addresses.ts';
import { Ask, Field, textOf } from '../controls.tsx';
import { send } from '../requests.ts';
import { knownContest } from '../state.ts';

/** The button that disqualifies a team, or reinstates it. */
export function Standing({ team, onChange }: { team: Team; onChange(): void }): VNode {
  const name = printableLine(team.name);
  const change = (disqualified: string | null): Promise<void> =>
    send('PATCH', teamPath(team.id), { disqualified }).then(onChange);
  if (team.disqualified !== null) {
    return (
      <Ask
        name="Reinstate"
        label={`Reinstate ${name}`}
        title={`Reinstate ${name}?`}
        verb="Reinstate"
        work={() => change(null)}
      >
        <p>It was disqualified with this reason: {printableLine(team.disqualified)}</p>
      </Ask>
    );
  }
  const unfinished = knownContest()?.finals.find(({ status }) => status !== 'finished');
  return (
    <Ask
      name="Disqualify"
      label={`Disqualify ${name}`}
      title={`Disqualify ${name}?`}
      verb="Disqualify"
      grave
      work={(fields) => change(textOf(fields, 'reason'))}
    >
      <p>It leaves the ladder and cannot upload. Its versions and matches are kept, and you can reinstate it.</p>
      {unfinished && (
        <p>
          <strong>It forfeits all that it has yet to play in {unfinished.id}.</strong> Reinstating it does not undo
          that.
        </p>
      )}
      <Field label="Reason, which the team sees">
        <input type="text" name="reason" maxLength={limits.remarkLength} pattern=".*\S.*" autocomplete="off" required />
      </Field>
    </Ask>
  );
}
