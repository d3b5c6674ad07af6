# Generated from the game's schemas. Do not edit.
# fmt: off
"""The types of Ascension."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Literal, TypeAlias

import matchyard


@dataclass(frozen=True, slots=True)
class Claim:
    """Choose your claimant."""

    type: ClassVar[Literal["claim"]] = "claim"
    character: str
    """A character that is not taken or in office."""


@dataclass(frozen=True, slots=True)
class Draft:
    """Buy a card from the row."""

    type: ClassVar[Literal["draft"]] = "draft"
    card: str
    """The card."""
    section: int
    """Where it lies."""


@dataclass(frozen=True, slots=True)
class Discard:
    """In the draft, make room in a full hand. Your turn goes on."""

    type: ClassVar[Literal["discard"]] = "discard"
    card: str
    """The card."""


@dataclass(frozen=True, slots=True)
class Play:
    """Play a card from your hand."""

    type: ClassVar[Literal["play"]] = "play"
    card: str
    """The card."""


@dataclass(frozen=True, slots=True)
class Use:
    """Use a character's action."""

    type: ClassVar[Literal["use"]] = "use"
    character: str
    """Your claimant, or a character loyal to you."""


@dataclass(frozen=True, slots=True)
class Target:
    """Choose for the first pending effect. Give just the fields that it asks for."""

    type: ClassVar[Literal["target"]] = "target"
    county: str | None = None
    """A county."""
    character: str | None = None
    """A character in office."""
    card: str | None = None
    """An action card."""
    event: str | None = None
    """One of the events shown."""
    rival: int | None = None
    """Another seat."""
    option: int | None = None
    """A place in the options of an either, from 0."""
    accept: bool | None = None
    """The answer to an offer."""


@dataclass(frozen=True, slots=True)
class Pass:
    """Do nothing. You are asked again unless all pass in a row."""

    type: ClassVar[Literal["pass"]] = "pass"


Action: TypeAlias = Claim | Draft | Discard | Play | Use | Target | Pass


@dataclass(frozen=True, slots=True)
class Settings:
    power_to_win: int
    """The power that the throne takes."""
    legitimacy_to_win: int
    """The legitimacy that the throne takes."""
    victory: Literal["both", "combined"]
    """Whether a seat needs both, or only that their sum reaches the sum of the two."""
    collapse: Literal["power", "nobody"]
    """Who wins when stability is 0: the seat with the most power, or nobody."""
    round_limit: int
    """Rounds before the seat with the most power wins."""
    starting_stability: int
    """Stability at the start."""
    stability_fall: int
    """What stability loses at the end of each round."""
    claimants: Literal["chosen", "dealt"]
    """Whether seats choose their claimants, or are dealt them by chance."""
    npcs_first: bool
    """The offices are filled before the claimants are chosen, and not after."""
    second_seat_solidi: int
    """With two seats: extra starting solidi for the one that goes second."""
    opening_hand: int
    """Cards dealt blind to each seat, besides its claimant's improvement."""
    hand_limit: int
    """The most cards that a hand holds."""
    drafting: Literal["repeated", "once"]
    """Whether drafting goes on until all pass in a row, or once round the table."""
    extra_row_cards: int
    """Cards in each section of the row, beyond one for each seat."""
    section_cost1: int
    """Solidi to draft from section I."""
    section_cost2: int
    """Solidi to draft from section II."""
    section_cost3: int
    """Solidi to draft from section III."""
    instalments: Literal["each-round", "up-front"]
    """When an improvement's instalments are paid."""
    works_limit: int
    """The most improvements that a seat can have under way."""
    castle_upkeep: int
    """Solidi that each castle costs in each income phase."""
    castle_percent: int
    """Points that a castle takes from the odds of an attack on its owner in its county."""
    barracks_percent: int
    """Points that each barracks adds to the odds of its owner's attacks."""
    diplomacy: bool
    """Adds the cards that offer a rival a bargain or a truce."""


Resource: TypeAlias = Literal["solidi", "manpower", "legitimacy", "wards"]


PerOf: TypeAlias = Literal[
    "solidi", "manpower", "legitimacy", "wards", "power", "estates", "counties", "provinces", "termini", "routes",
    "castles", "barracks", "loyal", "improvements", "stability",
]


Province: TypeAlias = Literal["Thrace", "Samos", "Paphlagonia", "Seleucia", "Chaldia"]


Role: TypeAlias = Literal["governor", "churchLeader", "scholar", "general", "admiral", "merchant", "notable"]


@dataclass(frozen=True, slots=True)
class Per:
    """Multiplies the amount by a count."""

    of: PerOf
    """What is counted. provinces, termini and routes count those that the seat leads."""
    province: Province | None = None
    """With estates: only those in this province."""
    role: Role | None = None
    """With loyal: only those in an office of this role."""
    every: int | None = None
    """The count is divided by this, rounding down."""
    most: int | None = None
    """A cap on the result."""


