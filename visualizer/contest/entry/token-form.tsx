import type { VNode } from 'preact';
import type { Caller } from '../../../protocol/contest.ts';
import { Field, Form, textOf } from '../controls.tsx';
import { send } from '../requests.ts';
import { useContest } from '../state.ts';

/** The server keeps the token in a cookie that no script can read. */
export function signIn(token: string): Promise<Caller> {
  return send('POST', '/api/contest/session', { token });
}

export function TokenForm({ why, onSignedIn }: { why?: string; onSignedIn(you: Caller): void }): VNode {
  const { value: contest } = useContest();
  return (
    <section class="card sheet">
      <h1>Sign in</h1>
      <p class="muted">{why} Paste your token. A team that has lost its token gets a new one from the organiser.</p>
      <Form
        verb="Sign in"
        work={async (fields) => onSignedIn(await signIn(textOf(fields, 'token')))}
        beside={contest?.signUp && <a href="/contest/sign-up">Sign up a new team</a>}
      >
        <Field label="Token">
          <input type="password" name="token" autocomplete="current-password" required autofocus />
        </Field>
      </Form>
    </section>
  );
}
