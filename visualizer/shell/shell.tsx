import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import icon from '../icon.svg';
import './shell.css';

interface Props {
  /** For the browser's tab. */
  title: string;
  /** Goes in the top bar, after the link home. */
  bar?: ComponentChildren;
  children: ComponentChildren;
}

export function Shell({ title, bar, children }: Props): VNode {
  useEffect(() => {
    document.title = `${title} · Matchyard`;
  }, [title]);

  return (
    <>
      <header class="bar">
        <a class="brand" href="/">
          <img src={icon} alt="" width="24" height="24" />
          Matchyard
        </a>
        {bar}
      </header>
      {children}
    </>
  );
}
