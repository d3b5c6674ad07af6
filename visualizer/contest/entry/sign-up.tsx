import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Contest, NewTeam } from '../../../protocol/contest.ts';
import { limits } from '../../../protocol/limits.ts';
import { printableLine } from '../../../protocol/text.ts';
import { Notice } from '../../shell/notice.tsx';
import { teamAddress } from '../addresses.ts';
import { Field, Form, textOf } from '../controls.tsx';
import { ContestFrame } from '../frame.tsx';
import { send } from '../requests.ts';
import { refreshContest } from '../state.ts';
import { NewToken } from './new-token.tsx';
import { signIn } from './token-form.tsx';

export function TeamFields(): VNode {
  return (
    <>
      <Field label="Team name">
        <input type="text" name="name" maxLength={limits.nameLength} autocomplete="off" required />
      </Field>
      <Field label="Contact (optional; not public)">
        <input type="text" name="contact" maxLength={limits.remarkLength} />
      </Field>
    </>
  );
}

export function addTeam(fields: FormData): Promise<NewTeam> {
  const [name, contact, invite] = ['name', 'contact', 'invite'].map((field) => textOf(fields, field));
  return send('POST', '/api/contest/teams', { name, contact, invite: invite || undefined });
}

function SignUp({ contest }: { contest: Contest }): VNode {
  const [made, setMade] = useState<NewTeam | undefined>(undefined);

  async function signUp(fields: FormData): Promise<void> {
    const answer = await addTeam(fields);
    // The token is shown whatever becomes of this. The team's page asks for it if it has to.
    if (contest.you.role !== 'organiser') await signIn(answer.token).then(refreshContest, () => undefined);
    setMade(answer);
  }

  if (made) {
    return (
      <section class="card sheet">
        <h1>{printableLine(made.team.name)} is signed up</h1>
        <NewToken team={made.team.name} token={made.token} />
        <div class="buttons">
          <a class="button primary" href={teamAddress(made.team.id)}>
            Go to your team's page
          </a>
        </div>
      </section>
    );
  }
  if (!contest.signUp) {
    return (
      <Notice title="Sign-up is closed" level={1}>
        <p>The organiser can add your team, and give you its token.</p>
        <a href="/contest/sign-in">Sign in with a token</a>
      </Notice>
    );
  }
  const invite = new URLSearchParams(location.search).get('invite') ?? '';
  return (
    <section class="card sheet">
      <h1>Sign up a team</h1>
      <p class="muted">One of you signs up, and shares the team's token with the others.</p>
      <Form verb="Sign up" work={signUp} beside={<a href="/contest/sign-in">Sign in with a token</a>}>
        <TeamFields />
        <Field label="Invite code, from the organiser">
          <input
            type="text"
            name="invite"
            defaultValue={invite}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            required
          />
        </Field>
      </Form>
    </section>
  );
}

export function SignUpPage(): VNode {
  return <ContestFrame title="Sign up">{(contest) => <SignUp contest={contest} />}</ContestFrame>;
}