@dataclass(frozen=True, slots=True)
class GainEffect:
    """Gain a resource."""

    type: ClassVar[Literal["gain"]] = "gain"
    resource: Resource
    """Which."""
    amount: int
    """How many."""
    per: Per | None = None
    """Multiplies the amount by a count."""


@dataclass(frozen=True, slots=True)
class LoseEffect:
    """Lose a resource, as far as you have it."""

    type: ClassVar[Literal["lose"]] = "lose"
    resource: Resource
    """Which."""
    amount: int
    """How many."""
    per: Per | None = None
    """Multiplies the amount by a count."""


@dataclass(frozen=True, slots=True)
class StabilityEffect:
    """Change stability."""

    type: ClassVar[Literal["stability"]] = "stability"
    amount: int
    """Negative for a fall."""


@dataclass(frozen=True, slots=True)
class SettleEffect:
    """Place estates, each in a county with room. Target: county."""

    type: ClassVar[Literal["settle"]] = "settle"
    amount: int
    """How many."""
    province: Province | None = None
    """Only in this province."""
    terminus: bool | None = None
    """If true, only in a terminus of a trade route."""
    holding: Literal["own", "new"] | None = None
    """Only where you have an estate, or only where you have none."""


@dataclass(frozen=True, slots=True)
class DevelopEffect:
    """Raise the development of a county of yours by 1, and place an estate. Target: county."""

    type: ClassVar[Literal["develop"]] = "develop"
    province: Province | None = None
    """Only in this province."""
    terminus: bool | None = None
    """If true, only in a terminus of a trade route."""


Building: TypeAlias = Literal["castle", "barracks"]


@dataclass(frozen=True, slots=True)
class BuildEffect:
    """Build in a county of yours that has no such building. Target: county."""

    type: ClassVar[Literal["build"]] = "build"
    building: Building
    """Which."""


@dataclass(frozen=True, slots=True)
class SwayEffect:
    """Gain the loyalty of neutral characters. Target: character."""

    type: ClassVar[Literal["sway"]] = "sway"
    amount: int
    """How many."""
    role: Role | None = None
    """Only a character in an office of this role."""
    max_power: int | None = None
    """Only a character of this power or less."""


@dataclass(frozen=True, slots=True)
class BorrowEffect:
    """Use, for nothing, the action of a character in office. Target: character."""

    type: ClassVar[Literal["borrow"]] = "borrow"
    role: Role | None = None
    """Only a character in an office of this role."""


@dataclass(frozen=True, slots=True)
class DrawEffect:
    """Draw cards blind, as far as your hand has room."""

    type: ClassVar[Literal["draw"]] = "draw"
    amount: int
    """How many."""


@dataclass(frozen=True, slots=True)
class TakeEffect:
    """Take a card openly, for nothing. Target: card."""

    type: ClassVar[Literal["take"]] = "take"
    from_: Literal["row", "discards"]
    """Whence."""


@dataclass(frozen=True, slots=True)
class ExposeEffect:
    """Turn a rival's blind cards face up. Target: rival."""

    type: ClassVar[Literal["expose"]] = "expose"


@dataclass(frozen=True, slots=True)
class ForeseeEffect:
    """See the next events in secret."""

    type: ClassVar[Literal["foresee"]] = "foresee"
    amount: int
    """How many."""


@dataclass(frozen=True, slots=True)
class SteerEffect:
    """Show the next events to all, keep one on top and discard the rest. Target: event."""

    type: ClassVar[Literal["steer"]] = "steer"
    amount: int
    """How many."""


@dataclass(frozen=True, slots=True)
class HastenEffect:
    """Count an instalment of an improvement of yours as paid. Target: card."""

    type: ClassVar[Literal["hasten"]] = "hasten"
    amount: int
    """How many."""


@dataclass(frozen=True, slots=True)
class AbandonEffect:
    """Give up estates. Target: county."""

    type: ClassVar[Literal["abandon"]] = "abandon"
    amount: int
    """How many."""
    province: Province | None = None
    """Only in this province."""
    terminus: bool | None = None
    """If true, only in a terminus of a trade route."""


@dataclass(frozen=True, slots=True)
class DismissEffect:
    """Give up the loyalty of characters. Target: character."""

    type: ClassVar[Literal["dismiss"]] = "dismiss"
    amount: int
    """How many."""


@dataclass(frozen=True, slots=True)
class DemolishEffect:
    """Give up a building. Target: county."""

    type: ClassVar[Literal["demolish"]] = "demolish"
    building: Building
    """Which."""


@dataclass(frozen=True, slots=True)
class SeizeEffect:
    """Replace a rival's estates in one county with yours. Target: county and rival."""

    type: ClassVar[Literal["seize"]] = "seize"
    percent: int
    """The odds of success. For an attack: before barracks, castles and perks."""
    amount: int
    """How many."""
    province: Province | None = None
    """Only in this province."""
    terminus: bool | None = None
    """If true, only in a terminus of a trade route."""


