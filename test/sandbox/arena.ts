import { onTestFinished } from 'vitest';
import { type Entrant, resolveEntrant } from '../../arena/runner/entrants.ts';
import { Runner, type RunnerOptions } from '../../arena/runner/runner.ts';
import { type SandboxLimits, usualSandbox } from '../../arena/sandbox/limits.ts';
import { bundledGames } from '../../games/catalog.ts';
import type { Game } from '../../games/kit/game.ts';
import { matchSeeds } from '../../games/kit/seeds.ts';
import { resolveSettings } from '../../games/kit/settings.ts';
import { scratch } from '../support/scratch.ts';

export const game = bundledGames.find(({ id }) => id === 'volcanoes') as Game;

export const within = (limits: Partial<SandboxLimits> = {}) => ({ sandbox: { ...usualSandbox, ...limits } });

/** A runner that is closed when the test ends. */
export function runnerWith(options: Partial<RunnerOptions> = {}): Runner {
  const runner = new Runner({ game, startupMs: 60_000, hostsHouseBots: true, ...options });
  onTestFinished(() => runner.close());
  return runner;
}

/** A bot that starts in a moment, and runs `first` in its first turn. `tries(f)` says whether `f` gets away with it. */
export function pythonBot(first = 'pass', top = ''): string {
  return `import json, mmap, os, socket, sys, threading, time
def send(message): print(json.dumps(message), flush=True)
def tell(**facts): print('facts', json.dumps(facts), flush=True)
def tries(deed):
    try: deed()
    except OSError: return False
    return True
def first():
${first.replace(/^/gm, '    ')}
${top}
send({'type': 'join', 'protocol': 1, 'game': 'volcanoes', 'name': 'raw', 'legal': True})
for line in sys.stdin:
    message = json.loads(line)
    if message['type'] == 'end': send({'type': 'join', 'protocol': 1, 'game': 'volcanoes', 'name': 'raw', 'legal': True})
    if message['type'] != 'turn': continue
    if first: kept, first = first(), None
    send({'type': 'act', 'id': message['id'], 'actions': [message['legal'][0]]})
`;
}

export const entrantIn = (folder: string, bot = 'bot.py'): Entrant => resolveEntrant(bot, game.id, folder);

export const botThat = (first?: string, top?: string): Entrant =>
  entrantIn(scratch({ 'bot.py': pythonBot(first, top) }));

/** A folder with a bot.py, whose build is these steps. A string is a script for the shell. */
export function builtBy(build: string | string[][], first?: string, files = {}): Entrant {
  const steps = typeof build === 'string' ? [['sh', '-c', build]] : build;
  const manifest = JSON.stringify({ build: steps, command: ['bot.py'] });
  return entrantIn(scratch({ 'bot.json': manifest, 'bot.py': pythonBot(first), ...files }), '.');
}

export const factsIn = (output: string) => JSON.parse(/facts (.*)/.exec(output)?.[1] ?? 'null');

/** Plays a bot against `random`, with no clock. `hear` is given all that it has printed so far. */
export async function play(runner: Runner, bot: Entrant, hear?: (output: string) => void, other?: Entrant) {
  const clock = { bankMs: null, incrementMs: 0, turnMs: null };
  const terms = { settings: resolveSettings(game, {}, 2), clock, seeds: matchSeeds('sandbox', 2) };
  const log = { open() {}, add() {}, close() {} };
  let output = '';
  const { summary } = await runner.play([bot, other ?? entrantIn('/', 'random')], terms, log, (seat, text) => {
    if (seat !== 0 || output.length > 100_000) return;
    output += text;
    hear?.(output);
  });
  const forfeits = summary.forfeits.map(({ cause, detail }) => `${cause}: ${detail}`);
  return { summary, output, forfeits, facts: factsIn(output) };
}
