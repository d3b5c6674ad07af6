import { isDeepStrictEqual } from 'node:util';
import type { Caller } from '../../protocol/contest.ts';
import { limits } from '../../protocol/limits.ts';
import type { JoinMessage } from '../../protocol/messages.ts';
import { formatClock } from '../../protocol/options.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { quote } from '../../protocol/text.ts';
import { namesMcts } from '../../sdk/bots/mcts.ts';
import { Rate } from '../match/rate.ts';
import type { Terms } from '../store/contest/state.ts';
import type { Callers } from './callers.ts';
import { nameKey, organiserName } from './names.ts';
import type { Parts } from './parts.ts';

const agrees = (asked: object, locked: object): boolean =>
  Object.entries(asked).every(([key, value]) => isDeepStrictEqual(value, Reflect.get(locked, key)));

function checkTerms({ game, seats, settings = {}, clock = {}, opponents = [] }: JoinMessage, terms: Terms): void {
  if (game !== terms.game) throw new Refusal(`this contest plays ${terms.game}, not ${quote(game)}`, 'unknown-game');
  if ((seats ?? terms.seats) !== terms.seats) {
    throw new Refusal(`this contest's matches have ${terms.seats} seats`, 'bad-settings');
  }
  if (!agrees(settings, terms.settings)) {
    throw new Refusal("this contest's settings are locked; leave out join.settings", 'bad-settings');
  }
  if (!agrees(clock, terms.clock)) {
    throw new Refusal(
      `this contest's clock is locked at ${formatClock(terms.clock)}; leave out join.clock`,
      'bad-settings',
    );
  }
  if (opponents.some(namesMcts)) {
    throw new Refusal("mcts would take the ladder's cores; play it on your own machine", 'unknown-opponent');
  }
}

/** Lets a team's bot play over the network, under its team's name and the contest's terms. Such matches are not rated. */
export class Practice {
  readonly #parts: Parts;
  readonly #callers: Callers;
  /** By name. */
  readonly #rates = new Map<string, Rate>();

  constructor(parts: Parts, callers: Callers) {
    [this.#parts, this.#callers] = [parts, callers];
  }

  /** The `join` as it is to be seated. */
  admit(join: JoinMessage): JoinMessage {
    const { terms } = this.#parts.plan;
    if (!join.token) {
      throw new Refusal(
        "this server hosts a contest; give your team's token as join.token, or with --token",
        'unauthorized',
      );
    }
    const name = this.#nameFor(this.#callers.withToken(join.token), join.name);
    checkTerms(join, terms);
    const most = limits.practiceJoinsPerHour;
    const rate = this.#rates.get(name) ?? new Rate(most, most / 3600);
    this.#rates.set(name, rate);
    if (!rate.allows())
      throw new Refusal(`a team may join ${most} matches an hour here; try again soon`, 'rate-limited');
    return { ...join, name, seats: terms.seats, settings: terms.settings, clock: terms.clock };
  }

  /** Any name but another team's gives way silently, since an SDK makes one up from the bot's file. */
  #nameFor({ team }: Caller, asked: string): string {
    const { teams } = this.#parts.store.contest;
    const [owner, disqualified] = [teams.withKey(nameKey(asked)), team && teams.withId(team.id)?.disqualified];
    if (owner && !owner.house && owner.id !== team?.id) {
      throw new Refusal(`${quote(asked)} is another team's name; join under your own, as with --name`, 'forbidden');
    }
    if (disqualified) throw new Refusal(`the team is disqualified: ${disqualified}`, 'forbidden');
    return team?.name ?? organiserName;
  }
}
