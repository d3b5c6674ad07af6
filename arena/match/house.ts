import { checkBotMessage } from '../../protocol/parse.ts';
import { messageOf, Refusal } from '../../protocol/refusal.ts';
import type { Seat } from '../../protocol/values.ts';
import type { Hooks } from '../../sdk/bot.ts';
import { Client } from '../../sdk/client.ts';
import type { Referee } from './referee.ts';

/**
 * Seats a house bot in this process. It gets the same messages as any bot, but not copies of them, so it must not
 * change an event or its settings.
 */
export function seatHouseBot(referee: Referee, seat: Seat, bot: Hooks): void {
  const client = new Client({
    bot,
    send(sent) {
      try {
        const message = checkBotMessage(sent);
        if (message.type === 'act') referee.act(seat, message);
      } catch (error) {
        if (!(error instanceof Refusal && error.code === 'out-of-turn')) throw error;
      }
    },
  });
  client.ended.catch((error) => referee.abort(`a house bot failed: ${messageOf(error)}`, error));
  referee.connect(
    seat,
    {
      origin: '',
      send: (message) => void setImmediate(() => client.receive(message)),
    },
    { legal: true, updates: true },
  );
}
