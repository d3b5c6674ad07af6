// Finds what a script imports, from its text alone. It may find more than there is, as in a comment.
import { dirname, join, resolve } from 'node:path';

export interface Import {
  specifier: string;
  /** Where the specifier stands in the text, within its quotes. */
  start: number;
  end: number;
}

export function textOf({ bytes }: { bytes: Uint8Array }): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString();
}

export const isJavaScript = (path: string): boolean => /\.[cm]?[jt]sx?$/i.test(path);

const specifiers = /\b(?:from|import|require)\s{0,80}(?:\(\s{0,200})?(['"`])((?:\\.|(?!\1)[^\\\n]){1,1000})\1/dg;

export function importsIn(source: string): Import[] {
  return [...source.matchAll(specifiers)].map(({ 2: text = '', indices }) => {
    const [start = 0, end = 0] = indices?.[2] ?? [];
    return { specifier: text.replace(/\\(.)/g, '$1'), start, end };
  });
}

export const isRelative = (specifier: string): boolean => /^\.\.?(\/|$)/.test(specifier);

/** The files that an import of this path may mean, in the order that tsx tries them. */
export function meaningsOf(path: string): string[] {
  const endings = ['.ts', '.tsx', '.js', '.json'];
  return [
    path,
    path.replace(/js(x?)$/, 'ts$1'),
    ...endings.map((ending) => path + ending),
    ...endings.map((ending) => join(path, `index${ending}`)),
  ];
}

const pythonStatements = /(?:^|[;:])[ \t]*(?:from[ \t]+([\w.\u0080-\uffff]+)[ \t]+)?import[ \t(]([^#;\n]*)/gm;

/** The files that a Python script may mean. It looks in `top`, or after leading dots, beside the script itself. */
export function pythonMeanings(source: string, file: string, top: string): string[] {
  const joined = source
    .replace(/\\\r?\n/g, ' ')
    .replace(/\bimport[ \t]*\([^()]*\)/g, (statement) => statement.replace(/#.*|[\r\n]/g, ' '));
  return [...joined.matchAll(pythonStatements)].flatMap(([, from = '', names = '']) => {
    const dots = /^\.*/.exec(from)?.[0].length ?? 0;
    const base = dots === 0 ? top : resolve(dirname(file), '../'.repeat(dots - 1));
    const modules = names.split(',').map((name) => `${from}.${/[\w.\u0080-\uffff]+/.exec(name)?.[0] ?? ''}`);
    return modules.flatMap((module) => {
      const parts = module.split('.').filter(Boolean).slice(0, 10);
      const paths = parts.map((_, depth) => join(base, ...parts.slice(0, depth + 1)));
      return paths.flatMap((path) => [`${path}.py`, join(path, '__init__.py')]);
    });
  });
}
