import type { Place } from '../../../protocol/notes.ts';
import { plural } from '../../../protocol/text.ts';
import { coordinatesIn } from '../../kit/board/places.ts';
import type { Details } from '../../kit/board.ts';
import { consequenceCards, snowballCards } from '../cards.ts';
import { hexesInReach } from '../flags.ts';
import { hexName, sameHex } from '../hexes.ts';
import { hitPercent } from '../odds.ts';
import { shortestPath } from '../paths.ts';
import { enemiesOf, isStanding, pieceAt, type StandingPiece } from '../pieces.ts';
import type { Flag, Hex, Piece, Team, View } from '../schema.ts';
import { byPile } from '../snowballs.ts';
import { homeOf, isWalkable, onBoard, terrainAt } from '../terrain.ts';
import { pieceName, seatName } from '../words.ts';
import { leftTo, whereIsFlag, whereIsPiece } from './captions.ts';

type Fact = Details['facts'][number];

/** The place of a piece's line on the scoreboard, which it has even while it is off the field. */
export function memberOf(id: number): Place {
  return { member: id };
}

/** The piece that a place names, by its id or by its line. */
export function pieceIn(place: Place | undefined, { pieces }: View): Piece | undefined {
  const id = typeof place === 'number' ? place : coordinatesIn(place, 'member')?.member;
  return id === undefined ? undefined : pieces[id];
}

/** A hex of the board, or the one that a whole piece or flag is `at`. */
export function hexIn(place: Place, { board }: View): Hex | undefined {
  const hex = typeof place === 'object' && (coordinatesIn(place, 'q', 'r') ?? coordinatesIn(place.at, 'q', 'r'));
  return hex && onBoard(board, hex) ? hex : undefined;
}

function given(facts: readonly (Fact | false | null)[]): Fact[] {
  return facts.filter((fact) => !!fact);
}

/** The pieces with which there are any odds, such as `Orange 2 (45%)`. */
function withOdds(pieces: readonly StandingPiece[], oddsOf: (piece: StandingPiece) => number): string {
  const near = pieces.filter((piece) => oddsOf(piece) > 0);
  return near.map((piece) => `${pieceName(piece.seat, piece.id)} (${oddsOf(piece)}%)`).join(', ');
}

/** Whom an ordinary snowball of this piece could hit. */
export function targetsOf({ seat, at, consequence }: StandingPiece, view: View): string {
  return withOdds(enemiesOf(view, seat), (enemy) => hitPercent(view, at, enemy.at, { consequence }));
}

function throwersAt(hex: Hex, throwers: readonly StandingPiece[], view: View): Fact {
  const names = withOdds(throwers, ({ at, consequence }) => hitPercent(view, at, hex, { consequence }));
  return ['In range of', names || 'nobody'];
}

function errandsOf({ seat, at, carrying }: StandingPiece, view: View): Fact[] {
  const stepsTo = (name: string, goal: Hex): Fact[] => {
    const path = shortestPath(view, at, hexesInReach(view, goal), { throughPieces: true });
    return path ? [[`To ${name}`, plural(path.length, 'step')]] : [];
  };
  if (carrying !== null) return stepsTo('its home', homeOf(view, seat));
  const wanted = view.flags.filter(
    (flag) => flag.status === 'dropped' || (flag.status === 'home' && flag.seat !== seat),
  );
  return wanted.flatMap((flag) => stepsTo(`${seatName(flag.seat)}'s flag`, flag.at as Hex));
}

function aboutPiece(piece: Piece, view: View): Details {
  const { seat, id, carrying, consequence } = piece;
  const facts = given([
    carrying !== null && ['Carrying', `${seatName(carrying)}'s flag`],
    consequence && [`Drew ${consequence}`, consequenceCards[consequence].text],
  ]);
  if (isStanding(piece)) {
    if (view.toAct === seat) facts.push(['Left this turn', leftTo(piece)]);
    facts.push(['Can hit', targetsOf(piece, view) || 'nobody'], throwersAt(piece.at, enemiesOf(view, seat), view));
    facts.push(...errandsOf(piece, view), ...flagsOn(piece.at, view));
  }
  return { title: `${pieceName(seat, id)}, ${whereIsPiece(piece)}`, seat, facts, data: piece };
}

function flagsOn(hex: Hex, { flags }: View): Fact[] {
  const here = flags.filter(({ at, carrier }) => carrier === null && sameHex(at, hex));
  return here.map(({ seat, status }) => [`${seatName(seat)}'s flag`, status === 'home' ? 'is here' : 'lies here']);
}

function aboutHex(hex: Hex, view: View): Details {
  const [terrain, piece] = [terrainAt(view, hex), pieceAt(view, hex)];
  const owner = view.board.homes.findIndex((home) => sameHex(home, hex));
  const facts = given([
    terrain === 'barrier' && ['Stops', 'pieces and snowballs'],
    !!piece && ['Piece', pieceName(piece.seat, piece.id)],
    ...flagsOn(hex, view),
    byPile(view, hex) && ['Pile', 'a piece here can gather snowballs'],
    isWalkable(view, hex) && throwersAt(hex, view.pieces.filter(isStanding), view),
  ]);
  if (owner < 0) return { title: `${hexName(hex)}, ${terrain}`, facts };
  return { title: `${hexName(hex)}, ${seatName(owner)}'s home`, seat: owner, facts, data: view.flags[owner] };
}

function aboutTeam(team: Team, view: View): Details {
  const { seat, captures, snowballs, hand } = team;
  const { capturesToWin, maxSnowballs, inventory } = view.settings;
  const facts = given([
    ['Captures', `${captures} of ${capturesToWin}`],
    ['Flag', whereIsFlag(view.flags[seat] as Flag, view)],
    ['Snowballs', snowballs === null ? 'unlimited' : `${snowballs} of ${maxSnowballs}`],
    inventory === 'cards' && !hand && ['Cards', 'hidden'],
    ...[...new Set(hand)].map((card): Fact => {
      return [`${hand?.filter((held) => held === card).length} ${card}`, snowballCards[card].text];
    }),
  ]);
  return { title: seatName(seat), seat, facts, data: team };
}

export function inspect(place: Place, view: View): Details | undefined {
  const [piece, hex] = [pieceIn(place, view), hexIn(place, view)];
  const team = view.teams[coordinatesIn(place, 'team')?.team ?? -1];
  if (piece) return aboutPiece(piece, view);
  return hex ? aboutHex(hex, view) : team && aboutTeam(team, view);
}
