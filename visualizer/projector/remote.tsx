import type { VNode } from 'preact';
import { speeds } from '../replay/playback.ts';
import { SpeedChoice } from '../replay/speed-choice.tsx';
import type { KeyHelp } from '../shell/help.tsx';
import { keepFocus, useKey } from '../shell/keys.ts';
import type { Show } from './show.ts';

export const keyHelp: KeyHelp = [
  [['Space'], 'Pause or play'],
  [['←', '→'], 'The match before, or the next'],
  [['Home'], 'The first match'],
  [['End'], 'The end of this match'],
  [['−', '+'], 'Slower or faster'],
  [['L'], 'Keep up with the latest match, or play all in order'],
  [['S'], 'Hide or show the standings'],
  [['F'], 'Full screen'],
];

function toggleFullScreen(): void {
  const asked = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  // A browser may refuse, and the show goes on in its window.
  asked.catch(() => {});
}

function Button({ name, pressed, act }: { name: string; pressed?: boolean; act(): void }): VNode {
  return (
    <button type="button" aria-pressed={pressed} onMouseDown={keepFocus} onClick={act}>
      {name}
    </button>
  );
}

/** The show's buttons and keys. A presenter's clicker sends Page Up and Page Down. */
export function Remote({ show }: { show: Show }): VNode {
  const { paused, speed, keepingUp, withStandings, change, rewind } = show;
  const pause = (): void => change({ paused: !paused });
  const back = (): void => rewind('previous');
  const skip = (): void => change({ spent: true });
  const keepUp = (): void => change({ keepingUp: !keepingUp });
  const toggleStandings = (): void => change({ withStandings: !withStandings });
  const shift = (by: number) => (): void => change({ speed: speeds[speeds.indexOf(speed) + by] ?? speed });
  const keys: Record<string, (() => void) | undefined> = {
    ' ': pause,
    arrowleft: back,
    pageup: back,
    arrowright: skip,
    pagedown: skip,
    home: () => rewind('first'),
    '+': shift(1),
    '=': shift(1),
    '-': shift(-1),
    l: keepUp,
    s: toggleStandings,
    f: document.fullscreenEnabled ? toggleFullScreen : undefined,
  };
  useKey(({ key }) => keys[key.toLowerCase()]);

  return (
    <section class="remote" aria-label="Controls">
      <Button name="Previous" act={back} />
      <Button name={paused ? 'Play' : 'Pause'} act={pause} />
      <Button name="Next" act={skip} />
      <SpeedChoice speed={speed} onPick={change} />
      <Button name="Keep up" pressed={keepingUp} act={keepUp} />
      <Button name="Standings" pressed={withStandings} act={toggleStandings} />
      {document.fullscreenEnabled && <Button name="Full screen" act={toggleFullScreen} />}
    </section>
  );
}
