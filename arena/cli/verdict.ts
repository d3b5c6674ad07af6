import type { Game } from '../../games/kit/game.ts';
import type { Gamelog, Summary } from '../../protocol/gamelog.ts';
import { printableLine, printableOutput } from '../../protocol/text.ts';
import type { Seat } from '../../protocol/values.ts';
import { indented } from './terminal.ts';

/** Such as `starter (Blue)`. */
export function seatLabel({ players }: Pick<Summary, 'players'>, seat: Seat, game: Game | undefined): string {
  return printableLine(`${players[seat]?.name} (${game?.seatNames?.[seat] ?? `seat ${seat}`})`);
}

/** Who won and why, in a line. */
export function verdict(summary: Summary, game: Game | undefined): string {
  const { result, fault } = summary;
  if (!result) return printableLine(`Aborted: ${fault}`);
  const winners = result.ranks.flatMap((rank, seat) => (rank === 1 ? [seatLabel(summary, seat, game)] : []));
  const who =
    winners.length === 1
      ? `${winners[0]} wins`
      : winners.length === result.ranks.length
        ? 'Draw'
        : `${winners.join(' and ')} share the win`;
  return `${who}: ${printableLine(result.reason)}`;
}

const lastLines = 20;

/** The end of what a bot printed, indented; '' if it printed nothing. */
export function lastLinesOf(output = ''): string {
  return output.trim() === ''
    ? ''
    : indented(printableOutput(output.trimEnd().split('\n').slice(-lastLines).join('\n')));
}

/** The same, for a seat that forfeited. */
export function lastWords({ frames }: Gamelog, seat: Seat): string {
  const report = frames.flatMap(({ reports }) => reports).find((entry) => entry.seat === seat && entry.lastOutput);
  return lastLinesOf(report?.lastOutput);
}
