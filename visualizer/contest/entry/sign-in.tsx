import type { VNode } from 'preact';
import { ownSections } from '../addresses.ts';
import { ContestFrame } from '../frame.tsx';
import { TokenForm } from './token-form.tsx';

export function SignInPage(): VNode {
  return (
    <ContestFrame title="Sign in">
      {() => <TokenForm onSignedIn={(you) => location.assign(ownSections(you)[0]?.[1] ?? '/contest')} />}
    </ContestFrame>
  );
}
