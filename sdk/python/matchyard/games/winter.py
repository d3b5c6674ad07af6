# Generated from the game's schemas. Do not edit.
# fmt: off
"""The types of Winter."""

from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias

import matchyard


@dataclass(frozen=True, slots=True)
class Tile:
    x: int
    """The column, from the left."""
    y: int
    """The row, from the top."""


@dataclass(frozen=True, slots=True)
class Move:
    """Step one tile."""

    type: ClassVar[Literal["move"]] = "move"
    unit: int
    """The id of one of your survivors."""
    to: Tile
    """A free neighbouring tile."""


Weapon: TypeAlias = Literal["machete", "shotgun", "pistol", "huntingRifle"]


@dataclass(frozen=True, slots=True)
class Attack:
    """Attack a zombie, an enemy or a wall."""

    type: ClassVar[Literal["attack"]] = "attack"
    unit: int
    """The id of one of your survivors."""
    at: Tile
    """The target's tile. For a shotgun, the neighbouring tile that it points at."""
    weapon: Weapon | None = None
    """Leave it out for bare hands."""


PickUpItem: TypeAlias = Literal[
    "all", "food", "junk", "flag", "machete", "shotgun", "pistol", "huntingRifle", "snowshoes", "backpack",
    "radiationSuit", "firstAidKit", "molotov", "ninjaOutfit", "energyDrink", "metalDetector", "megaphone", "grenade",
    "adrenaline",
]


@dataclass(frozen=True, slots=True)
class PickUp:
    """Take something from the survivor's own tile."""

    type: ClassVar[Literal["pickUp"]] = "pickUp"
    unit: int
    """The id of one of your survivors."""
    item: PickUpItem
    """"all" takes all that fits, but never a flag."""
    count: int | None = None
    """For food or junk: how much to take. Leave it out for as much as fits."""


DropItem: TypeAlias = Literal[
    "food", "junk", "flag", "machete", "shotgun", "pistol", "huntingRifle", "snowshoes", "backpack", "radiationSuit",
    "firstAidKit", "molotov", "ninjaOutfit", "energyDrink", "metalDetector", "megaphone", "grenade", "adrenaline",
]


@dataclass(frozen=True, slots=True)
class Drop:
    """Put something on the survivor's own tile. Dropping the flag founds a base."""

    type: ClassVar[Literal["drop"]] = "drop"
    unit: int
    """The id of one of your survivors."""
    item: DropItem
    """Food, junk, your flag or a piece of gear."""
    count: int | None = None
    """For food or junk: how much to drop. Leave it out for all of it."""


@dataclass(frozen=True, slots=True)
class Barricade:
    """Turn 5 junk into 5 health of wall."""

    type: ClassVar[Literal["barricade"]] = "barricade"
    unit: int
    """The id of one of your survivors."""
    at: Tile
    """A neighbouring tile that is bare, or has a wall."""


UseItem: TypeAlias = Literal["firstAidKit", "molotov", "energyDrink", "megaphone", "grenade", "adrenaline"]


@dataclass(frozen=True, slots=True)
class Use:
    """Use a piece of gear."""

    type: ClassVar[Literal["use"]] = "use"
    unit: int
    """The id of one of your survivors."""
    item: UseItem
    """A piece of gear that the survivor carries."""
    at: Tile | None = None
    """The target of a first aid kit, molotov or grenade. Other gear takes none."""


@dataclass(frozen=True, slots=True)
class Radio:
    """Call a recruit to your flag, with the radio on the survivor's own tile."""

    type: ClassVar[Literal["radio"]] = "radio"
    unit: int
    """The id of one of your survivors."""


@dataclass(frozen=True, slots=True)
class End:
    """End your turn. The zombies act next."""

    type: ClassVar[Literal["end"]] = "end"


Action: TypeAlias = Move | Attack | PickUp | Drop | Barricade | Use | Radio | End


