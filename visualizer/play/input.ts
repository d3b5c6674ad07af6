import { useMemo, useState } from 'preact/hooks';
import { placeKey } from '../../games/kit/board/places.ts';
import type { Gesture } from '../../games/kit/board.ts';
import type { Place } from '../../protocol/notes.ts';
import type { Cue } from '../stage/marks/marking.ts';
import type { Click } from '../stage/pointer.ts';
import { choicesAfter } from './choices.ts';

/** A gesture in the making. */
export interface Input {
  clicked: readonly Place[];
  inspected: Place | undefined;
  cues: readonly Cue[];
  /** The gestures that the clicks so far complete. */
  ready: readonly Gesture[];
  click(click: Click): void;
  play(gesture: Gesture): void;
  cancel(): void;
}

const none: readonly Place[] = [];

/** Turns clicks into actions. A piece that has acted stays chosen for as long as it has more to do. */
export function useInput(gestures: readonly Gesture[], act: (actions: readonly unknown[]) => void): Input {
  const [wanted, setWanted] = useState(none);
  const [inspected, setInspected] = useState<Place | undefined>(undefined);

  const { clicked, open, ready } = useMemo(() => {
    const choices = choicesAfter(gestures, wanted);
    const leadsOn = choices.open.length + choices.ready.length > 0;
    return leadsOn ? { clicked: wanted, ...choices } : { clicked: none, ...choicesAfter(gestures, none) };
  }, [gestures, wanted]);

  const cues = useMemo((): Cue[] => {
    const isChosen = clicked.some((place) => inspected !== undefined && placeKey(place) === placeKey(inspected));
    return [
      ...(inspected === undefined || isChosen ? [] : [{ place: inspected, kind: 'inspected' } as const]),
      ...clicked.map((place) => ({ place, kind: 'chosen' }) as const),
      ...open,
    ];
  }, [clicked, open, inspected]);

  function play({ clicks, actions }: Gesture): void {
    setWanted(clicks.length > 1 ? clicks.slice(0, 1) : none);
    setInspected(undefined);
    act(actions);
  }

  function choose(places: readonly Place[]): void {
    const { certain } = choicesAfter(gestures, places);
    if (certain) play(certain);
    else setWanted(places);
  }

  function click({ open: next, place, among }: Click): void {
    setInspected(place);
    const isAgain = clicked.length > 0 && among(clicked.slice(-1)) !== undefined;
    // A click that starts afresh only chooses: it may have been meant as a look.
    const other = isAgain ? undefined : among(choicesAfter(gestures, none).open.map((cue) => cue.place));
    if (next !== undefined) choose([...clicked, next]);
    else if (other !== undefined) setWanted([other]);
    else if (isAgain) setWanted(clicked.slice(0, -1));
    else if (place === undefined) setWanted(none);
  }

  function cancel(): void {
    setWanted(none);
    setInspected(undefined);
  }

  return { clicked, inspected, cues, ready, click, play, cancel };
}
