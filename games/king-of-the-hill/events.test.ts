import { expect, test } from 'vitest';
import { fastChance } from '../kit/chance.ts';
import { kingOfTheHill, pieceById, pieceIds } from './index.ts';
import { Stage } from './staging.ts';

/** Changes a view as a board would, from an event alone. */
function follow(view, event) {
  const piece = event.piece && pieceById(view, event.piece);
  if (event.from) expect(piece.sector).toEqual(event.from);
  if ('cost' in event) piece.fuel -= event.cost;
  if ('fuel' in event) expect(piece.fuel).toBe(event.fuel);
  if (event.type === 'move' || event.type === 'closeIn') piece.sector = event.to;
  if (event.type === 'shot') piece.hasShot = false;
  if (event.type === 'guard' && view.activeSeat !== null) piece.guarding = { target: event.target, odds: event.odds };
  if (event.type === 'intercept') piece.guarding = null;
  if (event.type === 'standDown') for (const id of event.pieces) pieceById(view, id).guarding = null;
  if (event.type === 'destroyed') view.pieces = view.pieces.filter((other) => other !== piece);
  if (event.type === 'debris') view.debris.push(event.sector);
  if (event.type === 'score') view.scores[event.seat] += event.points;
  if (event.type !== 'drift') return;
  for (const step of event.pieces) follow(view, { type: 'move', ...step });
  for (const { seat, to } of event.markers) view.markers[seat] = to;
}

test.each([{}, { preset: 'classic' }, { turnStructure: 'alternating' }])(
  'with %j, events tell every change of a brawl',
  (settings) => {
    const board = ({ pieces, markers, scores, debris }) => ({ pieces, markers, scores, debris });
    const chance = fastChance('brawl');
    for (let match = 0; match < 15; match++) {
      const places = Object.fromEntries(pieceIds.map((id) => [id, [id[1] === 'X' ? 4 : 2, chance.int(4)]]));
      const stage = new Stage(places, { ...settings, boosts: true, debrisFields: true, roundLimit: 5 });
      const followed = stage.view('spectator');
      while (!stage.state.ending) {
        const seat = chance.pick(stage.view().toAct);
        stage.act(seat, chance.pick(kingOfTheHill.legal(stage.state, seat)));
      }
      for (const event of stage.events) follow(followed, event);
      expect(board(followed)).toEqual(board(stage.view('spectator')));
    }
  },
);
