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
  /** The one gesture that they can mean, where it still waits for its button. */
  certain: Gesture | undefined;
  click(click: Click): void;
  play(gesture: Gesture): void;
  cancel(): void;
}

const none: readonly Place[] = [];

/** Turns clicks into actions. A piece that has acted stays chosen for as long as it has more to do. */
export function useInput(gestures: readonly Gesture[], act: (actions: readonly unknown[]) => void): Input {
  const [wanted, setWanted] = useState(none);
  const [inspected, setInspected] = useState<Place | undefined>(undefined);

  const { clicked, open, ready, certain } = useMemo(() => {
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

  function choose(places: readonly Place[], isRough: boolean): void {
    const meant = choicesAfter(gestures, places).certain;
    if (meant && !isRough) play(meant);
    else setWanted(places);
  }

  /** A click that leads nowhere from here takes back the last, replaces it or starts afresh. It may be just a look. */
  function reconsidered({ place, among }: Click): readonly Place[] {
    const earlier = clicked.slice(0, -1);
    if (among(clicked.slice(-1)) !== undefined) return earlier;
    for (const start of [earlier, none]) {
      const other = among(choicesAfter(gestures, start).open.map((cue) => cue.place));
      if (other !== undefined) return [...start, other];
    }
    return place === undefined ? none : clicked;
  }

  function click(made: Click): void {
    setInspected(made.place);
    if (made.open === undefined) setWanted(reconsidered(made));
    else choose([...clicked, made.open], made.isRough);
  }

  function cancel(): void {
    setWanted(none);
    setInspected(undefined);
  }

  return { clicked, inspected, cues, ready, certain, click, play, cancel };
}
