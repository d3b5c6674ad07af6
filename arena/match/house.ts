import type { BotMessage, Extras } from '../../protocol/messages.ts';
import { checkBotMessage } from '../../protocol/parse.ts';
import { messageOf, Refusal } from '../../protocol/refusal.ts';
import type { Seat } from '../../protocol/values.ts';
import type { Hooks } from '../../sdk/bot.ts';
import { Client } from '../../sdk/client.ts';
import type { Referee } from './referee.ts';

export const houseWishes: Extras = { legal: true, updates: true };

/** A house bot is ours, so what it throws aborts the match. */
export function houseFailure(referee: Referee): (error: unknown) => void {
  return (error) => referee.abort(`a house bot failed: ${messageOf(error)}`, error);
}

/** Hands a house bot's answers to the referee. One that crossed with the end of its turn is dropped. */
export function houseAnswers(referee: Referee, seat: Seat): (sent: BotMessage) => void {
  return (sent) => {
    try {
      const message = checkBotMessage(sent);
      if (message.type === 'act') referee.act(seat, message);
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'out-of-turn')) houseFailure(referee)(error);
    }
  };
}

/**
 * Seats a house bot in this process. It gets the same messages as any bot, but not copies of them, so it must not
 * change an event or its settings.
 */
export function seatHouseBot(referee: Referee, seat: Seat, bot: Hooks): void {
  const client = new Client({ bot, send: houseAnswers(referee, seat) });
  client.ended.catch(houseFailure(referee));
  referee.connect(
    seat,
    { origin: '', send: (message) => void setImmediate(() => client.receive(message)) },
    houseWishes,
  );
}
