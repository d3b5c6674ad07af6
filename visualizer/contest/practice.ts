import type { Contest } from '../../protocol/contest.ts';
import { formatClock } from '../../protocol/options.ts';
import { printableLine } from '../../protocol/text.ts';
import { presentationOf } from '../added-games.ts';

const shellWord = (word: string): string => (/^[\w.+=-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

/** A match on a team's own machine, under the contest's terms. */
export function practiceCommand({
  game,
  seats,
  settings,
  clock,
}: Pick<Contest, 'game' | 'seats' | 'settings' | 'clock'>): string {
  const { presets = [] } = presentationOf(game);
  const usual = presets.find(({ preset }) => preset === settings.preset);
  const changes = Object.entries(settings)
    .filter(([name, value]) => value !== (name === 'preset' ? presets[0] : usual)?.[name])
    .flatMap(([name, value]) => ['--set', `${name}=${typeof value === 'string' ? value : JSON.stringify(value)}`]);
  const turnLimit = clock.turnMs === null ? [] : ['--turn-limit', `${clock.turnMs / 1000}`];
  const flags = ['--clock', formatClock({ ...clock, turnMs: null }), ...turnLimit, ...changes];
  const bots = ['my-bot', ...Array<string>(seats - 1).fill('random')];
  return printableLine(['matchyard', 'match', game, ...bots, ...flags].map(shellWord).join(' '));
}
