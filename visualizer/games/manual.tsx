import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import './manual.css';

export interface Heading {
  anchor: string;
  text: string;
  isMinor: boolean;
}

/** A long text, beside a list of its headings. */
export function Manual({ headings, children }: { headings: readonly Heading[]; children: ComponentChildren }): VNode {
  // The browser looked for the anchor before the text was there.
  useLayoutEffect(() => {
    const named = headings.find(({ anchor }) => [anchor, encodeURIComponent(anchor)].includes(location.hash.slice(1)));
    document.getElementById(named?.anchor ?? location.hash.slice(1))?.scrollIntoView();
  }, []);

  return (
    <div class="manual">
      {headings.length > 1 && (
        <nav aria-label="Contents">
          <details open={matchMedia('(min-width: 56rem)').matches}>
            <summary>Contents</summary>
            <ol>
              {headings.map(({ anchor, text, isMinor }) => (
                <li key={anchor} class={isMinor ? 'minor' : undefined}>
                  <a href={`#${anchor}`}>{text}</a>
                </li>
              ))}
            </ol>
          </details>
        </nav>
      )}
      <article class="card">{children}</article>
    </div>
  );
}

/** For a table, which may be wider than a phone. The keyboard must be able to scroll it too. */
export function Wide({ children }: { children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <div class="wide" tabIndex={0}>
      {children}
    </div>
  );
}
