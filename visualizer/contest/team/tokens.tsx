import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { NewToken as Made, Team } from '../../../protocol/contest.ts';
import { teamPath } from '../addresses.ts';
import { Act, Ask } from '../controls.tsx';
import { NewToken } from '../entry/new-token.tsx';
import { signIn } from '../entry/token-form.tsx';
import { Blank, Part } from '../frame.tsx';
import { send } from '../requests.ts';
import { refreshContest } from '../state.ts';
import { moment } from '../wording.ts';

export function Tokens({ team, isOwn, onChange }: { team: Team; isOwn: boolean; onChange(): void }): VNode {
  const [made, setMade] = useState<Made | undefined>(undefined);
  const path = `${teamPath(team.id)}/tokens`;

  async function add(): Promise<void> {
    setMade(await send<Made>('POST', path));
    onChange();
  }

  async function revoke(id: string): Promise<void> {
    // A team that replaces its token would otherwise be signed out, with the new one gone from the screen.
    if (isOwn && made && made.id !== id) await signIn(made.token);
    await send('DELETE', `${path}/${id}`);
    if (made?.id === id) setMade(undefined);
    await refreshContest();
    onChange();
  }

  return (
    <Part
      title="Tokens"
      note={
        <div class="buttons">
          <Act work={add}>New token</Act>
        </div>
      }
    >
      {made && (
        <div class="card padded">
          <NewToken team={team.name} token={made.token} />
        </div>
      )}
      {team.tokens.length === 0 ? (
        <Blank>The team has no token, so it cannot sign in.</Blank>
      ) : (
        <ul class="card rows tokens">
          {team.tokens.map(({ id, ending, createdAt }) => (
            <li key={id}>
              <p class="gist">
                <code>…{ending}</code> <span class="muted">made {moment(createdAt)}</span>
              </p>
              <Ask
                name="Revoke"
                label={`Revoke the token that ends in ${ending}`}
                title={`Revoke the token that ends in ${ending}?`}
                verb="Revoke"
                grave
                work={() => revoke(id)}
              >
                <p>It stops working at once, and every browser that signed in with it is signed out.</p>
                {team.tokens.length === 1 && (
                  <p>
                    <strong>It is the team's only token.</strong> Without it, only the organiser can make another.
                  </p>
                )}
              </Ask>
            </li>
          ))}
        </ul>
      )}
    </Part>
  );
}