@dataclass(frozen=True, slots=True)
class Settings:
    food_to_win: int
    """The food in its base that wins a seat the match."""
    round_limit: int
    """The match ends after this many rounds, of one turn for each seat."""
    survivor_tiebreak: Literal["most", "fewest"]
    """Whether more or fewer survivors win when food is level."""
    moves_per_turn: int
    """The tiles that a survivor may move in a turn."""
    actions_per_turn: int
    """The attacks, barricades, uses and radio calls that a survivor may make in a turn."""
    transfers_per_turn: int
    """The pick-ups and drops that a survivor may make in a turn."""
    earshot: int
    """How far away a zombie hears a noise of less than 20."""
    radio_cooldown: int
    """The turns, counting both seats', until a radio works again."""
    first_aid_healing: int
    """The health that a first aid kit gives back."""
    fire_turns: int
    """The turns, counting both seats', that a molotov's fire burns."""
    food_per_side: int
    """The food on each half of a new map."""
    junk_per_side: int
    """The junk on each half of a new map."""
    zombies_per_side: int
    """The zombies on each half of a new map."""
    radios_per_side: int
    """The radios on each half of the map."""
    food_per_extra_survivor: int
    """How much each of a seat's survivors past 10 adds to the food that it needs."""
    zombies_chase_leader: bool
    """While one base holds more food, zombies head only for the survivors of its seat."""
    fog_of_war: bool
    """A seat sees only the tiles within `sight` of its survivors."""
    sight: int
    """How far a survivor sees in fog of war."""
    extra_gear: bool
    """Grenades and adrenaline are on the map."""
    machete_weight: int
    """The weight of the machete."""
    shotgun_weight: int
    """The weight of the shotgun."""
    pistol_weight: int
    """The weight of the pistol."""
    hunting_rifle_weight: int
    """The weight of the hunting rifle."""
    snowshoes_weight: int
    """The weight of the snowshoes."""
    backpack_weight: int
    """The weight of the backpack."""
    radiation_suit_weight: int
    """The weight of the radiation suit."""
    first_aid_kit_weight: int
    """The weight of the first aid kit."""
    molotov_weight: int
    """The weight of the molotov."""
    ninja_outfit_weight: int
    """The weight of the ninja outfit."""
    energy_drink_weight: int
    """The weight of the energy drink."""
    metal_detector_weight: int
    """The weight of the metal detector."""
    megaphone_weight: int
    """The weight of the megaphone."""
    grenade_weight: int
    """The weight of the grenade."""
    adrenaline_weight: int
    """The weight of the adrenaline."""


@dataclass(frozen=True, slots=True)
class Wall:
    x: int
    """The column, from the left."""
    y: int
    """The row, from the top."""
    health: int
    """It falls at 0."""


Gear: TypeAlias = Literal[
    "machete", "shotgun", "pistol", "huntingRifle", "snowshoes", "backpack", "radiationSuit", "firstAidKit", "molotov",
    "ninjaOutfit", "energyDrink", "metalDetector", "megaphone", "grenade", "adrenaline",
]


@dataclass(frozen=True, slots=True)
class Pile:
    x: int
    """The column, from the left."""
    y: int
    """The row, from the top."""
    food: int
    """Food here."""
    junk: int
    """Junk here."""
    gear: tuple[Gear, ...]
    """One entry a piece, in alphabetical order."""


@dataclass(frozen=True, slots=True)
class ViewRadio:
    x: int
    """The column, from the left."""
    y: int
    """The row, from the top."""
    ready_on: int
    """The first turn on which it works."""


@dataclass(frozen=True, slots=True)
class Fire:
    x: int
    """The column, from the left."""
    y: int
    """The row, from the top."""
    last_turn: int
    """It goes out after the zombies of this turn."""


@dataclass(frozen=True, slots=True)
class Flag:
    seat: int
    """0 is Blue and 1 is Orange."""
    x: int
    """The column, from the left."""
    y: int
    """The row, from the top."""
    planted: bool
    """true: the 3 x 3 around it is a base. false: it fell when its carrier died."""


