import { fastChance } from '../games/kit/chance.ts';
import type {
  ArenaMessage,
  BotMessage,
  EndMessage,
  ErrorMessage,
  StartMessage,
  TurnMessage,
} from '../protocol/messages.ts';
import { addNotes, fitToSend, type Gathered, type Notes } from '../protocol/notes.ts';
import { Refusal } from '../protocol/refusal.ts';
import { quote } from '../protocol/text.ts';
import type { SentNotes } from '../protocol/values.ts';
import type { End, Hooks, Match, Outcome, Position } from './bot.ts';
import { type Call, endReminder } from './end-reminder.ts';
import { type News, Picture } from './picture.ts';

export interface ClientOptions {
  bot: Hooks;
  send(message: BotMessage): void;
  /** Whether the `join` asks for patches. It must ask for `legal` and `updates`. */
  patches?: boolean;
  /** Told of each action that is rejected or dropped. */
  warn?(line: string): void;
}

/** An `act` whose outcome is not known yet. */
interface Sent {
  id: number;
  turn: number;
  actions: unknown[];
  notes: SentNotes | undefined;
  /** What has happened since it was sent. */
  events: unknown[];
  settle(outcome: Outcome): void;
}

const dropped = 'was dropped, because you were no longer to act';

/** What `act` has given out, so that `({ act }) => act(action)` is not taken to return a second action. */
const outcomes = new WeakSet<object>();

/** Plays one match with a bot, over any transport: pass each message from the arena to `receive`. */
export class Client {
  /** Rejects with a `Refusal` if the arena turns us away, or with whatever the bot throws. */
  readonly ended: Promise<End>;
  /** Set once the match starts. */
  ticket: string | undefined;
  readonly #options: ClientOptions;
  readonly #picture: Picture;
  #resolve: (end: End) => void = () => {};
  #reject: (error: unknown) => void = () => {};
  #match: Match | undefined;
  #started: unknown;
  #open: TurnMessage | undefined;
  #sent: Sent | undefined;
  #notes: Gathered | undefined;
  #lastWarning = '';
  #reminded: number | undefined;
  #thinking = false;
  #done = false;

  constructor(options: ClientOptions) {
    this.#options = options;
    this.#picture = new Picture(options.patches ?? false);
    this.ended = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
  }

  receive(message: ArenaMessage): void {
    if (this.#done) return;
    try {
      if (message.type === 'start') this.#start(message);
      else if (message.type === 'error') this.#hearError(message);
      else if (message.type === 'turn' || message.type === 'update' || message.type === 'end') this.#hearNews(message);
    } catch (error) {
      this.fail(error);
    }
  }

  fail(error: unknown): void {
    this.#done = true;
    this.#reject(error);
  }

  #start({ match, seat, players, settings, clock, ticket, botSeed }: StartMessage): void {
    this.ticket = ticket;
    this.#picture.expectRepeats();
    if (this.#match) return;
    this.#match = { match, seat, players, settings, clock, random: fastChance(botSeed) };
    this.#started = Promise.resolve(this.#options.bot.start?.(this.#match)).catch((error) => this.fail(error));
  }

  #hearError({ code, message }: ErrorMessage): void {
    // These two answer an `act` that crossed with the end of its turn or its match. What follows settles it.
    if (code !== 'out-of-turn' && code !== 'not-seated') throw new Refusal(message, code);
  }

