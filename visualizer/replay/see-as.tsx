import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Presentation } from '../../games/kit/board.ts';
import type { Rules, Viewer } from '../../games/kit/game.ts';
import { outOfRange } from '../../games/kit/setting-ranges.ts';
import type { Gamelog } from '../../protocol/gamelog.ts';
import { messageOf } from '../../protocol/refusal.ts';
import { shorten } from '../../protocol/text.ts';
import { type Subject, seatName } from '../narration.ts';
import { playerName } from '../wording.ts';
import { viewerInAddress } from './address.ts';

/** Whose view of a match is on the screen. */
export interface Sight {
  /** What can be chosen. It is empty, with a reason, where there is only the view that the log holds. */
  viewers: readonly Viewer[];
  whyNone?: string;
  viewer: Viewer;
  /** The log as they saw it. While that is worked out, it is the one before; undefined if there was none. */
  seen: Gamelog | undefined;
  problem?: string;
  choose(viewer: Viewer): void;
}

function obstacle({ log, rules }: Subject): string | undefined {
  if (!log.seeds) return 'Each seat’s view is secret until the match ends';
  if (!rules.setup) return 'Seats’ views are worked out by the game’s rules, which are not here';
  if (rules.version === log.gameVersion) return undefined;
  return `Seats’ views need version ${log.gameVersion} of the rules, and this is version ${rules.version}`;
}

export function useSight(log: Gamelog, { rules, presets = [], loadSettingsSchema }: Presentation): Sight {
  const whyNone = obstacle({ log, rules });
  const viewers: Viewer[] = whyNone === undefined ? ['referee', ...log.players.keys(), 'spectator'] : [];
  const [chosen, setChosen] = useState(() => viewerInAddress(viewers));
  const [shown, setShown] = useState<Gamelog | undefined>(chosen === 'referee' ? log : undefined);
  const [problem, setProblem] = useState<string | undefined>(undefined);
  const known = useMemo(() => new Map<Viewer, Gamelog>([['referee', log]]), [log]);

  useEffect(() => {
    const { seeds } = log;
    if (known.has(chosen) || !seeds) return setShown(known.get(chosen));
    let isWanted = true;
    // A setting that was added since the match has its default.
    const settled = { ...log, settings: { ...presets[0], ...log.settings } };
    Promise.all([import('./perspective.ts'), loadSettingsSchema?.()])
      .then(([{ seenBy }, schema]) => {
        if (!isWanted) return;
        const problem = schema && outOfRange(schema, settled.settings);
        if (problem !== undefined) throw new Error(problem);
        known.set(chosen, seenBy(rules as Rules, settled, seeds, chosen));
        setShown(known.get(chosen));
      })
      .catch((error: unknown) => {
        setProblem(`Cannot work out that view of this gamelog: ${messageOf(error)}.`);
        setChosen('referee');
      });
    return () => {
      isWanted = false;
    };
  }, [known, chosen]);

  function choose(viewer: Viewer): void {
    setProblem(undefined);
    setChosen(viewer);
  }

  return { viewers, whyNone, viewer: chosen, seen: known.get(chosen) ?? shown, problem, choose };
}

export function SeeAs({ log, rules, sight: { viewers, whyNone, viewer, choose } }: Subject & { sight: Sight }): VNode {
  function nameOf(one: Viewer): string {
    if (typeof one === 'number') return `${seatName(rules, one)}: ${shorten(playerName(log, one), 16)}`;
    return one === 'referee' ? 'Referee' : 'Spectator';
  }
  return (
    <label class={viewer === 'referee' ? 'see-as' : 'see-as partial'} title={whyNone}>
      <span class="muted">See as</span>
      <select
        aria-label="See as"
        value={String(viewer)}
        disabled={whyNone !== undefined}
        onChange={({ currentTarget }) => choose(viewers[currentTarget.selectedIndex] ?? 'referee')}
      >
        {viewers.map((one) => (
          <option key={one} value={String(one)}>
            {nameOf(one)}
          </option>
        ))}
        {whyNone !== undefined && <option value="referee">{nameOf(log.seeds ? 'referee' : 'spectator')}</option>}
      </select>
    </label>
  );
}