@dataclass(frozen=True, slots=True)
class Survivor:
    id: int
    """Never changes, not even when a survivor rises as a zombie. No two units share one."""
    seat: int
    """0 is Blue and 1 is Orange."""
    x: int
    """The column, from the left."""
    y: int
    """The row, from the top."""
    health: int
    """It dies at 0."""
    endurance: float
    """What moves and attacks spend. May end in .5."""
    noise: float
    """Made since its seat's turn last began. May end in .5."""
    food: int
    """The food that it carries."""
    junk: int
    """The junk that it carries."""
    gear: tuple[Gear, ...]
    """One entry a piece, in alphabetical order."""
    has_flag: bool
    """Whether it carries its seat's flag."""
    moves_left: int
    """Tiles that it may still move this turn."""
    actions_left: int
    """Attacks, barricades, uses and radio calls that it may still make this turn."""
    transfers_left: int
    """Pick-ups and drops that it may still make this turn."""
    acted: bool
    """Whether it has done anything since its seat's turn last began."""


@dataclass(frozen=True, slots=True)
class Zombie:
    id: int
    """Never changes, not even when a survivor rises as a zombie. No two units share one."""
    x: int
    """The column, from the left."""
    y: int
    """The row, from the top."""
    health: int
    """It dies at 0."""
    gear: tuple[Gear, ...]
    """One entry a piece, in alphabetical order."""


@dataclass(frozen=True, slots=True)
class Ending:
    winner: int
    """0 is Blue and 1 is Orange."""
    by: Literal["food", "extermination", "round-limit", "forfeit"]
    """What ended the match."""
    tiebreak: Literal["food", "survivors", "coin"] | None
    """What chose the winner at the round limit, or when both seats won at once. Otherwise null."""


@dataclass(frozen=True, slots=True)
class View:
    """Walls, piles, radios and fires are listed by y, then x. In fog, lists hold only what is in sight."""

    turn: int
    """Blue's turns are odd, and Orange's even."""
    to_act: int | None
    """null once the match is over."""
    terrain: tuple[str, ...]
    """terrain[y][x] is "." for snow, "_" for a building's floor, or "?" in the fog."""
    walls: tuple[Wall, ...]
    """Nothing else is ever on the tile of a wall."""
    piles: tuple[Pile, ...]
    """What lies on the ground. A pile is never empty."""
    radios: tuple[ViewRadio, ...]
    """They never move, and block nothing."""
    fires: tuple[Fire, ...]
    """The tiles that burn."""
    flags: tuple[Flag, ...]
    """The flags that nobody carries, by seat. You always see your own."""
    survivors: tuple[Survivor, ...]
    """Of both seats, by id."""
    zombies: tuple[Zombie, ...]
    """By id."""
    food: tuple[int | None, ...]
    """By seat: the food in its base, which is its score. In fog of war, null for any seat but your own."""
    food_needed: tuple[int | None, ...]
    """By seat: the food that it needs to win. In fog of war, null for any seat but your own."""
    founded: tuple[bool | None, ...]
    """By seat: whether it has ever planted its flag. In fog of war, null for any seat but your own."""
    next_id: int | None
    """The id of the next recruit. null in fog, where ids are random."""
    ending: Ending | None
    """null until the match is over."""
    settings: Settings
    """The settings of this match."""


@dataclass(frozen=True, slots=True)
class MoveEvent:
    """A survivor or a zombie steps one tile."""

    type: ClassVar[Literal["move"]] = "move"
    unit: int
    """The unit's id."""
    seat: int | None
    """null for a zombie."""
    from_: Tile
    """The tile that it leaves."""
    to: Tile
    """The tile that it enters."""


@dataclass(frozen=True, slots=True)
class AttackEvent:
    """A survivor or a zombie attacks. What comes of it follows, as `hurt`, `wallHit` or `fail`."""

    type: ClassVar[Literal["attack"]] = "attack"
    unit: int
    """The unit's id."""
    seat: int | None
    """null for a zombie."""
    from_: Tile
    """Where the unit stands."""
    at: Tile
    """The tile aimed at."""
    weapon: Weapon | None
    """null for bare hands, or a bite."""


