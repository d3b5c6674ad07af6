import { destination, type Logger, pino } from 'pino';

/** JSON lines on stderr, which leaves stdout to the command. */
export function stderrLogger(level: string): Logger {
  return pino({ level, base: undefined }, destination(2));
}
