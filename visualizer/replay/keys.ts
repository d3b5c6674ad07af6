import type { KeyHelp } from '../shell/help.tsx';
import { useKey } from '../shell/keys.ts';
import type { Command } from './playback.ts';

const commands = new Map<string, Command>([
  [' ', 'toggle'],
  ['ArrowLeft', 'back'],
  ['ArrowRight', 'forward'],
  ['Home', 'first'],
  ['End', 'last'],
  ['ArrowUp', 'faster'],
  ['ArrowDown', 'slower'],
  ['+', 'faster'],
  ['=', 'faster'],
  ['-', 'slower'],
]);

export const keyHelp: KeyHelp = [
  [['Space'], 'Play or pause'],
  [['←', '→'], 'One step back or forward'],
  [['[', ']'], 'The last or next mark on the timeline'],
  [['Home', 'End'], 'The start or the end'],
  [['−', '+'], 'Slower or faster'],
  [['V'], 'See as the next seat'],
  [['Esc'], 'Stop inspecting'],
];

/** `others` are the keys that are not playback's. */
export function useKeys(send: (command: Command) => void, others: Record<string, () => void>): void {
  useKey(({ key, repeat }) => {
    const command = commands.get(key);
    if (!command) return others[key] ?? others[key.toLowerCase()];
    return () => (command !== 'toggle' || !repeat) && send(command);
  });
}
