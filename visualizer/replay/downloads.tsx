import type { VNode } from 'preact';
import { gamelogPath } from '../api.ts';

/** The two files that a match can be taken away as. */
export function Downloads({ id }: { id: string }): VNode {
  return (
    <div class="downloads">
      <button type="button" popovertarget="downloads">
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <path d="M8 2v8M4.5 7 8 10.5 11.5 7M3 13.5h10" />
        </svg>
        <span>Download</span>
      </button>
      <ul id="downloads" popover="auto">
        <li>
          <a href={`/api/matches/${id}/replay.html`} download={`${id}.html`}>
            Replay <small class="muted">One page that plays offline</small>
          </a>
        </li>
        <li>
          <a href={gamelogPath(id)} download={`${id}.json`}>
            Gamelog <small class="muted">JSON, for programs and for import</small>
          </a>
        </li>
      </ul>
    </div>
  );
}
