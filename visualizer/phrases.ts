import { isRecord } from '../protocol/patch.ts';
import { printableLine, shorten } from '../protocol/text.ts';

const longestAction = 80;
const deepest = 3;

/** Fields that go first. Like any string, they need no name in front. */
const leading = ['type', 'kind'];

function phrase(value: unknown, depth: number): string {
  if (typeof value !== 'object' || value === null) return String(value);
  if (depth > deepest) return '…';
  if (!isRecord(value)) return `[${(value as unknown[]).map((item) => phrase(item, depth + 1)).join(', ')}]`;

  const fields = Object.entries(value).filter(([, field]) => field !== null);
  if (fields.length === 0) return '{}';
  if (depth > 0 && fields.every(([, field]) => typeof field === 'number')) {
    // Coordinates are told apart by their order, which not every language keeps. x, y and q, r are alphabetical.
    const isTerse = fields.every(([name]) => name.length === 1);
    const sorted = fields.toSorted(([a], [b]) => (a < b ? -1 : 1));
    if (isTerse) return `(${sorted.map(([, field]) => field).join(',')})`;
  }
  const heads = fields.filter(([name]) => leading.includes(name));
  const rest = fields.filter(([name]) => !leading.includes(name));
  const words = [
    ...heads.map(([, field]) => phrase(field, depth + 1)),
    ...rest.map(([name, field]) => (typeof field === 'string' ? field : `${name} ${phrase(field, depth + 1)}`)),
  ];
  return depth > 0 ? `(${words.join(' ')})` : words.join(' ');
}

/** Any game's action in a few words: `{"type": "move", "unit": 3, "to": {"x": 4, "y": 9}}` is `move unit 3 to (4,9)`. */
export function actionInBrief(action: unknown): string {
  return shorten(printableLine(phrase(action, 0)), longestAction);
}

export function countInBrief(count: number): string {
  return count.toLocaleString('en', { maximumFractionDigits: 2 });
}

/** With its sign, on any scale: whole numbers in full, and fractions to three figures. */
export function evaluationInBrief(evaluation: number): string {
  const size = Math.abs(evaluation);
  const digits = size >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  const notation = size >= 1e9 || (size > 0 && size < 1e-4) ? 'scientific' : 'standard';
  return evaluation.toLocaleString('en', { ...digits, notation, signDisplay: 'exceptZero' }).replaceAll('-', '−');
}
