import type { Details } from '../../../kit/board.ts';
import type { Seat } from '../../../kit/game.ts';
import { capitalised, costText, countText, listed, prerequisiteText, roleText } from '../../card-text.ts';
import type { Card, Character, EventCard } from '../../content-schema.ts';
import { draftCost, playCost, shortfall } from '../../costs.ts';
import { seatsHit } from '../../event-cards.ts';
import { characterText, eventText, faceOf } from '../../faces.ts';
import { provinceLeader } from '../../land.ts';
import { canPlay } from '../../legality.ts';
import { houseOf } from '../../lookup.ts';
import type { View } from '../../schema.ts';
import { count, meets } from '../../tallies.ts';
import { seatName, sectionNames } from '../../words.ts';
import { counted, factsOf, nameOrNobody } from './facts.ts';
import type { Copy } from './places.ts';

/** What a seat would pay to play a card, or what stands in its way. It follows the seat's name. */
function prospectOf(view: View, seat: Seat, { name, requires, project }: Card): string {
  const cost = playCost(view, seat, name);
  if (canPlay(view, seat, name)) return `can, for ${costText(cost)}`;
  const unmet = requires.find((prerequisite) => !meets(view, seat, prerequisite));
  if (unmet) return `cannot: it needs ${prerequisiteText(unmet)}, not ${count(view, seat, unmet)}`;
  if (project && houseOf(view, seat).works.length >= view.settings.worksLimit) {
    return 'cannot: too many improvements are under way';
  }
  const lack = shortfall(view, seat, cost);
  if (!lack) return 'cannot: it has no target';
  return `cannot pay ${costText(cost)} with ${countText(lack.has, { of: lack.part === 'power' ? 'estates' : lack.part })}`;
}

/** What a card is to its holder, or else to the seat that is to act. */
function standingOf(view: View, card: Card, copy: Copy | undefined): Details['facts'] {
  const { name, project } = card;
  const holder = copy && 'seat' in copy ? view.houses[copy.seat] : undefined;
  const work = holder?.works.find((it) => it.card === name);
  if (work) return [['Under way', `${work.paid} of ${project?.rounds} instalments paid`]];
  if (holder?.improvements.includes(name)) return [['Completed by', seatName(holder.seat)]];
  const seat = holder?.seat ?? view.toAct;
  if (seat === null) return [];
  const section = copy && 'section' in copy && view.row[copy.section - 1]?.includes(name) && copy.section;
  const price = section && countText(draftCost(view, seat, section), { of: 'solidi' });
  return factsOf(
    ['In the row', section && `Section ${sectionNames[section - 1]}: ${price} for ${seatName(seat)}`],
    ['In hand', holder?.hand.includes(name) && (holder.open.includes(name) ? 'Open to all' : 'Hidden from rivals')],
    ['To play', `${seatName(seat)} ${prospectOf(view, seat, card)}`],
  );
}

export function cardDetails(view: View, card: Card, copy?: Copy): Details {
  const { name, kind, copies, project } = card;
  const { requires, cost, text, bonus } = faceOf(card);
  return {
    title: `${name}, ${kind}`,
    seat: copy && 'seat' in copy ? copy.seat : undefined,
    facts: factsOf(
      ['Needs', capitalised(requires)],
      ['Costs', capitalised(cost)],
      ['Effect', text],
      ['Bonus', bonus && `If ${project?.character} is loyal to you as you play it: ${bonus}`],
      ...standingOf(view, card, copy),
      ['Copies', copies > 1 && copies],
    ),
    data: card,
  };
}

function startText({ content }: View, { name, start }: Character): string {
  const cards = Object.values(content.cards).filter(({ project }) => project?.character === name);
  return listed([
    countText(start.solidi, { of: 'solidi' }),
    `a stipend of ${start.stipend}`,
    `${start.legitimacy} legitimacy`,
    `${countText(start.counties.length, { of: 'estates' })} (${counted(start.counties)})`,
    ...cards.map((card) => card.name),
  ]);
}

export function characterDetails(view: View, character: Character): Details {
  const { name, power, roles, action } = character;
  const office = view.offices.find((it) => it.character === name);
  const house = view.houses.find(({ claimant }) => claimant === name);
  const card = Object.values(view.content.cards).find(({ project }) => project?.character === name);
  return {
    title: house ? `${name}, ${seatName(house.seat)}’s claimant` : office ? `${name}, ${office.title}` : name,
    seat: house?.seat ?? office?.loyalTo ?? undefined,
    facts: factsOf(
      ['Ability', characterText(character)],
      ['Action', action && (house ?? office) && `${view.used.includes(name) ? 'Used' : 'Not used'} this round`],
      ['Power', !house && (office ? power : `${power} in office; none as a claimant`)],
      ['Loyal to', office && capitalised(nameOrNobody(office.loyalTo))],
      ['Role', !house && capitalised((office ? [office.role] : roles).map(roleText).join(', '))],
      ['Province', office?.province && `Led by ${nameOrNobody(provinceLeader(view, office.province))}`],
      ['Bonus to', office && card?.name],
      ['Starts with', !office && startText(view, character)],
    ),
    data: office ? { office, character } : character,
  };
}

export function eventDetails(view: View, event: EventCard): Details {
  const { name, level, effects } = event;
  const ahead = view.upcoming.findIndex((it) => it.event === name);
  const isComing = ahead >= 0;
  return {
    title: `${name}, ${view.event === name ? 'this round’s event' : 'event'}`,
    facts: factsOf(
      ['Effect', eventText(event)],
      ['Comes', isComing && (ahead === 0 ? 'Next round' : `In ${ahead + 1} rounds`)],
      ['Seen by', listed(view.upcoming[ahead]?.seenBy.map(seatName) ?? [])],
      ['Would hit', isComing && effects.length > 0 && (listed(seatsHit(view, event).map(seatName)) || 'Nobody')],
      ['Level', level],
    ),
    data: event,
  };
}
