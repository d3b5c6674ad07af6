import type { Game } from '../../games/kit/game.ts';
import type { Step } from '../../protocol/gamelog.ts';
import type { Hooks } from '../../sdk/bot.ts';
import { seatHouseBot } from '../match/house.ts';
import type { MatchLog, MatchPlan } from '../match/log.ts';
import { type Ending, Referee } from '../match/referee.ts';
import { attentiveTime } from '../match/time.ts';
import { type Course, courseOf } from './course.ts';

export type Terms = Omit<MatchPlan, 'game' | 'players'>;

/** Plays one match between bots, which are by seat. */
export type Table<Bot> = (bots: Bot[], terms: Terms, log: MatchLog) => Promise<Ending>;

/** An aborted match has no course. */
export type Observed = Ending & { course?: Course };

/** Plays one match, and keeps only what `balance` counts. */
export type Observer<Bot> = (bots: Bot[], terms: Terms) => Promise<Observed>;

/** A table for bots that run in this thread, which spares each action its way through a pipe. */
export function inProcess(game: Game): Table<{ name: string; hooks: Hooks }> {
  const time = attentiveTime();
  return (bots, terms, log) => {
    const referee = new Referee({ ...terms, game, players: bots.map(({ name }) => ({ name })) }, time, log);
    for (const [seat, { hooks }] of bots.entries()) seatHouseBot(referee, seat, hooks);
    referee.start();
    return referee.ended;
  };
}

export function observing<Bot>(game: Game, table: Table<Bot>): Observer<Bot> {
  return async (bots, terms) => {
    const steps: Step[] = [];
    const ending = await table(bots, terms, { open() {}, add: (frame) => steps.push(...frame.steps), close() {} });
    return ending.summary.result ? { ...ending, course: courseOf(game, ending.summary, terms.seeds, steps) } : ending;
  };
}
