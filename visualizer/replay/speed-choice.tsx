import type { VNode } from 'preact';
import { speeds } from './playback.ts';

export function SpeedChoice({ speed, onPick }: { speed: number; onPick(choice: { speed: number }): void }): VNode {
  return (
    <select
      aria-label="Speed"
      value={speed}
      onChange={({ currentTarget }) => onPick({ speed: Number(currentTarget.value) })}
    >
      {speeds.map((choice) => (
        <option key={choice} value={choice}>
          {choice}×
        </option>
      ))}
    </select>
  );
}
