import type { Place } from '../../../protocol/notes.ts';
import { plural } from '../../../protocol/text.ts';
import { coordinatesIn } from '../../kit/board/places.ts';
import type { Details } from '../../kit/board.ts';
import { failureOdds } from '../odds.ts';
import { assetOf, colours, type PieceId, pieceById, pieceIds, seatOf } from '../pieces.ts';
import { cheapestRoute } from '../routes.ts';
import type { Piece, Sector, View } from '../schema.ts';
import { pointsAt } from '../scoring.ts';
import { drifted, neighbours, rangeBetween, sameSector, sectorCount, sectorName } from '../sectors.ts';
import { describeAction } from '../words.ts';
import { exposureOf } from './exposure.ts';

type Fact = Details['facts'][number];

/** The place of a piece's entry in its roster, which is easier to hit than one piece in a crowd. */
export function entryOf(id: PieceId): Place {
  return { roster: id };
}

/** The piece that a place names, by its id or by its entry. */
export function idAt(place: Place | undefined): PieceId | undefined {
  const named = typeof place === 'object' ? place.roster : place;
  return pieceIds.find((id) => id === named);
}

/** A sector of the board, or the `sector` of a whole piece. */
export function sectorAt(place: Place, { settings }: View): Sector | undefined {
  if (typeof place !== 'object') return undefined;
  const sector = coordinatesIn(place, 'ring', 'index') ?? coordinatesIn(place.sector, 'ring', 'index');
  if (!sector || sector.ring < 1 || sector.ring > settings.rings) return undefined;
  return sector.index >= 0 && sector.index < sectorCount(sector.ring) ? sector : undefined;
}

/** For a piece that is about to move: the cheapest way to where it is wanted, which is hard to see for the drift. */
export function routeOf({ id, seat, kind, sector }: Piece, view: View): Fact | undefined {
  const { phase, activeSeat, orders, markers, settings, ending } = view;
  if (ending || phase !== 'move' || activeSeat === 1 - seat || orders.some(({ piece }) => piece === id))
    return undefined;
  const prey = assetOf(view, 1 - seat);
  const [name, goal] = kind === 'asset' ? ['its marker', markers[seat]] : [prey?.id, prey?.sector];
  const route = goal && !sameSector(sector, goal) && cheapestRoute(sector, goal, settings);
  if (!route) return undefined;
  const [first, ...rest] = route.moves;
  const arrival = rest.length > 0 ? `${plural(route.moves.length, 'round')}, ` : '';
  return [`Cheapest way to ${name}`, `${first ?? 'hold'} now (${arrival}${route.fuel} fuel)`];
}

function listed(names: readonly string[]): string {
  return names.join(', ') || 'none';
}

function aboutPiece(id: PieceId, view: View): Details {
  const [seat, piece] = [seatOf(id), pieceById(view, id)];
  if (!piece) return { title: `${id}, destroyed`, seat, facts: [] };
  const { kind, sector, fuel, hasShot, guarding } = piece;
  const order = view.orders.find((given) => given.piece === id);
  const { attackers, defenders } = exposureOf(piece, view.pieces, view.settings);
  const facts: (Fact | false | null | undefined)[] = [
    ['Sector', `${sectorName(sector)}, then ${sectorName(drifted(sector))}`],
    ['Fuel', fuel],
    kind === 'escort'
      ? ['Shot', hasShot ? 'ready' : 'spent']
      : ['Points a round', pointsAt(drifted(sector), drifted(view.markers[seat] as Sector), view.settings)],
    order && ['Order', describeAction(order)],
    guarding && ['Guarding', `${guarding.target}, at ${guarding.odds}%`],
    ['In range of', listed(attackers)],
    attackers.length > 0 && ['Defenders', listed(defenders)],
    routeOf(piece, view),
  ];
  return { title: `${id}, ${colours[seat]}'s ${kind}`, seat, facts: facts.filter((fact) => !!fact), data: piece };
}

function aboutSector(sector: Sector, view: View): Details {
  const { pieces, markers, settings } = view;
  const here = pieces.filter((piece) => sameSector(piece.sector, sector));
  const hills = markers.flatMap((marker, seat): Fact[] => {
    const range = rangeBetween(sector, marker);
    return range ? [[`${colours[seat]}'s marker`, range === 'same' ? 'here' : 'adjacent']] : [];
  });
  const risk = failureOdds(view, sector);
  return {
    title: `Sector ${sectorName(sector)}`,
    facts: [
      ['Pieces', listed(here.map(({ id }) => id))],
      ...hills,
      ...(risk > 0 ? [['Debris', `destroys ${risk}% of pieces that drift in`] as const] : []),
      ['Drifts to', sectorName(drifted(sector))],
      ['Adjacent', neighbours(sector, settings).map(sectorName).join(' ')],
    ],
    data: here.length > 0 ? here : undefined,
  };
}

export function inspect(place: Place, view: View): Details | undefined {
  const [id, sector] = [idAt(place), sectorAt(place, view)];
  return id ? aboutPiece(id, view) : sector && aboutSector(sector, view);
}
