import type { VNode } from 'preact';
import { printableLine } from '../../protocol/text.ts';
import type { Section } from '../shell/hosted.ts';
import { ownSections } from './addresses.ts';
import { Act } from './controls.tsx';
import { send } from './requests.ts';
import { useContest } from './state.ts';
import './strip.css';

async function signOut(): Promise<void> {
  await send('DELETE', '/api/contest/session');
  location.assign('/contest');
}

function Link({ section: [name, address, owns] }: { section: Section }): VNode {
  return (
    <a href={address} aria-current={owns.test(location.pathname) ? 'page' : undefined}>
      {name}
    </a>
  );
}

export function Strip(): VNode | null {
  const { value: contest } = useContest();
  if (!contest) return null;
  const { title, you, signUp } = contest;
  return (
    <nav class="contest-strip" aria-label="Contest">
      <strong class="clipped">{printableLine(title)}</strong>
      <div class="pages">
        <Link section={['Ladder', '/contest', /^\/contest\/?$/]} />
        {ownSections(you).map((section) => (
          <Link key={section[0]} section={section} />
        ))}
      </div>
      {you.role === 'stranger' ? (
        <div class="caller">
          {signUp && <Link section={['Sign up', '/contest/sign-up', /sign-up$/]} />}
          <Link section={['Sign in', '/contest/sign-in', /sign-in$/]} />
        </div>
      ) : (
        <div class="caller">
          <span class="clipped muted">
            <span class="lead-in">Signed in as {!you.team && 'the '}</span>
            {you.team ? printableLine(you.team.name) : 'organiser'}
          </span>
          <Act work={signOut}>Sign out</Act>
        </div>
      )}
    </nav>
  );
}
