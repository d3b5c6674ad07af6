import { readNotes } from '../../protocol/notes.ts';
import { plural, printableLine, shorten } from '../../protocol/text.ts';
import type { Difference, Findings } from '../rerun/findings.ts';

const listedTurns = 12;

const shown = (value: unknown): string => printableLine(shorten(JSON.stringify(value) ?? 'nothing', 400));

function differenceLines({ played, action, rejected, notes }: Difference): string[] {
  const { text, search } = readNotes(typeof notes === 'string' ? { text: notes } : (notes ?? {}));
  return [
    `  in the match: ${'action' in played ? shown(played.action) : printableLine(played.detail)}`,
    `  now:          ${action === undefined ? 'it is still running' : shown(action)}${rejected === undefined ? '' : `, which is illegal: ${printableLine(rejected)}`}`,
    ...(text ? [`  its note:     ${printableLine(shorten(text, 400))}`] : []),
    ...(search ? [`  its search:   ${shown(search)}`] : []),
  ];
}

function placeOf({ turn, step }: Difference): string {
  return `turn ${turn}${step > 1 ? `, at its action ${step}` : ''}`;
}

/** What a rerun found, in words. `name` is the bot's. */
export function rerunReport(name: string, { turns, lastTurn, differences, failure }: Findings): string {
  const forfeit = differences.find(({ played }) => 'cause' in played);
  const [first, ...later] = differences.filter((difference) => difference !== forfeit);
  const lines: string[] = [];
  if (first) lines.push(`${name} first differs in ${placeOf(first)}.`, ...differenceLines(first));
  else if (failure || forfeit)
    lines.push(`${name} played as in the match until turn ${failure?.turn ?? forfeit?.turn}.`);
  else
    lines.push(
      `${name} played as in the match in ${turns > 1 ? 'all ' : ''}${plural(turns, 'turn')}, up to turn ${lastTurn}.`,
    );

  if (later.length > 0) {
    const listed = later.slice(0, listedTurns).map(({ turn }) => turn);
    const more = later.length > listedTurns ? ', …' : '';
    lines.push(
      `Fed the match as it went, it differs in ${later.length} more of its ${turns} turns: ${listed.join(', ')}${more}`,
    );
  }
  if (forfeit) lines.push(`It no longer forfeits in ${placeOf(forfeit)}.`, ...differenceLines(forfeit));
  if (failure) {
    const again = failure.repeated ? 'as it did in the match' : 'which the seat did not do there';
    lines.push(`In turn ${failure.turn} it ${printableLine(failure.what)}, ${again}.`);
  }
  return lines.join('\n');
}
