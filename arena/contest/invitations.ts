import { limits } from '../../protocol/limits.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { sameSecret } from '../server/secrets.ts';
import type { Contest } from './contest.ts';
import { nameKey } from './names.ts';
import { signUpClosed } from './report.ts';

const minuteMs = 60_000;

/** Checks invite codes. Only wrong ones are counted, since a whole hall may sign up from one address. */
export class Invitations {
  readonly #contest: Contest;
  /** By address, in the current minute. */
  readonly #wrong = new Map<string, number>();
  #minute = 0;

  constructor(contest: Contest) {
    this.#contest = contest;
  }

  /** A code is read off a slide or heard, so its case and spaces do not count. */
  check(given: string | undefined, address: string): void {
    const closed = signUpClosed(this.#contest);
    if (closed !== undefined) throw new Refusal(closed, 'forbidden');
    if (!given) throw new Refusal('signing up needs the invite code', 'unauthorized');

    const minute = Math.floor(performance.now() / minuteMs);
    if (minute !== this.#minute) this.#wrong.clear();
    this.#minute = minute;
    const wrong = this.#wrong.get(address) ?? 0;
    if (wrong >= limits.wrongInvitesPerMinute)
      throw new Refusal('too many wrong invite codes; try again in a minute', 'rate-limited');
    if (sameSecret(nameKey(given), nameKey(this.#contest.plan.invite ?? ''))) return;
    this.#wrong.set(address, wrong + 1);
    throw new Refusal('that is not the invite code', 'forbidden');
  }
}