@dataclass(frozen=True, slots=True)
class BurnEffect:
    """Remove a rival's estates from one county. Target: county and rival."""

    type: ClassVar[Literal["burn"]] = "burn"
    percent: int
    """The odds of success. For an attack: before barracks, castles and perks."""
    amount: int
    """How many."""
    province: Province | None = None
    """Only in this province."""
    terminus: bool | None = None
    """If true, only in a terminus of a trade route."""


@dataclass(frozen=True, slots=True)
class RazeEffect:
    """Remove a rival's buildings from one county. Target: county and rival."""

    type: ClassVar[Literal["raze"]] = "raze"
    percent: int
    """The odds of success. For an attack: before barracks, castles and perks."""


@dataclass(frozen=True, slots=True)
class SubornEffect:
    """Take the loyalty of a rival's character. Target: character and rival."""

    type: ClassVar[Literal["suborn"]] = "suborn"
    percent: int
    """The odds of success. For an attack: before barracks, castles and perks."""


@dataclass(frozen=True, slots=True)
class EstrangeEffect:
    """Make a rival's character neutral. Target: character and rival."""

    type: ClassVar[Literal["estrange"]] = "estrange"
    percent: int
    """The odds of success. For an attack: before barracks, castles and perks."""


@dataclass(frozen=True, slots=True)
class RobEffect:
    """Take solidi from a rival. Target: rival."""

    type: ClassVar[Literal["rob"]] = "rob"
    percent: int
    """The odds of success. For an attack: before barracks, castles and perks."""
    amount: int
    """How many."""


@dataclass(frozen=True, slots=True)
class SlanderEffect:
    """Make a rival lose legitimacy. Target: rival."""

    type: ClassVar[Literal["slander"]] = "slander"
    percent: int
    """The odds of success. For an attack: before barracks, castles and perks."""
    amount: int
    """How many."""


@dataclass(frozen=True, slots=True)
class SabotageEffect:
    """Undo instalments of a rival's improvement. Target: card and rival."""

    type: ClassVar[Literal["sabotage"]] = "sabotage"
    percent: int
    """The odds of success. For an attack: before barracks, castles and perks."""
    amount: int
    """How many."""


@dataclass(frozen=True, slots=True)
class Cost:
    solidi: int
    """Money."""
    manpower: int
    """Soldiers."""
    legitimacy: int
    """Standing."""
    power: int
    """Estates to give up. Each is chosen with a target action."""


PlainEffect: TypeAlias = (
    GainEffect | LoseEffect | StabilityEffect | SettleEffect | DevelopEffect | BuildEffect | SwayEffect | BorrowEffect
    | DrawEffect | TakeEffect | ExposeEffect | ForeseeEffect | SteerEffect | HastenEffect | AbandonEffect
    | DismissEffect | DemolishEffect | SeizeEffect | BurnEffect | RazeEffect | SubornEffect | EstrangeEffect | RobEffect
    | SlanderEffect | SabotageEffect
)
"""An effect that holds no others."""


@dataclass(frozen=True, slots=True)
class Option:
    cost: Cost
    effects: tuple[PlainEffect, ...]


@dataclass(frozen=True, slots=True)
class EitherEffect:
    """Choose an option that you can pay for. Target: option."""

    type: ClassVar[Literal["either"]] = "either"
    options: tuple[Option, ...]


@dataclass(frozen=True, slots=True)
class GambleEffect:
    """Roll for one list of effects or the other."""

    type: ClassVar[Literal["gamble"]] = "gamble"
    percent: int
    """The odds of success. For an attack: before barracks, castles and perks."""
    won: tuple[PlainEffect, ...]
    lost: tuple[PlainEffect, ...]


@dataclass(frozen=True, slots=True)
class OfferEffect:
    """Propose a bargain. Target: rival. The rival then answers with the target accept."""

    type: ClassVar[Literal["offer"]] = "offer"
    price: int
    """Solidi that the rival pays you if it accepts."""
    yours: tuple[PlainEffect, ...]
    theirs: tuple[PlainEffect, ...]
    truce: int
    """Rounds, this one included, in which neither may then attack the other."""


Effect: TypeAlias = (
    GainEffect | LoseEffect | StabilityEffect | SettleEffect | DevelopEffect | BuildEffect | SwayEffect | BorrowEffect
    | DrawEffect | TakeEffect | ExposeEffect | ForeseeEffect | SteerEffect | HastenEffect | AbandonEffect
    | DismissEffect | DemolishEffect | SeizeEffect | BurnEffect | RazeEffect | SubornEffect | EstrangeEffect | RobEffect
    | SlanderEffect | SabotageEffect | EitherEffect | GambleEffect | OfferEffect
)


@dataclass(frozen=True, slots=True)
class Pending:
    seat: int
    """The seat that the effect applies to, and that chooses its targets."""
    source: str
    """The card, character or event that it comes from."""
    effect: Effect
    left: int
    """Targets still to choose for it. 1 if it takes none."""
    proposer: int | None
    """The seat whose offer is to be answered; otherwise null."""


