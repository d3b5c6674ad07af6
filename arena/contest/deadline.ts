import { Refusal } from '../../protocol/refusal.ts';
import { quote } from '../../protocol/text.ts';

const day = String.raw`(\d{4}-\d\d-\d\d)`;
const time = String.raw`(\d\d?):(\d\d)(:\d\d(?:\.\d+)?)?`;
const zone = String.raw`(Z|UTC|GMT)?(?:([+\-\u2212])(\d\d?)(?::?(\d\d))?)?`;
const pattern = new RegExp(String.raw`^${day}(?:T|\s+)${time}\s*${zone}$`, 'i');

/** In milliseconds since 1970. The zone must be given: a rented server's own is seldom the contest's. */
export function parseDeadline(text: string): number {
  const [, date, hour = '', minute, seconds = '', utc, sign, hours = '0', minutes = '00'] =
    pattern.exec(text.trim()) ?? [];
  if (date === undefined) {
    throw new Refusal(
      `${quote(text)} is not a deadline; write a date, a time and a zone, like 2027-03-14 12:00 -05:00`,
    );
  }
  if (!utc && !sign) throw new Refusal(`the deadline ${quote(text)} needs its zone after it, such as UTC or -05:00`);
  const offset = `${!sign || sign === '+' ? '+' : '-'}${hours.padStart(2, '0')}:${minutes}`;
  const at = Date.parse(`${date}T${hour.padStart(2, '0')}:${minute}${seconds}${offset}`);
  // Date takes the 30th of February for a day in March.
  if (Number.isNaN(at) || !new Date(date).toISOString().startsWith(date)) {
    throw new Refusal(`there is no such date and time as ${quote(text)}`);
  }
  return at;
}

/** Such as "2027-03-14 17:00 UTC". */
export function formatInstant(at: number): string {
  return `${new Date(at).toISOString().slice(0, 19).replace('T', ' ').replace(/:00$/, '')} UTC`;
}