  #hearNews(news: News): void {
    const events = this.#picture.absorb(news);
    if (news.type !== 'update') this.#open = news.type === 'turn' ? news : undefined;
    if (this.#sent) this.#settle(this.#sent, news, events);
    if (news.type === 'end') this.#end(news);
    else if (this.#match && !this.#thinking) this.#think(this.#match).catch((error) => this.fail(error));
  }

  #settle(sent: Sent, news: News, events: unknown[]): void {
    const heard = news.answered === sent.id;
    sent.events.push(...events);
    // While the turn goes on without us, another seat is deciding what comes of the action.
    if (news.type === 'update' && (!heard || news.turn === sent.turn)) return;
    if (!heard && this.#open?.turn === sent.turn) {
      // The act was lost with a connection, and the same turn is open again.
      this.#transmit({ ...sent, id: this.#open.id });
      return;
    }
    this.#sent = undefined;
    const rejected = heard && news.type === 'turn' ? news.rejected : undefined;
    const unused = sent.actions[news.applied ?? sent.actions.length];
    if (rejected) this.#warn(sent.turn, sent.actions[rejected.index], `was rejected: ${rejected.reason}`);
    else if (heard && news.type !== 'end' && unused !== undefined) this.#warn(sent.turn, unused, dropped);
    const ok = heard && !rejected && news.applied !== 0;
    sent.settle(this.#outcome(sent.turn, ok ? undefined : (rejected?.reason ?? 'your turn is over'), sent.events));
  }

  /** A bot that is stuck on one mistake is told of it once, not a hundred times. */
  #warn(turn: number, action: unknown, what: string): void {
    const line = `turn ${turn}: ${quote(action)} ${what}`;
    if (line !== this.#lastWarning) this.#options.warn?.(line);
    this.#lastWarning = line;
  }

  #transmit(sent: Sent): void {
    this.#sent = sent;
    this.#open = undefined;
    this.#options.send({ type: 'act', id: sent.id, actions: sent.actions, notes: sent.notes });
  }

  #position(open: TurnMessage | undefined): Position {
    const timeMs = open ? (open.timeMs ?? Number.POSITIVE_INFINITY) : 0;
    return { view: this.#picture.view, legal: open?.legal ?? [], timeMs };
  }

  #outcome(turn: number, reason: string | undefined, events: unknown[]): Outcome {
    const open = this.#open?.turn === turn ? this.#open : undefined;
    const outcome = {
      ok: reason === undefined,
      ...(reason && { reason }),
      events,
      over: !open,
      ...this.#position(open),
    };
    outcomes.add(outcome);
    return outcome;
  }

  #submit(turn: number, actions: unknown[]): Promise<Outcome> {
    return new Promise((settle) => {
      const open = this.#open;
      if (open?.turn === turn && !this.#done) {
        this.#transmit({
          id: open.id,
          turn,
          actions,
          notes: this.#notes && fitToSend(this.#notes),
          events: [],
          settle,
        });
        this.#notes = undefined;
      } else {
        if (!this.#done) this.#warn(turn, actions[0], dropped);
        // Through a timer, so that a bot which keeps trying cannot keep us from reading the next message.
        setTimeout(() => settle(this.#outcome(turn, 'your turn is over', [])));
      }
    });
  }

  #note(given: string | Notes): void {
    this.#notes = addNotes(this.#notes ?? {}, given);
  }

  async #think(match: Match): Promise<void> {
    this.#thinking = true;
    await this.#started;
    let last: Call | undefined;
    while (this.#open && !this.#done) {
      const { turn, legal, rejected } = this.#open;
      // Actions go one at a time, even if the bot does not await each.
      let queue: Promise<Outcome> | undefined;
      const enqueue = (actions: unknown[]): Promise<Outcome> => {
        queue = queue ? queue.then(() => this.#submit(turn, actions)) : this.#submit(turn, actions);
        return queue;
      };
      const answer = await this.#options.bot.turn({
        ...match,
        ...this.#position(this.#open),
        turn,
        rejected,
        events: this.#picture.takeEvents(),
        act: (action) => enqueue([action]),
        note: (notes) => this.#note(notes),
      });
      if (typeof answer === 'function')
        throw new Error('the bot returned a function; to play one, as mcts gives, pass it to play()');
      const actions = [answer ?? []].flat().filter((action) => !outcomes.has(action));
      const reminder = endReminder({ turn, legal, rejected, actions }, last);
      last = { turn, actions };
      if (actions.length > 0) enqueue(actions);
      if (!queue)
        throw new Error(`the bot gave no action on turn ${turn}: ${reminder ?? 'return one, or send one with act()'}`);
      if (reminder && actions.length > 0 && this.#reminded !== turn) {
        this.#reminded = turn;
        this.#options.warn?.(`turn ${turn}: ${reminder}`);
      }
      await queue;
    }
    this.#thinking = false;
  }

  #end({ match, seat, result, fault, view, replay }: EndMessage): void {
    this.#done = true;
    const end: End = { match, seat, result, ...(fault && { fault }), view, events: this.#picture.takeEvents(), replay };
    Promise.resolve(this.#options.bot.end?.(end)).then(() => this.#resolve(end), this.#reject);
  }
}
