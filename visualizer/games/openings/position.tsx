import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { OpeningMove, Openings } from '../../../protocol/browse.ts';
import { presentationOf } from '../../added-games.ts';
import { attempt, useDrawing } from '../../stage/drawing.ts';
import type { Cue } from '../../stage/marks/marking.ts';
import { Stage } from '../../stage/stage.tsx';

interface Props {
  table: Openings;
  /** The name of the move whose places to show. */
  pointed: string | undefined;
  onMove(move: OpeningMove): void;
}

/** The board at a position of the table. A click on any place that counts as a listed move plays it. */
export function Position({ table, pointed, onMove }: Props): VNode {
  const { game, variant, line, view, toAct, moves } = table;
  const drawing = useDrawing(presentationOf(game));
  const scene = useMemo(() => ({ view, previous: view, events: [], progress: 1 }), [variant, line.join(' ')]);

  function placesOf(actions: readonly unknown[]): Cue['place'][] {
    if (typeof drawing !== 'object' || toAct === null) return [];
    return (attempt(() => drawing.gestures?.(actions, view, toAct)) ?? []).flatMap(({ clicks }) => clicks.slice(-1));
  }

  const cues = useMemo((): Cue[] => {
    const move = moves.find(({ name }) => name === pointed);
    const open = placesOf(move ? move.alike : moves.map(({ action }) => action));
    const chosen = placesOf(move ? [move.action] : []);
    return [
      ...open.map((place) => ({ place, kind: 'open' as const })),
      ...chosen.map((place) => ({ place, kind: 'chosen' as const })),
    ];
  }, [drawing, table, pointed]);

  return (
    <Stage
      drawing={drawing}
      scene={scene}
      cues={cues}
      onClick={({ among }) => {
        const move = moves.find(({ alike }) => among(placesOf(alike)) !== undefined);
        if (move) onMove(move);
      }}
    />
  );
}
