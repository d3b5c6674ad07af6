import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../installation.ts';
import type { BotProcess } from '../runner/bot-process.ts';
import type { Entrant } from '../runner/entrants.ts';

/** A bot that hung in the match would hang in a rerun for ever, so after this long the user is told. */
export const patienceMs = 5000;

/** The same bot, which prints where it is if it stays busy for that long. Only a TypeScript or Python one can. */
export function watched(bot: Entrant): Entrant {
  const watchdog = ['--import', pathToFileURL(packagePath('dist/arena/runner/watchdog.js')).href];
  const command = bot.language === 'node' ? bot.command.toSpliced(1, 0, ...watchdog) : bot.command;
  return { ...bot, command, env: { MATCHYARD_SLOW_MS: String(patienceMs) } };
}

export interface Debugging {
  /** The bot, as it is to be started. */
  entrant: Entrant;
  /** What to tell the user first. */
  advice: string;
  /** Called as the chosen turn comes up. */
  reach(bot: BotProcess): Promise<void>;
}

/**
 * Both SDKs stop by themselves in the turn that their environment names. Any other bot is held before that turn until
 * the user presses Enter.
 */
export function debugging(bot: Entrant, turn: number, port: number, tell: (line: string) => void): Debugging {
  const own = bot.manifest?.debug;
  const [program = '', ...args] = bot.command;
  const inspected = bot.language === 'node' && !own;
  const command = own ?? (inspected ? [program, `--inspect-wait=127.0.0.1:${port}`, ...args] : bot.command);
  const advice = inspected
    ? `Attach a debugger to port ${port}: chrome://inspect, VS Code, or "node inspect 127.0.0.1:${port}". It stops in turn ${turn}.`
    : `Debugging ${bot.name}${own ? ' by the debug command of its bot.json' : ''}. It stops in turn ${turn}.`;

  async function reach({ keyboard, pid }: BotProcess): Promise<void> {
    if (keyboard && bot.language) {
      if (bot.language === 'python') process.stdin.pipe(keyboard);
      return;
    }
    const attach = own || inspected ? 'Set' : `Attach a debugger (gdb -p ${pid}), set`;
    tell(`Turn ${turn} is next. ${attach} your breakpoints, and press Enter here.`);
    await Promise.race([once(process.stdin, 'data'), once(process.stdin, 'end')]);
    process.stdin.pause();
  }

  return { entrant: { ...bot, command, env: { MATCHYARD_BREAK_TURN: String(turn) } }, advice, reach };
}
