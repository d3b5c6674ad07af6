import type { EndMessage, TurnMessage, UpdateMessage } from '../protocol/messages.ts';
import { applyPatch } from '../protocol/patch.ts';

export type News = TurnMessage | UpdateMessage | EndMessage;

/** The match as the arena's messages have described it: the current view, and each event once. */
export class Picture {
  readonly #patched: boolean;
  #view: unknown;
  #events: unknown[] = [];
  #answered: number | undefined;
  #seenSinceAnswer = 0;
  #repeats = 0;

  constructor(patched: boolean) {
    this.#patched = patched;
  }

  /** The bot's own copy: the next patch must find the view as the arena left it. */
  get view(): unknown {
    return this.#patched ? structuredClone(this.#view) : this.#view;
  }

  /** After a rejoin, the arena repeats every event since the last answer that it accepted. */
  expectRepeats(): void {
    this.#repeats = this.#seenSinceAnswer;
  }

  /** Returns the events that are new. */
  absorb(news: News): unknown[] {
    this.#view = 'patch' in news && news.patch ? applyPatch(this.#view, news.patch) : news.view;
    if (news.answered !== this.#answered) this.#seenSinceAnswer = this.#repeats = 0;
    const fresh = news.events.slice(this.#repeats);
    this.#answered = news.answered;
    this.#repeats = 0;
    this.#seenSinceAnswer += fresh.length;
    this.#events.push(...fresh);
    return fresh;
  }

  takeEvents(): unknown[] {
    return this.#events.splice(0);
  }
}
