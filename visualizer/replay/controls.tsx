import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { keepFocus } from '../shell/keys.ts';
import type { Landmark } from './landmarks.ts';
import type { Command, Playback } from './playback.ts';
import { SpeedChoice } from './speed-choice.tsx';
import { TurnLink } from './turn-link.tsx';
import './controls.css';

const icons = {
  First: 'M3 3h2v10H3zM13 3v10L5.5 8z',
  Back: 'M10 2.5 11.5 4l-4 4 4 4-1.5 1.5L4.5 8z',
  Play: 'M4.5 2v12L14 8z',
  Pause: 'M3.5 2.5h3v11h-3zM9.5 2.5h3v11h-3z',
  Forward: 'M6 2.5 4.5 4l4 4-4 4L6 13.5 11.5 8z',
  Last: 'M11 3h2v10h-2zM3 3v10l7.5-5z',
};

interface Props {
  playback: Playback;
  last: number;
  landmarks: readonly Landmark[];
  send(command: Command): void;
  /** More controls, for the end of the row. */
  children: ComponentChildren;
}

export function Controls({ playback: { turn, playing, speed }, last, landmarks, send, children }: Props): VNode {
  const buttons: [name: keyof typeof icons, command: Command & string, spent: boolean][] = [
    ['First', 'first', turn === 0],
    ['Back', 'back', turn === 0],
    [playing ? 'Pause' : 'Play', 'toggle', false],
    ['Forward', 'forward', turn === last],
    ['Last', 'last', turn === last],
  ];
  // Tab skips them, since `[` and `]` reach the same turns.
  const marks = useMemo(
    () => (
      <ol class="landmarks" aria-label="Key moments">
        {landmarks.map(({ turn: at, kind, text }) => (
          <li key={at} class={at > last / 2 ? `${kind} late` : kind} style={{ '--at': at / last }}>
            <TurnLink turn={at} seek={(to) => send({ turn: to })} tabIndex={-1}>
              <span>
                <b>{at}</b> {text}
              </span>
            </TurnLink>
          </li>
        ))}
      </ol>
    ),
    [landmarks, last],
  );
  return (
    <section class="controls card" aria-label="Controls">
      {marks}
      <input
        type="range"
        aria-label="Turn"
        min={0}
        max={last}
        value={turn}
        style={{ '--played': last === 0 ? 0 : turn / last }}
        onInput={({ currentTarget }) => send({ turn: currentTarget.valueAsNumber })}
      />
      <div class="transport">
        {buttons.map(([name, command, spent]) => (
          <button
            key={command}
            type="button"
            class={spent ? 'spent' : command}
            aria-label={name}
            title={name}
            onMouseDown={keepFocus}
            onClick={() => send(command)}
          >
            <svg viewBox="0 0 16 16" aria-hidden="true">
              <path d={icons[name]} />
            </svg>
          </button>
        ))}
      </div>
      <SpeedChoice speed={speed} onPick={send} />
      <p class="counter">
        <b>{turn}</b> <span class="muted">/ {last}</span>
      </p>
      {children}
    </section>
  );
}
