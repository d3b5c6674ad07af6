import { useLayoutEffect, useState } from 'preact/hooks';
import type { Summary } from '../../protocol/gamelog.ts';
import { withQuery } from '../addresses.ts';
import { useAddress } from '../query.ts';
import { speeds } from '../replay/playback.ts';
import { after, before, latest } from './programme.ts';

export interface ShowState {
  /** undefined until there has been a match to show. */
  match: string | undefined;
  /** Counts the matches put on, so that the same one can start again. */
  take: number;
  /** Whether the room has been shown its result. */
  revealed: boolean;
  /** Whether that match has had its time, and stays only for want of another. */
  spent: boolean;
  shown: ReadonlySet<string>;
  keepingUp: boolean;
  paused: boolean;
  speed: number;
  withStandings: boolean;
}

/** What the projector is playing, and how. */
export interface Show extends ShowState {
  next: Summary | undefined;
  change(changes: Partial<ShowState>): void;
  /** Goes back to the start, or by one match, and from there on in order. */
  rewind(to: 'first' | 'previous'): void;
}

/** A tournament that is under way is kept up with, unless the address names a match. */
function openingState(matches: readonly Summary[], underWay: boolean): ShowState {
  const query = new URLSearchParams(location.search);
  const match = matches.find(({ id }) => id === query.get('match'))?.id;
  return {
    match,
    take: 0,
    revealed: false,
    spent: match === undefined,
    shown: new Set(match === undefined ? [] : [match]),
    keepingUp: underWay && match === undefined,
    paused: false,
    speed: speeds.find((speed) => String(speed) === query.get('speed')) ?? 1,
    withStandings: query.get('standings') !== 'off',
  };
}

export function useShow(matches: readonly Summary[], underWay: boolean): Show {
  const [state, setState] = useState(() => openingState(matches, underWay));
  const { match, take, spent, shown, keepingUp, speed, withStandings } = state;
  const next = keepingUp ? latest(matches, shown) : after(matches, match);
  const change = (changes: Partial<ShowState>): void => setState((current) => ({ ...current, ...changes }));
  const play = ({ id }: Summary): void =>
    change({ match: id, take: take + 1, revealed: false, spent: false, shown: new Set([...shown, id]) });

  useLayoutEffect(() => {
    if (spent && next) play(next);
  }, [spent, next?.id]);

  // A reload then carries on with the show.
  useAddress(
    withQuery(location.pathname, {
      match: keepingUp ? undefined : match,
      speed: speed === 1 ? undefined : String(speed),
      standings: withStandings ? undefined : 'off',
    }),
  );

  function rewind(to: 'first' | 'previous'): void {
    const isOver = spent && !underWay;
    const previous = isOver ? matches.find(({ id }) => id === match) : before(matches, match);
    const target = (to === 'previous' && previous) || after(matches, undefined);
    if (!target) return;
    change({ keepingUp: false });
    play(target);
  }

  return { ...state, next, change, rewind };
}
