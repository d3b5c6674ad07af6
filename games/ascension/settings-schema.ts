import { type Static, Type } from '@sinclair/typebox';
import { Choice } from '../../protocol/values.ts';
import { Range, Switch } from '../kit/schemas.ts';
import { maxStability } from './vocabulary.ts';

export const Settings = Type.Object({
  powerToWin: Range(1, 40, 'The power that the throne takes.'),
  legitimacyToWin: Range(1, 40, 'The legitimacy that the throne takes.'),
  victory: Choice(
    ['both', 'combined'],
    'Whether a seat needs both, or only that their sum reaches the sum of the two.',
  ),
  collapse: Choice(['power', 'nobody'], 'Who wins when stability is 0: the seat with the most power, or nobody.'),
  roundLimit: Range(1, 60, 'Rounds before the seat with the most power wins.'),
  startingStability: Range(1, maxStability, 'Stability at the start.'),
  stabilityFall: Range(0, 5, 'What stability loses at the end of each round.'),
  claimants: Choice(['chosen', 'dealt'], 'Whether seats choose their claimants, or are dealt them by chance.'),
  npcsFirst: Switch('The offices are filled before the claimants are chosen, and not after.'),
  secondSeatSolidi: Range(0, 10, 'With two seats: extra starting solidi for the one that goes second.'),
  openingHand: Range(0, 6, "Cards dealt blind to each seat, besides its claimant's improvement."),
  handLimit: Range(1, 12, 'The most cards that a hand holds.'),
  drafting: Choice(['repeated', 'once'], 'Whether drafting goes on until all pass in a row, or once round the table.'),
  extraRowCards: Range(0, 2, 'Cards in each section of the row, beyond one for each seat.'),
  sectionCost1: Range(0, 12, 'Solidi to draft from section I.'),
  sectionCost2: Range(0, 12, 'Solidi to draft from section II.'),
  sectionCost3: Range(0, 12, 'Solidi to draft from section III.'),
  instalments: Choice(['each-round', 'up-front'], "When an improvement's instalments are paid."),
  worksLimit: Range(1, 4, 'The most improvements that a seat can have under way.'),
  castleUpkeep: Range(0, 5, 'Solidi that each castle costs in each income phase.'),
  castlePercent: Range(0, 90, 'Points that a castle takes from the odds of an attack on its owner in its county.'),
  barracksPercent: Range(0, 90, "Points that each barracks adds to the odds of its owner's attacks."),
  diplomacy: Switch('Adds the cards that offer a rival a bargain or a truce.'),
});
export type Settings = Static<typeof Settings>;
