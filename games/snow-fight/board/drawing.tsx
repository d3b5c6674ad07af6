import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { plural } from '../../../protocol/text.ts';
import { drawingOf } from '../../kit/board/mount.tsx';
import type { Drawing, Scene } from '../../kit/board.ts';
import type { Event } from '../event-schema.ts';
import { piecesOf } from '../pieces.ts';
import type { Action, View } from '../schema.ts';
import { reasonFor, seatName } from '../words.ts';
import { art } from './art.tsx';
import { turnOf } from './captions.ts';
import { Field } from './field.tsx';
import { input } from './input.ts';
import { pace, pictureOf } from './picture.ts';
import { locate } from './places.ts';
import { Symbols } from './symbols.tsx';
import { TeamCard } from './teams.tsx';
import './drawing.css';
import './field.css';
import './teams.css';

/**
 * The classes of the layout. The scoreboard goes above the oblong field and beside the others, where the legend joins it
 * if both are short. Teams that have height to spare are roomy, and list their pieces in one column.
 */
function layoutOf({ teams, settings: { inventory, piecesPerSeat } }: View): string {
  if (teams.length === 2) return 'oblong';
  const isLegendBeside = inventory !== 'cards' && (teams.length === 3 || piecesPerSeat <= 2);
  const isRoomy = piecesPerSeat <= 2 && (teams.length === 3 || !isLegendBeside);
  return `${isLegendBeside ? 'legend-beside' : ''} ${isRoomy ? 'roomy' : ''}`;
}

function standingOf({ ending, toAct, isExtraTurn }: View, seat: number, isMoving: boolean): string | undefined {
  if (ending?.winners.includes(seat)) return ending.winners.length > 1 ? 'tied' : 'winner';
  if (toAct !== seat) return undefined;
  if (isExtraTurn) return 'extra turn';
  return isMoving ? 'playing' : 'to play';
}

function Status(scene: Scene<View, Event>): VNode {
  const { view, previous, events, progress } = scene;
  const now = progress < 1 ? previous : view;
  const { ending, round, settings } = now;
  if (ending) {
    const [winner, ...others] = ending.winners;
    return (
      <div class="status over">
        <b>{winner === undefined || others.length > 0 ? 'A tie' : `${seatName(winner)} wins!`}</b>
        <p>{reasonFor(now, ending)}</p>
      </div>
    );
  }
  const goal = `First to ${plural(settings.capturesToWin, 'capture')} wins`;
  return (
    <div class="status">
      <b>
        Round {round} <small>of {settings.roundLimit}</small>
      </b>
      <p>{events.length === 0 ? goal : turnOf(scene)}</p>
    </div>
  );
}

function SnowFightBoard(scene: Scene<View, Event>): VNode {
  const { view, previous, events, progress } = scene;
  const { settings } = view;
  const picture = pictureOf(scene);
  const symbols = useMemo(() => <Symbols settings={settings} />, [settings]);
  return (
    <div class={`snow-fight ${layoutOf(view)}`}>
      {art}
      <div class="scoreboard">
        <Status {...scene} />
        {picture.position.teams.map((team) => (
          <TeamCard
            key={team.seat}
            team={team}
            position={picture.position}
            settings={settings}
            standing={standingOf(progress < 1 ? previous : view, team.seat, progress < 1)}
            ready={progress >= 1 && view.toAct === team.seat ? piecesOf(view, team.seat) : []}
          />
        ))}
      </div>
      <Field view={view} events={events} picture={picture} />
      {symbols}
    </div>
  );
}

export const drawing: Drawing<View, Event, Action> = {
  ...drawingOf(SnowFightBoard, pace.durationMs, locate),
  ...input,
};