@dataclass(frozen=True, slots=True)
class Work:
    card: str
    """An improvement."""
    paid: int
    """Instalments paid so far."""


@dataclass(frozen=True, slots=True)
class House:
    seat: int
    """Its place in houses. 0 is Blue, 1 Orange, 2 Green, 3 Purple and 4 Red."""
    claimant: str | None
    """null until it is chosen."""
    power: int
    """Its estates, plus the power of the characters loyal to it."""
    legitimacy: int
    """Its standing with the people."""
    solidi: int
    """Its money."""
    manpower: int
    """Its soldiers. Never more than its power."""
    wards: int
    """Each cancels one event that would cost it something."""
    hand: tuple[str, ...]
    """The cards in its hand that you know of: all of your own, and a rival's open ones."""
    open: tuple[str, ...]
    """The cards in its hand that every seat knows of."""
    hand_size: int
    """The cards in its hand, blind ones included."""
    works: tuple[Work, ...]
    """Its improvements under way, oldest first."""
    improvements: tuple[str, ...]
    """Its completed improvements, oldest first."""


@dataclass(frozen=True, slots=True)
class County:
    name: str
    """Such as Smyrna."""
    province: Province
    """The province that it is part of."""
    development: int
    """The most estates that it holds, of all seats together."""
    estates: tuple[int, ...]
    """By seat."""
    castle: int | None
    """The owner of its castle, or null."""
    barracks: int | None
    """The owner of its barracks, or null."""


@dataclass(frozen=True, slots=True)
class Route:
    name: str
    """Such as Aegean Run."""
    termini: tuple[str, ...]
    """The two counties at its ends."""


@dataclass(frozen=True, slots=True)
class Office:
    title: str
    """Such as Patriarch."""
    role: Role
    """What its holder counts as."""
    province: Province | None
    """A governor's province; null in the capital."""
    character: str
    """Its holder."""
    loyal_to: int | None
    """null while the character is neutral."""


@dataclass(frozen=True, slots=True)
class Truce:
    seats: tuple[int, ...]
    """The two seats."""
    last_round: int
    """It ends with this round."""


@dataclass(frozen=True, slots=True)
class Upcoming:
    event: str | None
    """null if you have not seen it."""
    seen_by: tuple[int, ...]
    """The seats that have seen it."""


@dataclass(frozen=True, slots=True)
class Ending:
    by: Literal["throne", "collapse", "round-limit", "forfeit"]
    """What ended the match."""
    winners: tuple[int, ...]
    """Several if they share the win; none after a collapse that nobody wins."""


@dataclass(frozen=True, slots=True)
class Require:
    of: PerOf
    """What is counted. provinces, termini and routes count those that the seat leads."""
    province: Province | None = None
    """With estates: only those in this province."""
    role: Role | None = None
    """With loyal: only those in an office of this role."""
    at_least: int | None = None
    """The least that the count may be."""
    at_most: int | None = None
    """The most that it may be."""


@dataclass(frozen=True, slots=True)
class IncomePerk:
    """Solidi in each income phase."""

    type: ClassVar[Literal["income"]] = "income"
    amount: int
    """Negative for upkeep."""
    per: Per | None = None
    """Multiplies the amount by a count."""


@dataclass(frozen=True, slots=True)
class MusterPerk:
    """Manpower in each income phase."""

    type: ClassVar[Literal["muster"]] = "muster"
    amount: int
    """How many."""


DiscountOn: TypeAlias = Literal["draft", "development", "influence", "aggression", "improvement"]


@dataclass(frozen=True, slots=True)
class DiscountPerk:
    """Fewer solidi to draft, to play a kind of card, or for each instalment. Never below 1."""

    type: ClassVar[Literal["discount"]] = "discount"
    on: DiscountOn
    """What is cheaper."""
    amount: int
    """How many."""


@dataclass(frozen=True, slots=True)
class AttackPerk:
    """Points added to the odds of your attacks."""

    type: ClassVar[Literal["attack"]] = "attack"
    amount: int
    """How many."""


@dataclass(frozen=True, slots=True)
class DefencePerk:
    """Points taken from the odds of attacks on you."""

    type: ClassVar[Literal["defence"]] = "defence"
    amount: int
    """How many."""


@dataclass(frozen=True, slots=True)
class SoftenPerk:
    """Each lose and abandon of an event takes this much less from you."""

    type: ClassVar[Literal["soften"]] = "soften"
    amount: int
    """How many."""


AfterOn: TypeAlias = Literal["development", "influence", "aggression", "improvement", "completion"]


@dataclass(frozen=True, slots=True)
class AfterPerk:
    """Effects that follow each time you play a kind of card, or complete an improvement."""

    type: ClassVar[Literal["after"]] = "after"
    on: AfterOn
    """What sets it off."""
    effects: tuple[PlainEffect, ...]


