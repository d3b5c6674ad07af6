import { unknownName } from '../../protocol/refusal.ts';
import { quote } from '../../protocol/text.ts';
import type { Seat } from '../kit/game.ts';
import { costText, countText, effectText, prerequisiteText } from './card-text.ts';
import { draftCost, playCost, shortfall } from './costs.ts';
import { roomInHand } from './decks.ts';
import type { Cost, Effect } from './effect-schema.ts';
import { cardOf, courtOf, houseOf } from './lookup.ts';
import { freeCharacters } from './opening.ts';
import { affordableDrafts } from './row.ts';
import type { Action, View } from './schema.ts';
import { count, meets } from './tallies.ts';
import { checkTarget } from './target-check.ts';
import { pileOf, targetsFor, targetsOf } from './targets.ts';
import { sectionNames } from './words.ts';

/** Why not, put into words only when someone asks: `legal` meets many more refusals than `check` does. */
type Obstacle = (() => string) | undefined;

function costObstacle(view: View, seat: Seat, name: string, cost: Cost): Obstacle {
  const lack = shortfall(view, seat, cost);
  if (!lack) return undefined;
  const of = lack.part === 'power' ? 'estates' : lack.part;
  return () => `${name} costs ${costText(cost)}, and you have ${countText(lack.has, { of })}`;
}

function targetObstacle(view: View, seat: Seat, name: string, [first]: readonly Effect[]): Obstacle {
  if (!first || targetsOf(view, seat, first)?.length !== 0) return undefined;
  return () => `${name} has no target now, for "${effectText(first)}"`;
}

function playObstacle(view: View, seat: Seat, name: string): Obstacle {
  const [{ requires, effects, project }, { works }] = [cardOf(view, name), houseOf(view, seat)];
  const unmet = requires.find((prerequisite) => !meets(view, seat, prerequisite));
  if (unmet) return () => `${name} needs ${prerequisiteText(unmet)}, not ${count(view, seat, unmet)}`;
  if (project && works.length >= view.settings.worksLimit) {
    return () => `you may have no more improvements under way than ${view.settings.worksLimit}`;
  }
  const unpaid = costObstacle(view, seat, name, playCost(view, seat, name));
  if (unpaid || project) return unpaid;
  // However full the hand is, the card that leaves it makes room for one that is taken.
  if (effects[0]?.type === 'take' && pileOf(view, effects[0]).length > 0) return undefined;
  return targetObstacle(view, seat, name, effects);
}

function useObstacle(view: View, seat: Seat, name: string): Obstacle {
  const character = courtOf(view, seat).find((it) => it.name === name);
  if (!character) return () => `${quote(name)} is neither your claimant nor loyal to you`;
  if (!character.action) return () => `${name} has no action, only perks that apply by themselves`;
  if (view.used.includes(name)) return () => `the action of ${name} has been used this round`;
  const { cost, effects } = character.action;
  return costObstacle(view, seat, `the action of ${name}`, cost) ?? targetObstacle(view, seat, name, effects);
}

/** Whether a seat has what it takes to play a card, if it held the card and the play phase were now. */
export function canPlay(view: View, seat: Seat, card: string): boolean {
  return playObstacle(view, seat, card) === undefined;
}

export function legal(view: View, seat: Seat): Action[] {
  if (view.toAct !== seat) return [];
  const [task] = view.pending;
  if (task) return targetsFor(view, task) ?? [];
  if (view.phase === 'claim') return freeCharacters(view).map(({ name }) => ({ type: 'claim', character: name }));

  const actions: Action[] = [{ type: 'pass' }];
  const hand = new Set(houseOf(view, seat).hand);
  if (view.phase === 'play') {
    for (const card of hand) if (canPlay(view, seat, card)) actions.push({ type: 'play', card });
    for (const { name, action } of courtOf(view, seat)) {
      if (action && !useObstacle(view, seat, name)) actions.push({ type: 'use', character: name });
    }
  } else if (roomInHand(view, seat) === 0) for (const card of hand) actions.push({ type: 'discard', card });
  else for (const choice of affordableDrafts(view, seat)) actions.push({ type: 'draft', ...choice });
  return actions;
}

function checkClaim(view: View, name: string): string | undefined {
  const names = freeCharacters(view).map((character) => character.name);
  if (names.includes(name)) return undefined;
  if (!Object.hasOwn(view.content.characters, name)) return unknownName('character', name, names);
  return `${name} is ${view.offices.some(({ character }) => character === name) ? 'in office' : 'already a claimant'}`;
}

function checkDraft(view: View, seat: Seat, card: string, section: number): string | undefined {
  const lies = view.row.findIndex((cards) => cards.includes(card));
  if (lies < 0) return `${card} is not in the row`;
  if (!view.row[section - 1]?.includes(card)) return `${card} is in section ${lies + 1}, not ${section}`;
  const [price, { solidi }] = [draftCost(view, seat, section), houseOf(view, seat)];
  if (price > solidi) {
    return `section ${sectionNames[section - 1]} costs ${countText(price, { of: 'solidi' })}, and you have ${solidi}`;
  }
  return roomInHand(view, seat) > 0 ? undefined : 'your hand is full; discard a card first';
}

const phaseFor = { claim: 'claim', draft: 'draft', discard: 'draft', play: 'play', use: 'play' } as const;

export function check(view: View, seat: Seat, action: Action): string | undefined {
  if (view.toAct !== seat) return view.ending ? 'the match is over' : 'it is not your turn';
  const [task] = view.pending;
  if (task) return checkTarget(view, task, action);
  if (action.type === 'target') return 'nothing is waiting for a target';
  if (action.type === 'pass') return view.phase === 'claim' ? 'you must claim a character' : undefined;
  if (phaseFor[action.type] !== view.phase) {
    return `${action.type} belongs to the ${phaseFor[action.type]} phase, and this is the ${view.phase} phase`;
  }
  if (action.type === 'claim') return checkClaim(view, action.character);
  if (action.type === 'use') return useObstacle(view, seat, action.character)?.();

  const { card } = action;
  const { hand } = houseOf(view, seat);
  if (!Object.hasOwn(view.content.cards, card)) {
    return unknownName('card', card, [...new Set(action.type === 'draft' ? view.row.flat() : hand)]);
  }
  if (action.type === 'draft') return checkDraft(view, seat, card, action.section);
  if (!hand.includes(card)) return `${card} is not in your hand`;
  if (action.type === 'play') return playObstacle(view, seat, card)?.();
  return roomInHand(view, seat) === 0 ? undefined : 'you may discard only when your hand is full';
}
