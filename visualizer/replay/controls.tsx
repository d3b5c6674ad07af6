import type { VNode } from 'preact';
import { keyHelp } from './keys.ts';
import { type Command, type Playback, speeds } from './playback.ts';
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
  send(command: Command): void;
}

export function Controls({ playback: { turn, playing, speed }, last, send }: Props): VNode {
  const buttons: [name: keyof typeof icons, command: Command & string, spent: boolean][] = [
    ['First', 'first', turn === 0],
    ['Back', 'back', turn === 0],
    [playing ? 'Pause' : 'Play', 'toggle', false],
    ['Forward', 'forward', turn === last],
    ['Last', 'last', turn === last],
  ];
  return (
    <section class="controls card" aria-label="Controls">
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
            // A click leaves the focus where it was, so that Space goes on meaning play.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => send(command)}
          >
            <svg viewBox="0 0 16 16" aria-hidden="true">
              <path d={icons[name]} />
            </svg>
          </button>
        ))}
      </div>
      <select
        aria-label="Speed"
        value={speed}
        onChange={({ currentTarget }) => send({ speed: Number(currentTarget.value) })}
      >
        {speeds.map((choice) => (
          <option key={choice} value={choice}>
            {choice}×
          </option>
        ))}
      </select>
      <p class="counter">
        <b>{turn}</b> <span class="muted">/ {last}</span>
      </p>
      <ul class="keys muted">
        {keyHelp.map(([keys, meaning]) => (
          <li key={meaning}>
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
            {meaning}
          </li>
        ))}
      </ul>
    </section>
  );
}