Perk: TypeAlias = IncomePerk | MusterPerk | DiscountPerk | AttackPerk | DefencePerk | SoftenPerk | AfterPerk


@dataclass(frozen=True, slots=True)
class Project:
    rounds: int
    """How many instalments it takes. The first is paid with the cost, when the card is played."""
    instalment: Cost
    legitimacy: int
    """Gained on completion, before the effects."""
    perks: tuple[Perk, ...]
    """They apply from completion on."""
    character: str
    """The claimant who starts with the card."""
    bonus: tuple[Effect, ...]
    """Applied when it is played by a seat that the character is loyal to."""


@dataclass(frozen=True, slots=True)
class Card:
    name: str
    """Its key in cards."""
    kind: Literal["development", "influence", "aggression", "improvement"]
    """One of the four kinds of action card."""
    level: int
    """It is shuffled in when stability first reaches this level. 4 is from the start."""
    copies: int
    """How many there are."""
    requires: tuple[Require, ...]
    """All must hold when it is played."""
    cost: Cost
    effects: tuple[Effect, ...]
    """In order: when it is played, or for an improvement on completion."""
    project: Project | None
    """What an improvement takes and gives; null for the other kinds."""


Field: TypeAlias = Literal["gold", "silver", "red", "blue", "green", "purple", "black"]


Division: TypeAlias = Literal["plain", "pale", "fess", "bend", "quarterly", "chevron", "border"]


Charge: TypeAlias = Literal[
    "sword", "crown", "cross", "scales", "anchor", "book", "wheat", "lily", "tower", "key", "star", "ship", "rose",
    "eagle", "bell", "compass", "horseshoe", "quill", "coins", "flame",
]


@dataclass(frozen=True, slots=True)
class Arms:
    """A coat of arms. It has no bearing on play."""

    field: Field
    """The colour of the shield."""
    division: Division
    """How the shield is parted."""
    second: Field
    """The colour of the other part."""
    charge: Charge
    """The emblem."""
    tincture: Field
    """The colour of the emblem."""


@dataclass(frozen=True, slots=True)
class CharacterAction:
    cost: Cost
    effects: tuple[Effect, ...]


@dataclass(frozen=True, slots=True)
class Start:
    """It matters only for a claimant."""

    solidi: int
    """At the start."""
    legitimacy: int
    """At the start."""
    stipend: int
    """Solidi in each income phase."""
    counties: tuple[str, ...]
    """One starting estate for each entry."""


@dataclass(frozen=True, slots=True)
class Character:
    name: str
    """Its key in characters."""
    arms: Arms
    """A coat of arms. It has no bearing on play."""
    power: int
    """Added to the power of the seat that it is loyal to. It does not count for a claimant."""
    roles: tuple[Role, ...]
    """The offices that it can be dealt to."""
    perks: tuple[Perk, ...]
    """Its passive ability."""
    action: CharacterAction | None
    """Its active ability, which can be used once a round; or null."""
    start: Start
    """It matters only for a claimant."""


@dataclass(frozen=True, slots=True)
class EveryHits:
    """Every seat that meets the prerequisites."""

    type: ClassVar[Literal["every"]] = "every"
    requires: tuple[Require, ...]


@dataclass(frozen=True, slots=True)
class Tally:
    """Something to count for a seat."""

    of: PerOf
    """What is counted. provinces, termini and routes count those that the seat leads."""
    province: Province | None = None
    """With estates: only those in this province."""
    role: Role | None = None
    """With loyal: only those in an office of this role."""


@dataclass(frozen=True, slots=True)
class MostHits:
    """The seats with the highest count, unless that is 0."""

    type: ClassVar[Literal["most"]] = "most"
    tally: Tally
    """Something to count for a seat."""


@dataclass(frozen=True, slots=True)
class FewestHits:
    """The seats with the lowest count."""

    type: ClassVar[Literal["fewest"]] = "fewest"
    tally: Tally
    """Something to count for a seat."""


Hits: TypeAlias = EveryHits | MostHits | FewestHits


@dataclass(frozen=True, slots=True)
class ContentEvent:
    name: str
    """Its key in events."""
    level: int
    """It is shuffled in when stability first reaches this level. 4 is from the start."""
    stability: int
    """The change in stability, made once."""
    hits: Hits
    effects: tuple[Effect, ...]
    """Applied to each seat that it hits, in round order."""


@dataclass(frozen=True, slots=True)
class Content:
    """What each name stands for. It never changes during a match."""

    cards: Mapping[str, Card]
    """Every action card of this match, by name."""
    characters: Mapping[str, Character]
    """By name."""
    events: Mapping[str, ContentEvent]
    """By name."""


