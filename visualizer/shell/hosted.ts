import type { FunctionComponent } from 'preact';
import type { Summary } from '../../protocol/gamelog.ts';

export type Section = readonly [name: string, address: string, owns: RegExp];

/** What a contest adds to the pages that every server has. */
export interface ContestParts {
  title: string;
  /** The links in the bar, given the usual ones. Where they are `folded`, there is no `Strip`. */
  sections(usual: readonly Section[], folded: boolean): Section[];
  /** Under the bar: the contest, its pages, and who is signed in. */
  Strip: FunctionComponent;
  /** At the top of the first page. */
  Welcome: FunctionComponent;
  /** In place of the page for playing by hand. */
  NoPlay: FunctionComponent;
  /** Under a replay's result. */
  MatchOccasion: FunctionComponent<{ match: Summary }>;
}

/** `contest` is set before a page is first drawn, and only on a contest's server. */
export const hosted: { contest?: ContestParts } = {};
