import type { VNode } from 'preact';
import { hexOutline } from './geometry.ts';

export const [outline, frost, gold] = ['#1f2a4d', '#b5d3f0', '#ffd23f'];

/** A star about the origin, whose points reach 1 and whose notches reach `notch`. */
function star(points: number, notch: number): string {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const [angle, reach] = [(Math.PI * index) / points, index % 2 ? notch : 1];
    return `${(reach * Math.sin(angle)).toFixed(2)} ${(-reach * Math.cos(angle)).toFixed(2)}`;
  });
  return `M${corners.join('L')}z`;
}

function Arms({ id, d }: { id: string; d: string }): VNode {
  return (
    <g id={id} fill="none">
      <path d={d} stroke={outline} stroke-width=".17" />
      <path d={d} stroke="currentColor" stroke-width=".11" />
    </g>
  );
}

/**
 * Art that is used many times, in hex widths about the centre of a hex. `currentColor` is the seat's. Colours are attributes,
 * because a style sheet's descendant selectors do not reach into a `use` in every browser.
 */
export const art: VNode = (
  <svg class="art" aria-hidden="true" stroke-linejoin="round" stroke-linecap="round">
    <defs>
      <Arms id="snow-standing" d="M-.18-.14l-.13 .14M.18-.14l.13 .14" />
      <Arms id="snow-carrying" d="M-.18-.14l-.15-.16M.18-.14l.13 .14" />
      <Arms id="snow-throwing" d="M-.18-.14l-.13 .14M.18-.14l.17-.24" />
      <Arms id="snow-cheering" d="M-.18-.14l-.19-.22M.18-.14l.19-.22" />
      <Arms id="snow-struck" d="M-.18-.14l-.22-.06M.18-.14l.22-.06" />
      <g id="snow-hat" stroke={outline} stroke-width=".03">
        <path d="M-.21 0c0-.27 .42-.27 .42 0z" fill="currentColor" />
        <rect x="-.235" y="-.04" width=".47" height=".1" rx=".05" fill="#fff" />
      </g>
      <g id="snow-coat" stroke={outline} stroke-width=".03">
        <path d="M-.2 .27q0-.12 .09-.12t.08 .12zM.2 .27q0-.12-.09-.12t-.08 .12z" fill={outline} />
        <path d="M-.17-.22h.34q.1 .15 .1 .38q-.27 .08-.54 0q0-.23 .1-.38z" fill="currentColor" />
      </g>
      <g id="snow-face">
        <path d="M-.125-.29h0M.125-.29h0" stroke="#ff6f7d" stroke-width=".08" opacity=".6" />
        <path d="M-.07-.345h0M.07-.345h0" stroke={outline} stroke-width=".05" />
        <path d="M-.045-.28q.045 .04 .09 0" fill="none" stroke={outline} stroke-width=".022" />
      </g>
      <g id="snow-pine">
        <path d={`M0 0${hexOutline}`} fill="#9fd3c4" stroke="#5fa898" stroke-width=".03" />
        <ellipse cy=".25" rx=".33" ry=".11" fill="#5fa898" />
        <path d="M0 .1v.16" stroke="#7a4a2b" stroke-width=".12" />
        <path
          d="M0-.68l.21 .3h-.08l.19 .26h-.09l.19 .26q-.42 .11-.84 0l.19-.26h-.09l.19-.26h-.08z"
          fill="#16695f"
          stroke="#0e4845"
          stroke-width=".03"
        />
        <path
          d="M0-.66l.15 .22q-.07 .06-.15 0q-.08 .06-.15 0zM-.15-.32q.15 .06 .3 0l.08 .12q-.1 .06-.17 0q-.1 .07-.17 0q-.06 .04-.12 0zM-.24-.07q.24 .07 .48 0l.08 .12q-.11 .06-.2 0q-.12 .08-.22 0q-.11 .06-.22 0z"
          fill="#fff"
        />
      </g>
      <g id="snow-fort" stroke={outline} stroke-width=".03">
        <path d="M-.42-.05v-.2h.15v.06h.08v-.1h.15v.06h.08v-.06h.15v.1h.08v-.06h.15v.2l-.42 .2z" fill={frost} />
        <path d="M-.46-.14l.19 .06v.1l.15 .02v-.1h.24v.1l.15-.02v-.1l.19-.06v.38q-.46 .28-.92 0z" fill="#fff" />
        <path d="M-.445 .08q.445 .25 .89 0v.15q-.445 .27-.89 0z" fill="currentColor" stroke="none" />
      </g>
      <g id="snow-ball">
        <circle r=".14" fill="#fff" stroke={outline} stroke-width=".03" />
        <path d="M-.06 .075q.11 .03 .145-.09" fill="none" stroke={frost} stroke-width=".04" />
      </g>
      <g id="snow-pile">
        <path d={`M0 0${hexOutline}`} fill="#ffeaa6" stroke="#e0b94a" stroke-width=".03" />
        <path d="M-.36 .2h.72" stroke="#e0b94a" stroke-width=".12" />
        {[-0.25, 0, 0.25, -0.125, 0.125, 0].map((x, index) => (
          <use key={index} href="#snow-ball" x={x} y={[0.11, 0.11, 0.11, -0.09, -0.09, -0.29][index]} />
        ))}
      </g>
      <path id="snow-burst" d={star(10, 0.68)} />
      <path id="snow-star" d={star(5, 0.5)} />
      <path
        id="snow-prints"
        d="M.16-.07h.07M.41 .07h.07M.66-.07h.07M.91 .07h.07"
        stroke="currentColor"
        stroke-width=".1"
      />
      <g id="snow-die" stroke={outline}>
        <path d="M0-.48l.42 .24v.48l-.42 .24-.42-.24v-.48z" stroke-width=".035" />
        <path
          d="M0-.37l.33 .56h-.66zM0-.48v.11l.42 .13-.09 .43 .09 .05M0-.37l-.42 .13 .09 .43-.09 .05M-.33 .19l.33 .29 .33-.29"
          fill="none"
          stroke-width=".02"
          opacity=".4"
        />
      </g>
    </defs>
  </svg>
);
