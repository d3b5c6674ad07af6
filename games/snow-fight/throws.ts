import type { Chance } from '../kit/chance.ts';
import type { Emit } from '../kit/game.ts';
import { consequenceCards, drawCard, type SnowballName, snowballCards } from './cards.ts';
import type { Event } from './event-schema.ts';
import { carriedFlag, dropFlag, recover } from './flags.ts';
import { copyHex, distance } from './hexes.ts';
import { dieSides, rollNeeded } from './odds.ts';
import { type StandingPiece, spend } from './pieces.ts';
import type { Piece, View } from './schema.ts';
import { spendSnowball } from './snowballs.ts';

export interface Throw {
  piece: StandingPiece;
  target: StandingPiece;
  card: SnowballName | null;
}

function drawConsequence(view: View, target: StandingPiece, chance: Chance, emit?: Emit<Event>): void {
  const { consequences } = view.discards;
  const reshuffled = (): void => emit?.({ type: 'reshuffle', deck: 'consequences' });
  const card = drawCard(consequenceCards, consequences, [], chance, reshuffled);
  consequences.push(card);
  target.consequence = card;
  emit?.({ type: 'consequence', seat: target.seat, piece: target.id, at: copyHex(target.at), card });
}

function knockOut(view: View, { piece, target, card }: Throw, chance: Chance, emit?: Emit<Event>): void {
  if (view.settings.consequenceCards) drawConsequence(view, target, chance, emit);
  const consequence = target.consequence && consequenceCards[target.consequence];
  const flag = carriedFlag(view, target);
  if (flag && consequence?.flagGoesHome) recover(view, flag, target, 'fumble', emit);
  else dropFlag(view, target, emit);

  const added = snowballCards[card ?? 'plain'].missedTurns + (consequence?.missedTurns ?? 0);
  const nextTurn = view.round + (target.seat > piece.seat ? 0 : 1);
  const returnRound = nextTurn + Math.max(0, view.settings.missedTurns + added);
  emit?.({ type: 'out', seat: target.seat, piece: target.id, at: copyHex(target.at), returnRound });
  Object.assign<Piece, Partial<Piece>>(target, { at: null, returnRound });
}

export function throwSnowball(view: View, shot: Throw, chance: Chance, emit?: Emit<Event>): void {
  const { piece, target, card } = shot;
  const needed = rollNeeded(view, piece.at, target.at, { card, consequence: piece.consequence }) as number;
  const roll = 1 + chance.int(dieSides);
  const [hit, extraTurn] = [roll >= needed, roll === dieSides];
  const snowballs = spendSnowball(view, piece.seat, card);
  spend(view, piece, 'throwsLeft');
  if (view.settings.noMoveAfterThrow) piece.stepsLeft = 0;
  if (extraTurn) view.extraTurns++;
  emit?.({
    type: 'throw',
    seat: piece.seat,
    piece: piece.id,
    from: copyHex(piece.at),
    target: target.id,
    targetSeat: target.seat,
    to: copyHex(target.at),
    range: distance(piece.at, target.at),
    card,
    snowballs,
    needed,
    roll,
    hit,
    extraTurn,
  });
  if (hit) knockOut(view, shot, chance, emit);
}
