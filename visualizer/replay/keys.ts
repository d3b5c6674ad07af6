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
  [['Space'], 'play'],
  [['←', '→'], 'step'],
  [['Home', 'End'], 'jump'],
  [['−', '+'], 'speed'],
];

export function useKeys(send: (command: Command) => void): void {
  useKey(({ key, repeat }) => {
    const command = commands.get(key);
    return command && (() => (command !== 'toggle' || !repeat) && send(command));
  });
}
