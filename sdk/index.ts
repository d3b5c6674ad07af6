export { type Chance, fastChance } from '../games/kit/chance.ts';
export { cloneState, isResult, type Result, type Rules, type Seat, type Status } from '../games/kit/game.ts';
export type { Mark, Notes, Place, SearchProgress } from '../protocol/notes.ts';
export type { Clock } from '../protocol/values.ts';
export type {
  ActionOf,
  Answer,
  Bot,
  End,
  EventOf,
  Hooks,
  Match,
  Outcome,
  Position,
  SettingsOf,
  Turn,
  TurnFunction,
  ViewOf,
} from './bot.ts';
export { isMain, play } from './play.ts';
export { type Answered, ask, loadPosition, type SavedPosition } from './position.ts';
export { type ConnectOptions, connect } from './remote.ts';
export { mcts } from './search/mcts.ts';
export type { SearchOptions } from './search/options.ts';
export type { Policy, StateOf } from './search/playout.ts';
export { type Choice, type SearchResult, search } from './search/search.ts';
export { type ApplyOptions, type PlayoutOptions, type Simulation, simulate } from './search/simulation.ts';
export type { Standpoint } from './search/worlds.ts';
