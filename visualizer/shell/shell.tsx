import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import icon from '../icon.svg';
import { Help, type KeyHelp } from './help.tsx';
import { hosted, type Section } from './hosted.ts';
import './shell.css';

interface Props {
  /** For the browser's tab. */
  title: string;
  /** Goes in the top bar, after the link home. The links to other pages then fold into a menu. */
  bar?: ComponentChildren;
  /** This page's own keys, for the list that `?` opens. */
  keys?: KeyHelp;
  /** For a page with no arena behind it, which has nothing to link to. */
  alone?: boolean;
  children: ComponentChildren;
}

const sections: readonly Section[] = [
  ['Matches', '/', /^\/(matches|$)/],
  ['Live', '/live', /^\/live/],
  ['Tournaments', '/tournaments', /^\/tournaments/],
  ['Bots', '/bots', /^\/bot/],
  ['Games', '/games', /^\/games/],
  ['Play', '/play', /^\/play/],
  ['Open a file', '/open', /^\/open/],
];

/** One list of links: in the bar where it has room, and otherwise under a button. */
function Sections({ folded }: { folded: boolean }): VNode {
  const links = hosted.contest?.sections(sections, folded) ?? sections;
  return (
    <nav class={folded ? 'sections folded' : 'sections'} aria-label="Sections">
      <button type="button" popovertarget="sections">
        Menu
      </button>
      <ul id="sections" popover="auto">
        {links.map(([name, address, owns]) => (
          <li key={name}>
            <a href={address} aria-current={owns.test(location.pathname) ? 'true' : undefined}>
              {name}
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}

export function Shell({ title, bar, keys = [], alone = false, children }: Props): VNode {
  const { contest } = hosted;
  useEffect(() => {
    document.title = `${title} · Matchyard`;
  }, [title]);

  return (
    <>
      <header class="bar">
        <a class="brand" href={alone ? undefined : '/'}>
          <img src={icon} alt="" width="24" height="24" />
          <span>Matchyard</span>
        </a>
        {bar}
        {!alone && <Sections folded={bar !== undefined} />}
        <Help keys={keys} />
      </header>
      {contest && bar === undefined && <contest.Strip />}
      {children}
    </>
  );
}
