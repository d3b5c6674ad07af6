/** The face on show, and the element that it is beside. A tap pins it until the next. */
export interface Reading {
  thing: Element;
  name: string;
  pinned: boolean;
}

export type Revision = (reading: Reading | null) => Reading | null;

export function readingOf(thing: Element | null, pinned: boolean): Reading | null {
  const name = thing?.getAttribute('data-read');
  return thing && name ? { thing, name, pinned } : null;
}

/** Turns pointing, taps, focus and Escape into revisions, and Enter into a click, until `signal` aborts. */
export function watchReading(root: Element, revise: (revision: Revision) => void, signal: AbortSignal): void {
  function thingAt(target: EventTarget | null): Element | null {
    const thing = target instanceof Element ? target.closest('[data-read]') : null;
    return root.contains(thing) ? thing : null;
  }

  function on<Type extends keyof DocumentEventMap>(
    type: Type,
    listener: (event: DocumentEventMap[Type]) => void,
  ): void {
    document.addEventListener(type, listener, { signal, capture: true });
  }

  function point({ pointerType }: PointerEvent, from: EventTarget | null, to: EventTarget | null): void {
    const thing = thingAt(to);
    // Moving within one thing must not bring back a face that was just closed.
    if (pointerType === 'touch' || thing === thingAt(from)) return;
    revise((reading) => (reading?.pinned ? reading : readingOf(thing, false)));
  }

  on('pointerover', (event) => point(event, event.relatedTarget, event.target));
  on('pointerout', (event) => point(event, event.target, event.relatedTarget));
  // Safari sends no click for a tap on bare page. A touch that scrolls is cancelled, so it never gets here.
  on('pointerup', ({ target, button, pointerType }) => {
    // A pinned face is closed by its click, which would otherwise reach what it covered.
    if (button !== 0 || (target instanceof Element && target.closest('.reader-tip'))) return;
    const thing = thingAt(target);
    // A mouse reads by pointing. Its click chooses, and the face must then leave the way to a target clear.
    if (pointerType === 'mouse') revise(() => null);
    else revise((reading) => (reading?.pinned && reading.thing === thing ? null : readingOf(thing, true)));
  });
  on('focusin', ({ target }) => {
    const thing = thingAt(target);
    if (thing?.matches(':focus-visible')) revise(() => readingOf(thing, false));
  });
  on('focusout', ({ target }) => revise((reading) => (reading?.thing === target && !reading.pinned ? null : reading)));
  on('keydown', ({ key, target }) => {
    if (key === 'Enter') thingAt(target)?.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true }));
    if (key === 'Escape') revise(() => null);
  });
}
