import type { ComponentChildren, VNode } from 'preact';
import type { Contest, Final } from '../../protocol/contest.ts';
import { tournamentAddress } from '../addresses.ts';
import { projectorAddress } from '../projector/address.ts';
import { namesOf } from '../wording.ts';
import { Tag } from './frame.tsx';
import { describeFinal } from './wording.ts';

interface Props {
  contest: Contest;
  /** The organiser's buttons for each. */
  controls?(final: Final): ComponentChildren;
}

export function Finals({ contest: { finals, you }, controls }: Props): VNode {
  return (
    <ul class="card rows">
      {finals.map((final) => {
        const { id, hidden, format, winners, disqualified } = final;
        const isSecret = hidden && you.role !== 'organiser';
        return (
          <li key={id}>
            <div class="gist">
              <p>
                <strong>{id}</strong> {hidden && !isSecret && <Tag tone="warn">hidden</Tag>}
              </p>
              {/* The organiser's own screen may be the projector's. */}
              {winners && !hidden && <p class="champion">{namesOf(winners)} won</p>}
              {disqualified.length > 0 && <p class="refused">Disqualified: {namesOf(disqualified)}</p>}
              <p class="muted">{isSecret ? 'Its results are hidden until they are revealed.' : describeFinal(final)}</p>
            </div>
            {!isSecret && (
              <div class="buttons">
                <a class="button" href={tournamentAddress(id)}>
                  {format === 'elimination' ? 'Bracket' : 'Standings'}
                </a>
                <a class="button" href={projectorAddress(id)}>
                  Projector
                </a>
                {controls?.(final)}
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
