import type { VNode } from 'preact';
import { outline } from './art.tsx';

/** A snowman and a frozen pond, for the corners that the triangular field leaves empty. */
export function Scenery(): VNode {
  return (
    <g class="scenery" stroke={outline} stroke-width=".03">
      <g transform="translate(-5.6 -5.3) scale(1.15)">
        <path class="bank" d="M-1.6 .85q.3-.5 1.1-.45q.7-.25 1.3 0q.6 0 .8 .45q-1.6 .35-3.2 0z" />
        <path d="M-.3-.4l-.55-.3m.2 .11l-.04-.2M.3-.4l.55-.35m-.2 .13l.2 .05" stroke="#7a4a2b" stroke-width=".06" />
        <g fill="#fff">
          <circle cy=".25" r=".52" />
          <circle cy="-.38" r=".37" />
          <circle cy="-.9" r=".27" />
        </g>
        <path d="M-.27-.72q.27 .14 .54 0v.12l-.06 .03 .05 .35h-.15l-.03-.31q-.19 .02-.35-.07z" fill="#e5484d" />
        <path d="M-.3-1.1h.6m-.48 0v-.32h.36v.32" fill="#5d6fae" stroke="#5d6fae" stroke-width=".06" />
        <path d="M-.1-.96h0M.1-.96h0M-.04-.36h0M-.04-.18h0M-.04 .2h0" stroke-width=".07" />
        <path d="M0-.91l.3 .08-.3 .02z" fill="#f0891c" stroke-width=".015" />
      </g>
      <g transform="translate(6.3 -5.4) scale(1.1)">
        <path class="bank" d="M-1.9 .1q0-.9 1.5-.95q2.2-.2 2.3 .8q0 1-1.7 1q-2.1 .1-2.1-.85z" />
        <path d="M-1.5 .1q0-.6 1.2-.65q1.7-.15 1.8 .5q0 .7-1.3 .7q-1.7 .05-1.7-.55z" fill="#8fd8f2" stroke="#5ab4dd" />
        <path d="M-1.1 .2c.5-.7 1.5 .6 2 0s-.9-.6-1.1-.1" fill="none" stroke="#fff" stroke-width=".04" />
        <path d="M.2-.72h.9q.25 0 .2-.25M.4-.72v-.15m.5 0v.15" fill="none" stroke-width=".05" />
        <rect x=".18" y="-1" width=".95" height=".14" rx=".06" fill="#e5484d" />
      </g>
    </g>
  );
}