@dataclass(frozen=True, slots=True)
class HurtEvent:
    """A unit takes damage. It does not say from whom."""

    type: ClassVar[Literal["hurt"]] = "hurt"
    unit: int
    """The unit's id."""
    seat: int | None
    """null for a zombie."""
    at: Tile
    """Where it happens."""
    cause: Literal["blow", "shot", "zombie", "fire", "blast"]
    """A blow is from hands or a machete."""
    damage: int
    """The damage dealt, which may be more than the health that it had."""
    health: int
    """The health that it has now."""


@dataclass(frozen=True, slots=True)
class Dropped:
    """What falls on the tile."""

    food: int
    """Food."""
    junk: int
    """Junk."""
    gear: tuple[Gear, ...]
    """One entry a piece, in alphabetical order."""
    flag: bool
    """Its seat's flag."""


@dataclass(frozen=True, slots=True)
class DeathEvent:
    """A unit dies."""

    type: ClassVar[Literal["death"]] = "death"
    unit: int
    """The unit's id."""
    seat: int | None
    """null for a zombie."""
    at: Tile
    """Where it happens."""
    rises: bool
    """Whether it is now a zombie, with the same id and its gear."""
    dropped: Dropped
    """What falls on the tile."""


@dataclass(frozen=True, slots=True)
class WallHitEvent:
    """A wall takes damage, and falls if its health is now 0."""

    type: ClassVar[Literal["wallHit"]] = "wallHit"
    at: Tile
    """Where it happens."""
    damage: int
    """The damage dealt."""
    health: int
    """The health that it has now."""


@dataclass(frozen=True, slots=True)
class BarricadeEvent:
    """A survivor builds a wall, or adds to one."""

    type: ClassVar[Literal["barricade"]] = "barricade"
    unit: int
    """The unit's id."""
    seat: int
    """0 is Blue and 1 is Orange."""
    from_: Tile
    """Where the unit stands."""
    at: Tile
    """Where it happens."""
    health: int
    """The health that it has now."""


@dataclass(frozen=True, slots=True)
class PickUpEvent:
    """A survivor picks up one thing."""

    type: ClassVar[Literal["pickUp"]] = "pickUp"
    unit: int
    """The unit's id."""
    seat: int
    """0 is Blue and 1 is Orange."""
    at: Tile
    """Where it happens."""
    item: DropItem
    """Food, junk, your flag or a piece of gear."""
    count: int
    """How much leaves the tile."""
    junk_gained: int
    """The junk that a metal detector adds to that."""


@dataclass(frozen=True, slots=True)
class DropEvent:
    """A survivor drops one thing. A dropped flag is planted."""

    type: ClassVar[Literal["drop"]] = "drop"
    unit: int
    """The unit's id."""
    seat: int
    """0 is Blue and 1 is Orange."""
    at: Tile
    """Where it happens."""
    item: DropItem
    """Food, junk, your flag or a piece of gear."""
    count: int
    """How much lands on the tile."""
    junk_lost: int
    """The junk that vanishes because of a metal detector."""


@dataclass(frozen=True, slots=True)
class FortEvent:
    """A seat's first base is on snow: the 3 x 3 becomes floor, and walls of 50 health go up."""

    type: ClassVar[Literal["fort"]] = "fort"
    seat: int
    """0 is Blue and 1 is Orange."""
    at: Tile
    """The flag's tile."""
    walls: tuple[Tile, ...]
    """The new walls."""


@dataclass(frozen=True, slots=True)
class UseEvent:
    """A survivor uses a piece of gear. What comes of it follows."""

    type: ClassVar[Literal["use"]] = "use"
    unit: int
    """The unit's id."""
    seat: int
    """0 is Blue and 1 is Orange."""
    from_: Tile
    """Where the unit stands."""
    item: UseItem
    """The gear."""
    at: Tile
    """The target, or the survivor's own tile."""


@dataclass(frozen=True, slots=True)
class HealEvent:
    """A first aid kit heals a unit."""

    type: ClassVar[Literal["heal"]] = "heal"
    unit: int
    """The unit's id."""
    seat: int | None
    """null for a zombie."""
    at: Tile
    """Where it happens."""
    amount: int
    """The health gained."""
    health: int
    """The health that it has now."""


