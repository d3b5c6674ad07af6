// Valid samples, a little damaged, so that they get past a reader's first checks.
import fc from 'fast-check';

const oddTexts = [
  ...['', ' ', '\0', 'a\0b', 'a\nb', '\ud800', 'a\udc00', '😀', '\u202e', '\u001b[2J', "'", '"', '\\', '%', '..', '/'],
  ...['__proto__', 'constructor', 'toString', 'length', '-', '-1', '1e9', '=1+1', 'x'.repeat(65), 'x'.repeat(5000)],
];

/** JSON.stringify cannot write a number that parses as Infinity. */
const overflow = 'an overflowing number';

const oddValues = [
  ...[null, true, false, 0, 1, 2, 5, -1, 0.5, 15, 16, 1e9, 2 ** 31, 2 ** 53, 1e21, -1e308, overflow],
  ...[[], [[]], [null], {}, { toString: 1 }, { length: 1e9 }, { cause: 'resign' }, JSON.parse('{"__proto__":{"a":1}}')],
];

export const oddText = fc.oneof(fc.constantFrom(...oddTexts), fc.string({ unit: 'binary', maxLength: 8 }));

const jsonEdit = fc.record({
  /** Which child to go to at each level. Fields near the top are hit as often as the many deep ones. */
  way: fc.array(fc.noBias(fc.nat(9999)), { minLength: 1, maxLength: 7, size: 'max' }),
  kind: fc.noBias(fc.constantFrom('replace', 'replace', 'alike', 'alike', 'remove', 'add', 'sibling', 'repeat')),
  value: fc.oneof(fc.constantFrom(...oddValues), fc.constantFrom(...oddValues), oddText, fc.jsonValue({ maxDepth: 2 })),
  text: oddText,
  number: fc.constantFrom(...oddValues.filter((value) => typeof value === 'number')),
});

export const jsonEdits = fc.array(jsonEdit, { minLength: 1, maxLength: 2 });

const hasChildren = (value): boolean => typeof value === 'object' && value !== null && Object.keys(value).length > 0;

function edit(node, { way: [step, ...way], ...how }) {
  if (!hasChildren(node)) return how.value;
  const entries = Object.entries(node);
  const at = step % entries.length;
  const [key, child] = entries[at];
  const alike = { string: how.text, number: how.number, boolean: !child }[typeof child] ?? child;
  if (way.length > 0 && hasChildren(child)) entries[at] = [key, edit(child, { way, ...how })];
  else if (how.kind === 'remove') entries.splice(at, 1);
  else if (how.kind === 'add') entries.push([how.text, how.value]);
  else if (how.kind === 'repeat') entries.splice(at, 0, [key, child]);
  else if (how.kind === 'sibling') entries[at] = [key, entries.at(at - 1)[1]];
  else entries[at] = [key, how.kind === 'alike' ? alike : how.value];
  return Array.isArray(node) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}

/** The sample is left as it was. */
export const edited = (sample, edits) => edits.reduce(edit, sample);

export const jsonOf = (value): string => JSON.stringify(value).replaceAll(`"${overflow}"`, '1e999');

export const mutatedJson = (...samples: unknown[]) =>
  fc.tuple(fc.noBias(fc.constantFrom(...samples)), jsonEdits).map(([sample, edits]) => jsonOf(edited(sample, edits)));

/** Cuts, and insertions of any bytes or of these words of the format. */
export function byteEdits(words: string[] = ['{', '}', '[', ']', '"', ',', ':', '\\', '\n', ' ', '0']) {
  const put = fc.oneof(
    {
      weight: 3,
      arbitrary: fc.noBias(fc.constantFrom('', ...words)).map((word) => new TextEncoder().encode(word)),
    },
    { weight: 1, arbitrary: fc.uint8Array({ maxLength: 4 }) },
  );
  const cut = fc.noBias(fc.constantFrom(0, 0, 0, 0, 1, 1, 2, 4, 30, 1e9));
  return fc.array(fc.record({ at: fc.noBias(fc.nat()), cut, put }), { minLength: 1, maxLength: 3 });
}

export function spliced(sample: string | Uint8Array, edits): Buffer {
  return edits.reduce((bytes, { at, cut, put }) => {
    const start = at % (bytes.length + 1);
    return Buffer.concat([bytes.subarray(0, start), put, bytes.subarray(start + cut)]);
  }, Buffer.from(sample));
}

export const mutatedBytes = (samples: (string | Uint8Array)[], words?: string[]) =>
  fc.tuple(fc.noBias(fc.constantFrom(...samples)), byteEdits(words)).map(([sample, edits]) => spliced(sample, edits));

export const rawBytes = fc.oneof(fc.uint8Array({ maxLength: 200 }), fc.json(), oddText).map((raw) => Buffer.from(raw));

/** A JSON file or message: mostly damaged value by value, and else byte by byte, or noise from the start. */
export const damagedJson = (...samples: unknown[]) =>
  fc.oneof(
    { weight: 7, arbitrary: mutatedJson(...samples).map((text) => Buffer.from(text)) },
    { weight: 2, arbitrary: mutatedBytes(samples.map((sample) => JSON.stringify(sample, null, 1))) },
    { weight: 1, arbitrary: rawBytes },
  );
