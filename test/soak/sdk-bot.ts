import { connect } from '../../sdk/index.ts';
import { choose, type Player, type Table } from './tables.ts';
import { digestOf, moveOf, type Testimony, type Venue } from './testimony.ts';

const bug = new Error('a bug in the bot');

/** Plays a table through the SDK, which does all the rejoining. */
export async function playBySdk(
  venue: Venue,
  { game, wishes }: Table,
  { habit, chance, lapseAt }: Player,
): Promise<void> {
  const told: Testimony = { match: '', seat: 0, chosen: [], acknowledged: [] };
  const seen: unknown[] = [];
  let firstLife = 0;
  const server = `127.0.0.1:${habit === 'sdk-drops' ? venue.flakyPort : venue.port}`;
  try {
    const end = await connect(
      game,
      {
        start({ match, seat }) {
          if (told.match) throw new Error(`the start hook was called twice in ${match}`);
          firstLife = venue.life();
          venue.swear(Object.assign(told, { match, seat }));
        },
        async turn({ turn, legal, events, act }) {
          seen.push(...events);
          if (told.chosen.length === lapseAt && habit === 'sdk-throws') throw bug;
          if (told.chosen.length === lapseAt && habit === 'sdk-hangs') await new Promise(() => {});
          if (chance.int(30) === 0) return { nonsense: true };
          const action = choose(legal, chance);
          told.chosen.push(moveOf(turn, action));
          if (!(await act(action)).ok) return;
          told.acknowledged.push(moveOf(turn, action));
          told.resumed ||= venue.life() > firstLife;
        },
      },
      { ...wishes, server, name: habit, waitForServer: true },
    );
    told.result = end.result;
    seen.push(...end.events);
  } catch (error) {
    if (error !== bug) throw error;
  }
  told.events = { count: seen.length, digest: digestOf(seen) };
}
