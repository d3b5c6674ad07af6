import type { Scalar } from './shapes.ts';

export const lineWidth = 120;

const keywords = `and as assert async await break class continue def del elif else except finally for from global if
  import in is lambda nonlocal not or pass raise return try while with yield`.split(/\s+/);

/** A field of such a name would hide a type from the annotations below it, or upset `dataclass` or the linter. */
const unfitForFields = [...keywords, ...'bool dict float int object str tuple mro l'.split(' ')];

function wordsOf(text: string): string[] {
  const unaccented = text.normalize('NFKD').replace(/\p{M}/gu, '');
  return (unaccented.match(/[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+\d*|\d+/g) ?? []).map((word) => word.toLowerCase());
}

export function pascalCase(text: string): string {
  return wordsOf(text)
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join('');
}

/** The name of a game's module in `matchyard.games`: its id, with `_` for `-`. */
export function pythonModuleName(id: string): string {
  const name = id.replace(/\W/g, '_');
  return !/^[a-z]/i.test(name) ? `game_${name}` : keywords.includes(name) ? `${name}_` : name;
}

/** A snake_case attribute for each JSON key, no two alike. */
export function attributesFor(keys: readonly string[]): Map<string, string> {
  const taken = new Set<string>();
  return new Map(
    keys.map((key) => {
      const words = wordsOf(key);
      const stem = (/^[a-z]/.test(words[0] ?? '') ? words : ['field', ...words]).join('_');
      let name = unfitForFields.includes(stem) ? `${stem}_` : stem;
      for (let copy = 2; taken.has(name); copy++) name = `${stem}_${copy}`;
      taken.add(name);
      return [key, name];
    }),
  );
}

/** The JSON key that the SDK takes an attribute to have, unless its class says otherwise. */
export function impliedKey(attribute: string): string {
  return attribute.replace(/_+(.?)/g, (_, letter: string) => letter.toUpperCase());
}

export function singular(word: string): string {
  if (/(?:[Zz]omb|[Cc]ook|[Rr]ook|[Mm]ov|[PT])ies$/.test(word)) return word.slice(0, -1);
  if (/[^aeiou]ies$/.test(word)) return `${word.slice(0, -3)}y`;
  if (/(?:ss|x|ch|sh)es$/.test(word)) return word.slice(0, -2);
  return /[^siu]s$/.test(word) ? word.slice(0, -1) : word;
}

/** Spells out what is invisible or would end the line. */
function visible(text: string): string {
  return text.replace(/(?! )[\p{C}\p{Z}]/gu, (character) => {
    const code = (character.codePointAt(0) ?? 0).toString(16);
    return code.length > 4 ? `\\U${code.padStart(8, '0')}` : `\\u${code.padStart(4, '0')}`;
  });
}

export function literal(value: Scalar | Scalar[]): string {
  if (Array.isArray(value)) return `(${value.map(literal).join(', ')}${value.length === 1 ? ',' : ''})`;
  if (typeof value === 'number') return String(value);
  if (typeof value !== 'string') return value === null ? 'None' : value ? 'True' : 'False';
  return `"${visible(value.replace(/["\\]/g, '\\$&'))}"`;
}

/** Fills lines with the pieces, a space between each two. */
export function filled(pieces: readonly string[], indent: string, width = lineWidth): string[] {
  const lines: string[] = [];
  for (const piece of pieces) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + 1 + piece.length <= width) lines[lines.length - 1] = `${last} ${piece}`;
    else lines.push(indent + piece);
  }
  return lines;
}

/** The lines of a docstring; none for no text. */
export function docstring(text: string | undefined, indent: string): string[] {
  const safe = (text ?? '')
    .replace(/\p{Cs}/gu, '')
    .trim()
    .replace(/\\|"(?="|$)/g, '\\$&');
  if (safe === '') return [];
  const [first, ...rest] = safe.split(/\s+/).map(visible);
  const lines = filled([`"""${first}`, ...rest], indent, lineWidth - 3);
  return lines.length === 1 ? [`${lines[0]}"""`] : [...lines, `${indent}"""`];
}
