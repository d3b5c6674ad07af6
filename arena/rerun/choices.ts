import type { Game } from '../../games/kit/game.ts';
import type { Gamelog } from '../../protocol/gamelog.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { printableLine, quote } from '../../protocol/text.ts';
import type { Seat } from '../../protocol/values.ts';
import type { Entrant } from '../runner/entrants.ts';

/** The seat that `--seat` names, by number, bot or colour; without it, the one seat that this bot can have had. */
export function seatOf({ players }: Gamelog, game: Game, given: string | undefined, bot?: Entrant): Seat {
  const where = (test: (seat: Seat) => boolean): Seat[] => [...players.keys()].filter(test);
  const colour = (seat: Seat): string | undefined => game.seatNames?.[seat]?.toLowerCase();
  const guesses =
    given === undefined
      ? [
          where((seat) => bot?.kind !== 'house' && bot !== undefined && players[seat]?.hash === bot.hash),
          where((seat) => players[seat]?.name === bot?.name),
        ]
      : [
          where((seat) => String(seat) === given),
          where((seat) => players[seat]?.name === given || colour(seat) === given.toLowerCase()),
        ];
  const [seat] = guesses.find((seats) => seats.length === 1) ?? [];
  if (seat !== undefined) return seat;
  const listed = players.map(({ name }, index) => `${index} (${printableLine(name)})`).join(', ');
  throw new Refusal(
    `${given === undefined ? 'give' : `${quote(given)} is not one seat; give`} --seat as one of ${listed}`,
  );
}

/** The turn that `--turn` names, which must be one of the seat's; without it, the seat's last. */
export function turnOf(turns: readonly number[], seat: Seat, given: number | undefined): number {
  const turn = given ?? turns.at(-1);
  if (turns.length === 0 || turn === undefined) throw new Refusal(`seat ${seat} was never asked to act in this match`);
  if (turns.includes(turn)) return turn;
  const near = [turns.findLast((other) => other < turn), turns.find((other) => other > turn)];
  throw new Refusal(
    `seat ${seat} did not act in turn ${turn}; try --turn ${near.filter((it) => it !== undefined).join(' or ')}`,
  );
}