@dataclass(frozen=True, slots=True)
class View:
    turn: int
    """Counts every seat's turns."""
    round: int
    """From 1. It is 0 while claimants are chosen."""
    phase: Literal["claim", "income", "event", "draft", "play"]
    """The other two phases ask nothing of any seat."""
    to_act: int | None
    """The seat that is asked; null once the match is over."""
    pending: tuple[Pending, ...]
    """Effects still to apply. If there are any, the first wants a target."""
    starting_seat: int
    """It goes first in this round."""
    up_next: int
    """The seat that drafts or plays once nothing is pending."""
    passed: tuple[int, ...]
    """The seats that have passed in a row. With drafting "once", those that drafted too."""
    stability: int
    """If it is 0 at the victory check, the empire collapses."""
    level: int
    """The lowest level that stability has reached. The decks hold the cards of this level and above."""
    houses: tuple[House, ...]
    """By seat."""
    counties: tuple[County, ...]
    """The map, province by province."""
    routes: tuple[Route, ...]
    """The trade routes."""
    offices: tuple[Office, ...]
    """The characters in play. Empty until they are dealt."""
    used: tuple[str, ...]
    """The characters whose action has been used this round."""
    truces: tuple[Truce, ...]
    """Pairs of seats that may not attack each other."""
    row: tuple[tuple[str, ...], ...]
    """Sections I, II and III."""
    deck_size: int
    """Cards in the action deck."""
    played: tuple[str, ...]
    """Cards played this round, but for improvements. They are discarded when it ends."""
    discards: tuple[str, ...]
    """The discarded action cards, oldest first."""
    event: str | None
    """This round's event; null before the first."""
    upcoming: tuple[Upcoming, ...]
    """The top of the event deck, as far as any seat has seen it."""
    event_discards: tuple[str, ...]
    """The discarded events, oldest first. This round's joins them when the next is drawn."""
    forfeited: tuple[int, ...]
    """The seats that have left the match, earliest first."""
    ending: Ending | None
    """null until the match is over."""
    settings: Settings
    content: Content
    """What each name stands for. It never changes during a match."""


@dataclass(frozen=True, slots=True)
class ClaimEvent:
    """A seat has its claimant."""

    type: ClassVar[Literal["claim"]] = "claim"
    seat: int
    """Whom it concerns."""
    character: str
    """A character."""


@dataclass(frozen=True, slots=True)
class AppointEvent:
    """A character is dealt to an office."""

    type: ClassVar[Literal["appoint"]] = "appoint"
    title: str
    """The office."""
    character: str
    """A character."""


@dataclass(frozen=True, slots=True)
class RoundEvent:
    """A round begins."""

    type: ClassVar[Literal["round"]] = "round"
    round: int
    """Its number."""
    starting_seat: int
    """Who goes first."""


@dataclass(frozen=True, slots=True)
class IncomeEvent:
    """A seat collects its income."""

    type: ClassVar[Literal["income"]] = "income"
    seat: int
    """Whom it concerns."""
    solidi: int
    """What its treasury changed by."""
    manpower: int
    """What it mustered."""


@dataclass(frozen=True, slots=True)
class EventEvent:
    """The round's event is drawn."""

    type: ClassVar[Literal["event"]] = "event"
    event: str
    """Its name."""
    hits: tuple[int, ...]
    """In round order."""


@dataclass(frozen=True, slots=True)
class WardEvent:
    """A ward is spent, and the event passes a seat by."""

    type: ClassVar[Literal["ward"]] = "ward"
    seat: int
    """Whom it concerns."""
    source: str
    """The card, character or event that brought it about."""


@dataclass(frozen=True, slots=True)
class DraftEvent:
    """A card is bought from the row."""

    type: ClassVar[Literal["draft"]] = "draft"
    seat: int
    """Whom it concerns."""
    card: str
    """An action card."""
    section: int
    """Where it lay."""
    solidi: int
    """What was paid."""


@dataclass(frozen=True, slots=True)
class DiscardEvent:
    """A card is discarded from a full hand."""

    type: ClassVar[Literal["discard"]] = "discard"
    seat: int
    """Whom it concerns."""
    card: str
    """An action card."""


@dataclass(frozen=True, slots=True)
class PlayEvent:
    """A card is played."""

    type: ClassVar[Literal["play"]] = "play"
    seat: int
    """Whom it concerns."""
    card: str
    """An action card."""
    cost: Cost
    """What was paid. estate events follow for its power."""


@dataclass(frozen=True, slots=True)
class UseEvent:
    """A character's action is used, or borrowed."""

    type: ClassVar[Literal["use"]] = "use"
    seat: int
    """Whom it concerns."""
    character: str
    """A character."""
    cost: Cost
    """What was paid. estate events follow for its power."""


@dataclass(frozen=True, slots=True)
class PassEvent:
    """A seat passes, or is passed over since it can pay for no card in the row."""

    type: ClassVar[Literal["pass"]] = "pass"
    seat: int
    """Whom it concerns."""


