import type { Hooks } from './bot.ts';

/** The same bot, which stops in an attached debugger when it is first called in this turn. */
export function breakingAt(turn: number, bot: Hooks): Hooks {
  let due = true;
  return {
    start: (match) => bot.start?.(match),
    end: (end) => bot.end?.(end),
    turn(now) {
      if (!due || now.turn !== turn) return bot.turn(now);
      due = false;
      // biome-ignore lint/suspicious/noDebugger: `matchyard rerun --debug` asks for it
      debugger; // This is the turn that you asked for. Step into the call below to reach your own code.
      return bot.turn(now);
    },
  };
}
