import { useEffect, useReducer } from 'preact/hooks';
import type { Motion } from '../stage/drawing.ts';

export const speeds: readonly number[] = [0.25, 0.5, 1, 2, 4, 8, 16];

/** How long a position is left standing between turns, at normal speed. */
const restMs = 400;

export interface Playback {
  turn: number;
  playing: boolean;
  speed: number;
  /** The animation into this turn. A turn that was jumped to has none. */
  motion?: Motion;
}

export type Command =
  | 'toggle'
  | 'back'
  | 'forward'
  | 'first'
  | 'last'
  | 'slower'
  | 'faster'
  | 'tick'
  | { turn: number }
  | { speed: number };

/** What is being played. */
export interface Reel {
  last: number;
  /** Whether more turns may come. Play then waits for them at the end. */
  growing: boolean;
  durationMs(turn: number): number;
}

function seek(state: Playback, turn: number, { last }: Reel): Playback {
  return { turn: Math.max(0, Math.min(turn, last)), playing: false, speed: state.speed };
}

function advance(state: Playback, playing: boolean, reel: Reel, now: number): Playback {
  const turn = Math.min(state.turn + 1, reel.last);
  const motion = turn > state.turn ? { startedAt: now, ms: reel.durationMs(turn) / state.speed } : state.motion;
  return { ...state, turn, motion, playing: playing && (turn < reel.last || reel.growing) };
}

export function obey(state: Playback, command: Command, reel: Reel, now: number): Playback {
  if (typeof command === 'object')
    return 'turn' in command ? seek(state, command.turn, reel) : { ...state, ...command };
  switch (command) {
    case 'toggle':
      if (state.playing) return { ...state, playing: false };
      return advance(state.turn === reel.last && !reel.growing ? seek(state, 0, reel) : state, true, reel, now);
    case 'tick':
      return state.playing ? advance(state, true, reel, now) : state;
    case 'forward':
      return advance(state, false, reel, now);
    case 'back':
      return seek(state, state.turn - 1, reel);
    case 'first':
      return seek(state, 0, reel);
    case 'last':
      return { ...seek(state, reel.last, reel), playing: reel.growing };
    case 'slower':
    case 'faster':
      return { ...state, speed: speeds[speeds.indexOf(state.speed) + (command === 'faster' ? 1 : -1)] ?? state.speed };
  }
}

/** Starts paused at `firstTurn`. Without one, a match that is over starts at 0, and one in play is followed. */
export function usePlayback(reel: Reel, firstTurn: number | undefined): [Playback, (command: Command) => void] {
  const following = firstTurn === undefined && reel.growing;
  const start: Playback = { turn: reel.last, playing: true, speed: 1 };
  const [state, send] = useReducer(
    (current: Playback, command: Command) => obey(current, command, reel, performance.now()),
    following ? start : seek(start, firstTurn ?? 0, reel),
  );

  const { playing, motion, speed } = state;
  useEffect(() => {
    if (!playing) return;
    const dueAt = (motion ? motion.startedAt + motion.ms : 0) + restMs / speed;
    const timer = setTimeout(() => send('tick'), dueAt - performance.now());
    return () => clearTimeout(timer);
  }, [playing, motion, speed, reel.last, reel.growing]);

  return [state, send];
}