@dataclass(frozen=True, slots=True)
class RowEvent:
    """The row moves down, and is dealt to."""

    type: ClassVar[Literal["row"]] = "row"
    discarded: tuple[str, ...]
    """What was left in section I."""
    dealt: tuple[str, ...]
    """The new cards, in order."""


@dataclass(frozen=True, slots=True)
class ForfeitEvent:
    """A seat leaves. If the match goes on, its estates, buildings and loyalties go too."""

    type: ClassVar[Literal["forfeit"]] = "forfeit"
    seat: int
    """Whom it concerns."""


@dataclass(frozen=True, slots=True)
class ChangeEvent:
    """A resource is gained or lost."""

    type: ClassVar[Literal["change"]] = "change"
    seat: int
    """Whom it concerns."""
    resource: Resource
    """Which."""
    amount: int
    """Negative for a loss."""
    total: int
    """What the seat has now."""
    source: str
    """The card, character or event that brought it about."""


@dataclass(frozen=True, slots=True)
class EstateEvent:
    """Estates are gained or lost."""

    type: ClassVar[Literal["estate"]] = "estate"
    seat: int
    """Whom it concerns."""
    county: str
    """A county."""
    amount: int
    """Negative for a loss."""
    source: str
    """The card, character or event that brought it about."""


@dataclass(frozen=True, slots=True)
class DevelopEvent:
    """A county's development rises by 1."""

    type: ClassVar[Literal["develop"]] = "develop"
    seat: int
    """Whom it concerns."""
    county: str
    """A county."""
    development: int
    """What it is now."""


@dataclass(frozen=True, slots=True)
class BuildingEvent:
    """A building goes up or comes down."""

    type: ClassVar[Literal["building"]] = "building"
    seat: int
    """Whom it concerns."""
    county: str
    """A county."""
    building: Building
    """Which."""
    stands: bool
    """Whether it is there now."""
    source: str
    """The card, character or event that brought it about."""


@dataclass(frozen=True, slots=True)
class LoyaltyEvent:
    """A character's loyalty changes."""

    type: ClassVar[Literal["loyalty"]] = "loyalty"
    character: str
    """A character."""
    power: int
    """The character's."""
    from_: int | None
    """null for neutral."""
    to: int | None
    """null for neutral."""
    source: str
    """The card, character or event that brought it about."""


@dataclass(frozen=True, slots=True)
class InstalmentEvent:
    """An improvement is begun, or paid for further."""

    type: ClassVar[Literal["instalment"]] = "instalment"
    seat: int
    """Whom it concerns."""
    card: str
    """An action card."""
    paid: int
    """Instalments paid now."""
    rounds: int
    """Instalments in all."""
    cost: Cost
    """What was paid. estate events follow for its power."""


@dataclass(frozen=True, slots=True)
class StallEvent:
    """A seat cannot pay an instalment, and the improvement waits."""

    type: ClassVar[Literal["stall"]] = "stall"
    seat: int
    """Whom it concerns."""
    card: str
    """An action card."""


@dataclass(frozen=True, slots=True)
class SetbackEvent:
    """Instalments of an improvement are undone."""

    type: ClassVar[Literal["setback"]] = "setback"
    seat: int
    """Whom it concerns."""
    card: str
    """An action card."""
    paid: int
    """Instalments paid now."""
    rounds: int
    """Instalments in all."""


@dataclass(frozen=True, slots=True)
class CompleteEvent:
    """An improvement is completed."""

    type: ClassVar[Literal["complete"]] = "complete"
    seat: int
    """Whom it concerns."""
    card: str
    """An action card."""


@dataclass(frozen=True, slots=True)
class StabilityEvent:
    """Stability changes."""

    type: ClassVar[Literal["stability"]] = "stability"
    amount: int
    """Negative for a fall."""
    total: int
    """What it is now."""
    source: str | None
    """null for the fall at the end of a round."""


@dataclass(frozen=True, slots=True)
class LevelEvent:
    """A level is reached, and its cards are shuffled in."""

    type: ClassVar[Literal["level"]] = "level"
    level: int
    """Which."""


Aim: TypeAlias = Literal["seize", "burn", "raze", "suborn", "estrange", "rob", "slander", "sabotage"]


@dataclass(frozen=True, slots=True)
class AttackEvent:
    """An attack is rolled. What it did follows."""

    type: ClassVar[Literal["attack"]] = "attack"
    seat: int
    """Whom it concerns."""
    rival: int
    """The other seat."""
    aim: Aim
    """The type of the effect."""
    at: str | None
    """The county, character or improvement attacked; null for the rival itself."""
    percent: int
    """The odds of success."""
    roll: int
    """It succeeds if this is no more than percent."""
    success: bool
    """Whether it did."""
    source: str
    """The card, character or event that brought it about."""


@dataclass(frozen=True, slots=True)
class GambleEvent:
    """A gamble is rolled."""

    type: ClassVar[Literal["gamble"]] = "gamble"
    seat: int
    """Whom it concerns."""
    percent: int
    """The odds of success."""
    roll: int
    """It succeeds if this is no more than percent."""
    success: bool
    """Whether it did."""
    source: str
    """The card, character or event that brought it about."""


