import { basename } from 'node:path';
import { quote } from '../../protocol/text.ts';
import { commandIn } from '../runner/entrants.ts';
import type { Trouble } from '../runner/launch.ts';
import { botFolder, type Confinement, fds, visibleCores } from './confinement.ts';
import { libraryLoaders } from './library.ts';
import type { SandboxLimits } from './limits.ts';
import { Sandbox } from './sandbox.ts';

/**
 * Java sizes its heap and its pools by the machine, so it is told of the sandbox instead. The bot's own flags come later,
 * and win. A variable would do as well, but makes Java print a line at each start.
 */
export function fittedTo({ memoryMiB }: SandboxLimits, [program = '', ...args]: readonly string[]): string[] {
  const prefix = new Map([
    ['java', ''],
    ['javac', '-J'],
  ]).get(basename(program));
  const flags = [`MaxRAM=${memoryMiB}m`, 'MaxRAMPercentage=70', `ActiveProcessorCount=${visibleCores()}`];
  return [program, ...(prefix === undefined ? [] : flags.map((flag) => `${prefix}-XX:${flag}`)), ...args];
}

/** Ends a script, and says why, unless there is a program by the name in `$1`. */
export const requireProgram = `command -v "$1" >/dev/null || { echo missing >&${fds.control}; exit 127; }`;

export const noProgram = (program: string | undefined): string =>
  `there is no program ${quote(program)} in the sandbox`;

/** A bot in a sandbox, with its own folder read-only. */
export class BotSandbox extends Sandbox {
  readonly #program: string | undefined;

  /** `command` is as bot.json gives it. */
  constructor(folder: string, command: string[], terms: Pick<Confinement, 'machine' | 'limits' | 'hidden' | 'env'>) {
    const args = fittedTo(terms.limits, commandIn(botFolder, command, libraryLoaders).command);
    super({
      ...terms,
      // No later process could read what tsx keeps, and it would count as the bot's scratch space.
      env: { ...terms.env, TSX_DISABLE_CACHE: '1' },
      mounts: ['--ro-bind', folder, botFolder],
      script: `${requireProgram}\nexec "$@" ${fds.control}>&-`,
      args,
    });
    this.#program = args[0];
  }

  override trouble(): Trouble | undefined {
    if (this.said !== 'missing') return super.trouble();
    return { what: `could not be started: ${noProgram(this.#program)}`, ours: false };
  }
}