@dataclass(frozen=True, slots=True)
class RecoverEvent:
    """A survivor gains endurance."""

    type: ClassVar[Literal["recover"]] = "recover"
    unit: int
    """The unit's id."""
    seat: int
    """0 is Blue and 1 is Orange."""
    at: Tile
    """Where it happens."""
    by: Literal["base", "rest", "drink"]
    """It began its turn in its base, had been idle, or had an energy drink."""
    endurance: float
    """The endurance that it has now."""


@dataclass(frozen=True, slots=True)
class FireEvent:
    """A tile catches fire."""

    type: ClassVar[Literal["fire"]] = "fire"
    at: Tile
    """Where it happens."""
    last_turn: int
    """The last turn on which it burns."""


@dataclass(frozen=True, slots=True)
class FireOutEvent:
    """A fire goes out."""

    type: ClassVar[Literal["fireOut"]] = "fireOut"
    at: Tile
    """Where it happens."""


@dataclass(frozen=True, slots=True)
class RadioEvent:
    """A survivor calls for a recruit."""

    type: ClassVar[Literal["radio"]] = "radio"
    unit: int
    """The unit's id."""
    seat: int
    """0 is Blue and 1 is Orange."""
    at: Tile
    """Where it happens."""
    ready_on: int
    """The turn on which this radio works again."""


@dataclass(frozen=True, slots=True)
class RecruitEvent:
    """A new survivor arrives."""

    type: ClassVar[Literal["recruit"]] = "recruit"
    unit: int
    """The unit's id."""
    seat: int
    """0 is Blue and 1 is Orange."""
    at: Tile
    """Where it happens."""


@dataclass(frozen=True, slots=True)
class FailEvent:
    """A legal action comes to nothing, and its cost is paid. In fog, only the survivor's seat is told."""

    type: ClassVar[Literal["fail"]] = "fail"
    unit: int
    """The unit's id."""
    seat: int
    """0 is Blue and 1 is Orange."""
    at: Tile
    """Where the unit stands."""
    why: Literal["hidden-wall", "no-room"]
    """A wall in the fog stopped the shot, or no tile is free for a recruit."""


@dataclass(frozen=True, slots=True)
class ScoreEvent:
    """The food in a seat's base changes. In fog, only that seat is told."""

    type: ClassVar[Literal["score"]] = "score"
    seat: int
    """0 is Blue and 1 is Orange."""
    food: int
    """The food there now."""
    change: int
    """How much more that is than before. Negative for a loss."""


@dataclass(frozen=True, slots=True)
class EndEvent:
    """A seat ends its turn. The zombies act, then the other seat's noise and allowances are reset."""

    type: ClassVar[Literal["end"]] = "end"
    seat: int
    """0 is Blue and 1 is Orange."""


Event: TypeAlias = (
    MoveEvent | AttackEvent | HurtEvent | DeathEvent | WallHitEvent | BarricadeEvent | PickUpEvent | DropEvent
    | FortEvent | UseEvent | HealEvent | RecoverEvent | FireEvent | FireOutEvent | RadioEvent | RecruitEvent | FailEvent
    | ScoreEvent | EndEvent
)
"""Each happening is told once, and no event has a censored twin, so the log of the referee never repeats itself.
Instead a cause (`attack`, `use`, `radio`) and its effects (`hurt`, `fire`, `recruit`) are separate events. In fog of
war an event goes, whole, to each seat that sees every tile it tells of at that moment. So a survivor shot from the
fog gets `hurt` but no `attack`, and a step into or out of sight shows only in the view. A spectator in fog gets only
`end`.
"""


Match: TypeAlias = matchyard.Match[Settings]
Turn: TypeAlias = matchyard.Turn[Settings, View, Action, Event]
Outcome: TypeAlias = matchyard.Outcome[View, Action, Event]
MatchEnd: TypeAlias = matchyard.MatchEnd[View, Event]

game: matchyard.Game[Settings, View, Action, Event] = matchyard.Game(
    "winter", version=1, settings=Settings, view=View, action=Action, event=Event
)
