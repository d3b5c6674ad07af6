import { checkBotMessage } from '../../protocol/parse.ts';
import { messageOf, Refusal } from '../../protocol/refusal.ts';
import type { Seat } from '../../protocol/values.ts';
import type { Hooks } from '../../sdk/bot.ts';
import { Client } from '../../sdk/client.ts';
import type { Referee } from '../match/referee.ts';

/** Seats a house bot inside the server. It gets the same messages as any bot, and no process is started for it. */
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
      send(message) {
        const text = JSON.stringify(message);
        setImmediate(() => client.receive(JSON.parse(text)));
      },
    },
    { legal: true, updates: true },
  );
}
