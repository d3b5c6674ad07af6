import type { ComponentChildren, VNode } from 'preact';

interface Props {
  turn: number;
  seek(turn: number): void;
  /** The turn's number, unless given. */
  children?: ComponentChildren;
  tabIndex?: number;
}

/** A real link, so that it can be copied or opened in a new tab. A plain click seeks in place. */
export function TurnLink({ turn, seek, children = turn, tabIndex }: Props): VNode {
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    seek(turn);
  }
  return (
    <a href={`?turn=${turn}`} tabIndex={tabIndex} onClick={follow}>
      {children}
    </a>
  );
}
