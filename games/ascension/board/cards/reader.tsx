import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { placeKey } from '../../../kit/board/places.ts';
import type { Content } from '../../content-schema.ts';
import { Face } from './face.tsx';
import { isInSight, placeBeside, type Size } from './placement.ts';
import { type Reading, readingOf, watchReading } from './reading.ts';

/** The attributes that make an element, HTML or SVG, show the face of this name, and take the marks on it. */
export function readable(name: string): { 'data-read': string; 'data-place': string; tabindex: number } {
  return { 'data-read': name, 'data-place': placeKey(name), tabindex: 0 };
}

/** Without its scroll bars. */
function windowSize(): Size {
  return { width: document.documentElement.clientWidth, height: document.documentElement.clientHeight };
}

interface TipProps {
  content: Content;
  reading: Reading;
  replace(reading: Reading | null): void;
}

/** It is a popover because the top layer is clear of the board's container, which would clip and offset it. */
function Tip({ content, reading: { thing, name, pinned }, replace }: TipProps): JSX.Element {
  const tip = useRef<HTMLDivElement>(null);
  const id = useId();

  function follow(): void {
    if (!tip.current) return;
    const { offsetWidth: width, offsetHeight: height, style } = tip.current;
    const { left, top, scale } = placeBeside(thing.getBoundingClientRect(), { width, height }, windowSize());
    style.transform = `translate(${Math.round(left)}px, ${Math.round(top)}px) scale(${scale})`;
  }

  useLayoutEffect(() => tip.current?.showPopover(), []);

  useLayoutEffect(() => {
    const listening = new AbortController();
    const moved = (): void => (isInSight(thing.getBoundingClientRect(), windowSize()) ? follow() : replace(null));
    for (const type of ['scroll', 'resize']) addEventListener(type, moved, { capture: true, signal: listening.signal });
    thing.setAttribute('aria-describedby', id);
    return () => {
      listening.abort();
      thing.removeAttribute('aria-describedby');
    };
  }, [thing]);

  // Each new scene may move the thing, remove it, or use its element for another name.
  useLayoutEffect(() => {
    const now = thing.getClientRects().length > 0 ? readingOf(thing, false) : null;
    if (now?.name === name) follow();
    else replace(pinned ? null : now);
  });

  function close(click: MouseEvent): void {
    click.preventDefault();
    replace(null);
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it.
    <div
      onClick={close}
      ref={tip}
      id={id}
      class={pinned ? 'reader-tip reader-pinned' : 'reader-tip'}
      role="tooltip"
      popover="manual"
    >
      <Face content={content} name={name} />
    </div>
  );
}

/** Shows the face of whichever `readable` element inside it is pointed at, tapped or focused. It takes no box. */
export function Reader({ content, children }: { content: Content; children: ComponentChildren }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const [reading, setReading] = useState<Reading | null>(null);

  useLayoutEffect(() => {
    const listening = new AbortController();
    if (root.current) watchReading(root.current, setReading, listening.signal);
    return () => listening.abort();
  }, []);

  return (
    <div ref={root} class="reader">
      {children}
      {reading && <Tip content={content} reading={reading} replace={setReading} />}
    </div>
  );
}
