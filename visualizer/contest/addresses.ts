import type { Caller } from '../../protocol/contest.ts';
import type { Section } from '../shell/hosted.ts';

export function teamAddress(id: string): string {
  return `/contest/teams/${encodeURIComponent(id)}`;
}

export function teamPath(id: string): string {
  return `/api${teamAddress(id)}`;
}

/** The contest's pages that are only for this caller. The first is where signing in leads. */
export function ownSections({ role }: Caller): Section[] {
  if (role === 'team') return [['Your team', '/contest/team', /^\/contest\/team/]];
  if (role === 'stranger') return [];
  return [
    ['Organiser', '/contest/organiser', /^\/contest\/organiser/],
    ['Teams', '/contest/teams', /^\/contest\/teams/],
    ['Queue', '/contest/queue', /^\/contest\/queue/],
  ];
}
