import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { drawingOf } from '../../kit/board/mount.tsx';
import { SeatMark } from '../../kit/board/seat-mark.tsx';
import type { Drawing, Scene } from '../../kit/board.ts';
import type { Event } from '../event-schema.ts';
import { colours } from '../pieces.ts';
import type { Action, Ending, View } from '../schema.ts';
import { nextOf, outlookOf, silenceOf, turnOf, verdictOf } from './captions.ts';
import { input } from './input.ts';
import { Key } from './key.tsx';
import { isBusy, Ledger } from './ledger.tsx';
import { pictureOf, planOf } from './picture.ts';
import { locate } from './places.ts';
import { Plot } from './plot.tsx';
import { Roster } from './roster.tsx';
import { Threats } from './threats.tsx';
import { pace } from './timing.ts';
import './console.css';
import './drawing.css';

function Verdict({ ending, scores }: { ending: Ending; scores: number[] }): VNode {
  const { title, reason } = verdictOf(ending, scores);
  return (
    <p class={`verdict seat-${ending.winner}`}>
      {ending.winner !== null && <SeatMark seat={ending.winner} />} <b>{title}</b> {reason}
    </p>
  );
}

/** The id of the piece that an element stands for, on the plot or in the console. */
function subjectOf(element: EventTarget | null): string | undefined {
  return (element as Element).closest('[data-about]')?.getAttribute('data-about') ?? undefined;
}

function MissionControl(scene: Scene<View, Event>): VNode {
  const { previous, view, events } = scene;
  const { settings } = previous;
  const plan = useMemo(() => planOf({ previous, view, events }), [previous, view, events]);
  const key = useMemo(() => <Key settings={settings} />, [settings]);
  const [focus, setFocus] = useState<string | undefined>(undefined);
  const picture = pictureOf(scene, plan);
  const standing = picture.scores.map(({ total }, seat) => `${colours[seat]} ${total}`).join(', ');
  return (
    <div
      class="king-of-the-hill"
      onPointerOver={({ target }) => setFocus(subjectOf(target))}
      onPointerLeave={() => setFocus(undefined)}
    >
      <div class="space">
        <Plot
          picture={picture}
          focus={focus}
          settings={settings}
          label={`The orbits in round ${previous.round}: ${standing}`}
        />
        <p class="corner round">
          <b class="number">Round {previous.round}</b>
          {turnOf(scene)}
        </p>
        <p class="corner next">{picture.ending ? 'Match over' : !view.ending && nextOf(scene)}</p>
        <p class="corner outlook">{!view.ending && outlookOf(view)}</p>
        <p class="corner spin">
          <svg class="curl" viewBox="0 0 40 26" aria-hidden="true">
            <path d="M37 24Q27 8 5 5M11 1 5 5l5 5" />
          </svg>
          Drift
        </p>
      </div>
      <div class="console">
        {picture.hills.map((hill) => (
          <Roster key={hill.seat} hill={hill} picture={picture} settings={settings} />
        ))}
        <Ledger picture={picture} events={events} quiet={silenceOf(scene)} />
        {picture.ending && <Verdict ending={picture.ending} scores={view.scores} />}
        {!view.ending && !isBusy(events) && <Threats picture={picture} settings={settings} />}
        {key}
      </div>
    </div>
  );
}

export const drawing: Drawing<View, Event, Action> = {
  ...drawingOf(MissionControl, pace.durationMs, locate),
  ...input,
};
