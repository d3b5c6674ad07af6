import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Contest, LadderEntry } from '../../../protocol/contest.ts';
import { plural } from '../../../protocol/text.ts';
import { teamPath } from '../addresses.ts';
import { Dialog, Field } from '../controls.tsx';
import { send } from '../requests.ts';
import { TeamOptions } from './team-options.tsx';

export function takesChallenges({ limits, finals }: Contest): boolean {
  return limits.challengesPerHour > 0 && !finals.some(({ hidden }) => hidden);
}

interface Props {
  contest: Contest;
  ladder: readonly LadderEntry[];
  /** The id of the team that challenges, and of the one that is chosen to begin with. */
  challenger: string;
  opponent?: string;
  onSent(): void;
  onClose(): void;
}

export function ChallengeDialog({ contest, ladder, challenger, opponent = '', onSent, onClose }: Props): VNode {
  const [chosen, setChosen] = useState([opponent, ...Array<string>(Math.max(contest.seats - 2, 0)).fill('')]);
  const others = ladder.filter(({ id }) => id !== challenger);
  async function challenge(): Promise<void> {
    await send('POST', `${teamPath(challenger)}/challenges`, { opponents: chosen.filter((id) => id !== '') });
    onSent();
  }
  return (
    <Dialog title="Challenge a team" verb="Challenge" work={challenge} onClose={onClose}>
      <p class="muted">
        The bots play on one layout, taking each seat in turn. It changes no rating. A team has{' '}
        {plural(contest.limits.challengesPerHour, 'challenge')} an hour.
      </p>
      {chosen.map((id, seat) => (
        <Field key={seat} label={chosen.length > 1 ? `Opponent ${seat + 1}` : 'Opponent'}>
          <select
            value={id}
            required={seat === 0}
            onChange={({ currentTarget }) => setChosen(chosen.with(seat, currentTarget.value))}
          >
            <option value="">{seat === 0 ? 'Choose a team' : 'The random bot'}</option>
            <TeamOptions teams={others} />
          </select>
        </Field>
      ))}
    </Dialog>
  );
}
