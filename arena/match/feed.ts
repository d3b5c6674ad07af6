import type { Gamelog, Summary } from '../../protocol/gamelog.ts';
import type { ArenaMessage, Extras, StartMessage, UpdateMessage } from '../../protocol/messages.ts';
import { diff, isSame } from '../../protocol/patch.ts';
import type { Seat } from '../../protocol/values.ts';

/** The way to a bot, over whatever it is connected by. `send` never throws, and never calls back at once. */
export interface Link {
  /** Where this bot reaches the visualizer, such as `http://127.0.0.1:8080`. */
  readonly origin: string;
  send(message: ArenaMessage): void;
}

export function replayUrl(origin: string, match: string): string {
  return `${origin}/matches/${match}`;
}

export function startOf(summary: Summary, seeds: Gamelog['seeds'], seat: Seat, ticket: string): StartMessage {
  const { id: match, game, gameVersion: version, settings, clock } = summary;
  const players = summary.players.map(({ name }) => ({ name }));
  return {
    type: 'start',
    match,
    game,
    version,
    seat,
    players,
    settings,
    clock,
    ticket,
    botSeed: seeds?.bots[seat] ?? '',
  };
}

type News = Pick<UpdateMessage, 'view' | 'patch' | 'events'>;

/** What one seat has been told, and what it has yet to be. */
export class Feed {
  link: Link | undefined;
  extras: Extras = {};
  #lastView: unknown;
  #unsent: unknown[] = [];
  /** Events sent since the seat last answered. A dropped connection may have lost them. */
  #unconfirmed: unknown[] = [];
  #confirmed = 0;

  /** How many events the seat is known to have had. */
  get confirmed(): number {
    return this.#confirmed;
  }

  /** What the next view will be sent as a patch from, if it will be. */
  get base(): unknown {
    return this.extras.patches ? this.#lastView : undefined;
  }

  /** Goes on from a match's events so far, as this seat saw them. */
  restore(events: unknown[], confirmed: number): void {
    this.#unsent = events.slice(confirmed);
    this.#confirmed = confirmed;
  }

  /** The next news will be a whole view, with every event since the seat last answered. */
  attach(link: Link, { legal, patches, updates }: Extras): void {
    this.link = link;
    this.extras = { legal, patches, updates };
    this.#lastView = undefined;
    this.#unsent = [...this.#unconfirmed, ...this.#unsent];
    this.#unconfirmed = [];
  }

  witness(event: unknown): void {
    this.#unsent.push(event);
  }

  confirm(): void {
    this.#confirmed += this.#unconfirmed.length;
    this.#unconfirmed = [];
  }

  hasNews(view: unknown): boolean {
    return this.#unsent.length > 0 || !isSame(this.#lastView, view);
  }

  takeEvents(): unknown[] {
    const events = this.#unsent;
    this.#unsent = [];
    for (const event of events) this.#unconfirmed.push(event);
    return events;
  }

  takeNews(view: unknown): News {
    const last = this.#lastView;
    if (this.extras.patches || this.extras.updates) this.#lastView = view;
    const events = this.takeEvents();
    return this.extras.patches && last !== undefined ? { patch: diff(last, view), events } : { view, events };
  }
}
