import { limits } from './limits.ts';
import { Refusal } from './refusal.ts';
import { quote } from './text.ts';
import type { Clock } from './values.ts';

export const defaultClock: Clock = { bankMs: 10_000, incrementMs: 100, turnMs: null };
export const noClock: Clock = { bankMs: null, incrementMs: 0, turnMs: null };
export const defaultPort = 8080;

const seconds = String.raw`(\d+(?:\.\d+)?|\.\d+)`;

function toMs(text: string, least: number): number {
  const ms = Math.round(Number(text) * 1000);
  if (ms < least || ms > limits.clockMs) {
    throw new Refusal(`${text} seconds is out of range; give from ${least / 1000} to ${limits.clockMs / 1000}`);
  }
  return ms;
}

/** Milliseconds, from seconds as typed on a command line. */
export function parseSeconds(text: string): number {
  if (!new RegExp(`^${seconds}$`).test(text)) throw new Refusal(`${quote(text)} is not a number of seconds`);
  return toMs(text, 1);
}

/** Reads `10+0.1` (bank and increment, in seconds), `10` or `off`. */
export function parseClock(text: string): Clock {
  if (text === 'off') return noClock;
  const [, bank, increment = '0'] = new RegExp(`^${seconds}(?:\\+${seconds})?$`).exec(text) ?? [];
  if (bank === undefined) {
    throw new Refusal(`${quote(text)} is not a clock; write seconds as BANK+INCREMENT, like 10+0.1, or "off"`);
  }
  return { bankMs: toMs(bank, 1), incrementMs: toMs(increment, 0), turnMs: null };
}

export function formatClock({ bankMs, incrementMs, turnMs }: Clock): string {
  const bank = bankMs === null ? 'off' : `${bankMs / 1000}+${incrementMs / 1000}`;
  return turnMs === null ? bank : `${bank}, at most ${turnMs / 1000} s a turn`;
}

/** Reads `key=value` pairs. A value is JSON where it parses as JSON, and text otherwise. */
export function parseSettings(pairs: readonly string[]): Record<string, unknown> {
  return Object.fromEntries(
    pairs.map((pair) => {
      const [, key, value = ''] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
      if (key === undefined) throw new Refusal(`${quote(pair)} is not a setting; write key=value`);
      try {
        return [key, JSON.parse(value)];
      } catch {
        return [key, value];
      }
    }),
  );
}
