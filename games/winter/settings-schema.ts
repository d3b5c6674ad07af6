import { type Static, type TInteger, Type } from '@sinclair/typebox';
import { Choice } from '../../protocol/values.ts';
import { Range, Switch, withDefaults } from '../kit/schemas.ts';
import { type Gear, gearNames, gearTable } from './gear.ts';
import { defaults } from './settings.ts';

const weights = Object.fromEntries(
  gearNames.map((gear) => [`${gear}Weight`, Range(0, 5, `The weight of the ${gearTable[gear].label}.`)]),
) as Record<`${Gear}Weight`, TInteger>;

/** The settings as a view carries them. */
export const SettingValues = Type.Object(
  {
    foodToWin: Range(1, 1000, 'The food in its base that wins a seat the match.'),
    roundLimit: Range(1, 500, 'The match ends after this many rounds, of one turn for each seat.'),
    survivorTiebreak: Choice(['most', 'fewest'], 'Whether more or fewer survivors win when food is level.'),
    movesPerTurn: Range(1, 10, 'The tiles that a survivor may move in a turn.'),
    actionsPerTurn: Range(1, 10, 'The attacks, barricades, uses and radio calls that a survivor may make in a turn.'),
    transfersPerTurn: Range(1, 20, 'The pick-ups and drops that a survivor may make in a turn.'),
    earshot: Range(0, 58, 'How far away a zombie hears a noise of less than 20.'),
    radioCooldown: Range(2, 1000, "The turns, counting both seats', until a radio works again."),
    firstAidHealing: Range(1, 10, 'The health that a first aid kit gives back.'),
    fireTurns: Range(1, 100, "The turns, counting both seats', that a molotov's fire burns."),
    foodPerSide: Range(1, 1000, 'The food on each half of a new map.'),
    junkPerSide: Range(0, 200, 'The junk on each half of a new map.'),
    zombiesPerSide: Range(0, 30, 'The zombies on each half of a new map.'),
    radiosPerSide: Range(0, 4, 'The radios on each half of the map.'),
    foodPerExtraSurvivor: Range(0, 100, "How much each of a seat's survivors past 10 adds to the food that it needs."),
    zombiesChaseLeader: Switch('While one base holds more food, zombies head only for the survivors of its seat.'),
    fogOfWar: Switch('A seat sees only the tiles within `sight` of its survivors.'),
    // From 4, a survivor sees every tile that decides whether its own action is legal, a rifle's line of fire aside.
    sight: Range(4, 58, 'How far a survivor sees in fog of war.'),
    extraGear: Switch('Grenades and adrenaline are on the map.'),
    ...weights,
  },
  { description: 'The settings of this match.' },
);
export type Settings = Static<typeof SettingValues>;

export const Settings = withDefaults(SettingValues, defaults);
