import type { Place } from '../../../../protocol/notes.ts';
import { plural } from '../../../../protocol/text.ts';
import type { Seat } from '../../../kit/game.ts';
import { isAttack } from '../../attacks.ts';
import { costText, countText, effectText, listed, termsText } from '../../card-text.ts';
import { draftCost, instalmentCost } from '../../costs.ts';
import { roomInHand } from '../../decks.ts';
import { hasThrone } from '../../endings.ts';
import { characterText, faceOf } from '../../faces.ts';
import { incomeOf } from '../../income.ts';
import { legal } from '../../legality.ts';
import { cardOf, characterOf, houseOf, roundOrder } from '../../lookup.ts';
import type { Task, View } from '../../schema.ts';
import { targetsFor } from '../../targets.ts';
import { seatName } from '../../words.ts';
import { askingAfter } from './gestures.ts';
import { copyAt } from './places.ts';

const solidi = (number: number): string => countText(number, { of: 'solidi' });

function purseOf(view: View, seat: Seat): string {
  const house = houseOf(view, seat);
  return `You have ${solidi(house.solidi)}${house.manpower > 0 ? ` and ${house.manpower} manpower` : ''}.`;
}

function targetPrompt(view: View, task: Task): string {
  const { seat, source, effect, left, proposer } = task;
  if (effect.type === 'offer' && proposer !== null) {
    return `${seatName(proposer)} offers you the ${source}: if you accept, ${termsText(effect, 'rival')}.`;
  }
  if (effect.type === 'either') return `${source}: choose one. ${purseOf(view, seat)}`;
  if (effect.type === 'steer') return `${source}: click the event that is to come next. The others are discarded.`;
  const [first = {}] = targetsFor(view, task) ?? [];
  const noun = ['county', 'character', 'card'].find((field) => field in first) ?? 'rival’s panel';
  const more = left > 1 ? ` (${left} to go)` : '';
  return `${source}: ${effectText(effect)}. Click a ${noun}${isAttack(effect) ? ' to see your odds' : more}.`;
}

function draftPrompt(view: View, seat: Seat, chosen: Place | undefined): string {
  const copy = chosen === undefined ? undefined : copyAt(chosen);
  if (roomInHand(view, seat) === 0) {
    return copy
      ? `Discard ${copy.card} to make room?`
      : 'Your hand is full. To draft, first click a card of yours to discard. Or pass.';
  }
  if (!copy || !('section' in copy))
    return `Draft: click a card in the row, or pass. ${purseOf(view, seat)} Keep some to play with.`;
  const { requires, cost } = faceOf(cardOf(view, copy.card));
  const left = houseOf(view, seat).solidi - draftCost(view, seat, copy.section);
  return `That leaves you ${solidi(left)}. Playing it costs ${cost}${requires && `, and needs ${requires}`}.`;
}

function chosenPrompt(view: View, seat: Seat, chosen: Place): string {
  const card = copyAt(chosen)?.card;
  const character = String(chosen);
  const asking = askingAfter(view, seat, card ? { type: 'play', card } : { type: 'use', character });
  if (asking?.pending[0]) return targetPrompt(asking, asking.pending[0]);
  if (!card) return characterText(characterOf(view, character));
  const { project } = cardOf(view, card);
  if (!project || project.rounds === 1 || view.settings.instalments === 'up-front')
    return faceOf(cardOf(view, card)).text;
  const rest = `${costText(instalmentCost(view, seat, card))} a round for ${plural(project.rounds - 1, 'more round')}`;
  return `Then ${rest}. Your income is ${incomeOf(view, seat).solidi}.`;
}

function playPrompt(view: View, seat: Seat): string {
  const kinds = new Set(legal(view, seat).map(({ type }) => type));
  const ways = [kinds.has('play') && 'a card in your hand', kinds.has('use') && 'a character to use'].filter(Boolean);
  const order = ways.length > 0 ? `Play: click ${ways.join(' or ')}, or pass.` : 'There is nothing that you can play.';
  const ready = roundOrder(view).filter((it) => hasThrone(view, it));
  const warning = ` ${listed(ready.map(seatName))} ${ready.length > 1 ? 'have' : 'has'} enough for the throne.`;
  return `${order} ${purseOf(view, seat)}${ready.length > 0 ? warning : ''}`;
}

export function prompt(view: View, seat: Seat, [chosen]: readonly Place[]): string {
  const [task] = view.pending;
  if (task) return targetPrompt(view, task);
  if (view.phase === 'draft') return draftPrompt(view, seat, chosen);
  if (view.phase === 'play') return chosen === undefined ? playPrompt(view, seat) : chosenPrompt(view, seat, chosen);
  if (chosen !== undefined) return characterText(characterOf(view, String(chosen)));
  return `You are ${seatName(seat)}. Click a claimant to read its ability and what it starts with.`;
}
