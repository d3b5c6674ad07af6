import type { WorkerInfo } from '../../protocol/contest.ts';
import type { MatchLog, MatchPlan } from '../match/log.ts';
import type { Ending } from '../match/referee.ts';
import type { Entrant } from './entrants.ts';

/** A bot that did not get as far as joining. */
export interface NonStarter {
  name: string;
  /** Follows its name in a sentence. */
  what: string;
  /** The end of what it printed, or the start of what its build did. */
  output: string;
  unbuilt?: boolean;
}

export interface BuildReport {
  /** Why it was not built, to follow its name in a sentence. */
  failure?: string;
  /** The start of what its build printed, whether or not that failed. */
  log: string;
}

export interface MatchTerms extends Omit<MatchPlan, 'game' | 'players'> {
  /** Tells it from another match of the same bots, seeds and slot. */
  key?: string;
}

/** Plays matches between launched bots, on this machine or on others. Its signal aborts those under way. */
export interface MatchRunner {
  /** Whether a match could take this bot without starting a process. */
  isWarm(entrant: Entrant): boolean;
  /** Rejects for a fault that is not the bot's. */
  build(entrant: Entrant): Promise<BuildReport>;
  /** Builds and starts a bot, to see that it joins. */
  tryOut(entrant: Entrant): Promise<NonStarter | undefined>;
  /** `entrants` is by seat. It may reject with the signal's reason, if nothing of the match is in the log. */
  play(entrants: readonly Entrant[], terms: MatchTerms, log: MatchLog): Promise<Ending>;
  close(): Promise<void>;
}

/** The workers behind a runner, as last heard of. */
export interface Fleet {
  connected: boolean;
  workers: WorkerInfo[];
  /** How many matches to have under way, to keep them busy. 0 while none can take the work. */
  capacity: number;
}
