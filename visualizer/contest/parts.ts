import { printableLine } from '../../protocol/text.ts';
import type { ContestParts, Section } from '../shell/hosted.ts';
import { ownSections } from './addresses.ts';
import { NoPlay } from './no-play.tsx';
import { MatchOccasion } from './occasion.tsx';
import { knownContest, refreshContest } from './state.ts';
import { Strip } from './strip.tsx';
import { Welcome } from './welcome.tsx';

function sections(usual: readonly Section[], folded: boolean): Section[] {
  const you = knownContest()?.you;
  const own: Section[] = you && you.role !== 'stranger' ? ownSections(you) : [['Sign in', '/contest/sign-in', /^$/]];
  return [
    ['Contest', '/contest', /^\/contest/],
    ...(folded ? own : []),
    ...usual.filter(([, address]) => address !== '/play'),
  ];
}

export async function loadParts(): Promise<ContestParts> {
  await refreshContest();
  return { title: printableLine(knownContest()?.title ?? ''), sections, Strip, Welcome, NoPlay, MatchOccasion };
}