@dataclass(frozen=True, slots=True)
class OptionEvent:
    """An option of an either is chosen."""

    type: ClassVar[Literal["option"]] = "option"
    seat: int
    """Whom it concerns."""
    option: int
    """From 0."""
    cost: Cost
    """What was paid. estate events follow for its power."""
    source: str
    """The card, character or event that brought it about."""


@dataclass(frozen=True, slots=True)
class OfferEvent:
    """A bargain is proposed."""

    type: ClassVar[Literal["offer"]] = "offer"
    seat: int
    """Whom it concerns."""
    rival: int
    """The other seat."""
    source: str
    """The card, character or event that brought it about."""


@dataclass(frozen=True, slots=True)
class AnswerEvent:
    """A seat answers the offer of a rival."""

    type: ClassVar[Literal["answer"]] = "answer"
    seat: int
    """Whom it concerns."""
    rival: int
    """The other seat."""
    accepted: bool
    """Whether the bargain is struck."""
    source: str
    """The card, character or event that brought it about."""


@dataclass(frozen=True, slots=True)
class DrawEvent:
    """A seat draws blind."""

    type: ClassVar[Literal["draw"]] = "draw"
    seat: int
    """Whom it concerns."""
    count: int
    """How many cards."""


@dataclass(frozen=True, slots=True)
class DrawnEvent:
    """What it drew. Only that seat is told."""

    type: ClassVar[Literal["drawn"]] = "drawn"
    seat: int
    """Whom it concerns."""
    cards: tuple[str, ...]
    """The cards."""


@dataclass(frozen=True, slots=True)
class TakeEvent:
    """A card is taken openly."""

    type: ClassVar[Literal["take"]] = "take"
    seat: int
    """Whom it concerns."""
    card: str
    """An action card."""
    from_: Literal["row", "discards", "claimant"]
    """Whence. A claimant brings an improvement."""


@dataclass(frozen=True, slots=True)
class ExposeEvent:
    """A seat's blind cards are turned face up."""

    type: ClassVar[Literal["expose"]] = "expose"
    seat: int
    """Whom it concerns."""
    cards: tuple[str, ...]
    """The cards."""
    source: str
    """The card, character or event that brought it about."""


@dataclass(frozen=True, slots=True)
class ForeseeEvent:
    """A seat looks at the next events."""

    type: ClassVar[Literal["foresee"]] = "foresee"
    seat: int
    """Whom it concerns."""
    count: int
    """How many."""


@dataclass(frozen=True, slots=True)
class ForeseenEvent:
    """What it saw. Only that seat is told."""

    type: ClassVar[Literal["foreseen"]] = "foreseen"
    seat: int
    """Whom it concerns."""
    events: tuple[str, ...]
    """The next first."""


@dataclass(frozen=True, slots=True)
class RevealEvent:
    """The next events are shown to all, for a seat to choose among."""

    type: ClassVar[Literal["reveal"]] = "reveal"
    seat: int
    """Whom it concerns."""
    events: tuple[str, ...]
    """Them."""


@dataclass(frozen=True, slots=True)
class SteerEvent:
    """It keeps one on top. The others are discarded."""

    type: ClassVar[Literal["steer"]] = "steer"
    seat: int
    """Whom it concerns."""
    event: str
    """The next event."""


@dataclass(frozen=True, slots=True)
class ReshuffleEvent:
    """A deck has run out, and its discards are shuffled."""

    type: ClassVar[Literal["reshuffle"]] = "reshuffle"
    deck: Literal["cards", "events"]
    """Which."""


Event: TypeAlias = (
    ClaimEvent | AppointEvent | RoundEvent | IncomeEvent | EventEvent | WardEvent | DraftEvent | DiscardEvent
    | PlayEvent | UseEvent | PassEvent | RowEvent | ForfeitEvent | ChangeEvent | EstateEvent | DevelopEvent
    | BuildingEvent | LoyaltyEvent | InstalmentEvent | StallEvent | SetbackEvent | CompleteEvent | StabilityEvent
    | LevelEvent | AttackEvent | GambleEvent | OptionEvent | OfferEvent | AnswerEvent | DrawEvent | DrawnEvent
    | TakeEvent | ExposeEvent | ForeseeEvent | ForeseenEvent | RevealEvent | SteerEvent | ReshuffleEvent
)


Match: TypeAlias = matchyard.Match[Settings]
Turn: TypeAlias = matchyard.Turn[Settings, View, Action, Event]
Outcome: TypeAlias = matchyard.Outcome[View, Action, Event]
MatchEnd: TypeAlias = matchyard.MatchEnd[View, Event]

game: matchyard.Game[Settings, View, Action, Event] = matchyard.Game(
    "ascension", version=1, settings=Settings, view=View, action=Action, event=Event
)
