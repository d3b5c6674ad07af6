import { useLayoutEffect } from 'preact/hooks';
import type { Command } from './playback.ts';

const commands: Record<string, Command> = {
  ' ': 'toggle',
  ArrowLeft: 'back',
  ArrowRight: 'forward',
  Home: 'first',
  End: 'last',
  ArrowUp: 'faster',
  ArrowDown: 'slower',
  '+': 'faster',
  '=': 'faster',
  '-': 'slower',
};

export const keyHelp: readonly [keys: string[], meaning: string][] = [
  [['Space'], 'play'],
  [['←', '→'], 'step'],
  [['Home', 'End'], 'jump'],
  [['−', '+'], 'speed'],
];

/** Whether the focused element needs this key for itself. The slider does not: its keys are handled here, once. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (key === ' ') return target.matches('button, summary, select');
  const scrolls = getComputedStyle(target).overflowY === 'auto' && target.scrollHeight > target.clientHeight;
  return (key === 'ArrowUp' || key === 'ArrowDown') && (scrolls || target.matches('select'));
}

export function useKeys(send: (command: Command) => void): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const command = commands[event.key];
      if (!command || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || isTaken(event))
        return;
      event.preventDefault();
      if (command !== 'toggle' || !event.repeat) send(command);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [send]);
}
