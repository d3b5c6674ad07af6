import type { Store } from '../store/store.ts';
import type { Grounds } from './grounds.ts';
import type { ContestPlan } from './plan.ts';
import type { WorkQueue } from './queue.ts';

/** What every part of a running contest works with. */
export interface Parts {
  store: Store;
  plan: ContestPlan;
  grounds: Grounds;
  queue: WorkQueue;
}
