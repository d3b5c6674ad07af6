import { type Document, isCollection, isMap, isNode, isScalar, Lexer, LineCounter, parseDocument, visit } from 'yaml';
import { limits } from '../../protocol/limits.ts';
import { messageOf, Refusal } from '../../protocol/refusal.ts';
import { decodeText, readUserFile } from './user-file.ts';

export type Path = readonly (string | number)[];

/** What the library says of these would puzzle someone who has never written YAML. */
const advice: Record<string, string> = {
  DUPLICATE_KEY: 'this key is given twice',
  TAB_AS_INDENT: 'indent with spaces, not tabs',
  MULTIPLE_DOCS: 'the file holds more than one document',
  BLOCK_AS_IMPLICIT_KEY: 'this is indented too far, or has a colon that needs quotes around its text',
  MULTILINE_IMPLICIT_KEY: 'this line is not "key: value"; a plain space follows the colon, and a comment starts with #',
  BAD_DQ_ESCAPE: 'between double quotes a backslash is written twice; in a path, write / instead',
  RESOURCE_EXHAUSTION: `it is nested more than ${limits.fileNesting} levels deep`,
};

/** The library takes a kilobyte for each token, and compares every key and alias with all those before it. */
function checkSize(name: string, text: string): void {
  let [tokens, depth] = [0, 0];
  for (const token of new Lexer().lex(text)) {
    if (token === '[' || token === '{') depth++;
    else if (token === ']' || token === '}') depth--;
    if (++tokens <= limits.tournamentFileTokens) continue;
    const tooLong = `it has more than ${limits.tournamentFileTokens} values, signs and line ends`;
    throw new Refusal(`${name}: ${depth > limits.fileNesting ? advice.RESOURCE_EXHAUSTION : tooLong}`);
  }
}

/** A file of YAML, or of JSON, which is a part of it. It knows where each of its values was written. */
export class YamlFile {
  readonly #name: string;
  readonly #lines = new LineCounter();
  readonly #document: Document;

  constructor(name: string, maxBytes: number) {
    this.#name = name;
    // The library takes no lone carriage return for the end of a line.
    const text = decodeText(readUserFile(name, maxBytes)).replace(/\r\n?/g, '\n');
    checkSize(name, text);
    this.#document = parseDocument(text, {
      lineCounter: this.#lines,
      prettyErrors: false,
      merge: true,
      logLevel: 'error',
    });
    // After one slip of syntax, the others are mostly its echoes.
    const [error] = this.#document.errors;
    if (error) throw new Refusal(`${this.#placeAt(error.pos[0])}: ${advice[error.code] ?? error.message}`);
    visit(this.#document, {
      Collection: (_, node, above) => {
        if (above.filter(isCollection).length < limits.fileNesting) return;
        throw new Refusal(`${this.#placeAt(node.range?.[0] ?? 0)}: ${advice.RESOURCE_EXHAUSTION}`);
      },
    });
  }

  /** Makes a number or a truth value at this path the text that it was written as. */
  keepAsText(path: Path): void {
    const node = this.#document.getIn(path, true);
    if (isScalar(node) && node.value !== null && typeof node.value !== 'string') node.value = node.source;
  }

  value(): unknown {
    try {
      return this.#document.toJS();
    } catch (error) {
      throw new Refusal(`${this.#name}: ${messageOf(error)}`);
    }
  }

  /** Such as `cup.yaml:4:3`: where the key or item at this path starts, or else the nearest thing that holds it. */
  placeOf(path: Path): string {
    if (path.length === 0) return this.#name;
    const holder = this.#document.getIn(path.slice(0, -1), true);
    const node = isMap(holder)
      ? holder.items.find(({ key }) => String(key) === path.at(-1))?.key
      : this.#document.getIn(path, true);
    return isNode(node) && node.range ? this.#placeAt(node.range[0]) : this.placeOf(path.slice(0, -1));
  }

  #placeAt(offset: number): string {
    const { line, col } = this.#lines.linePos(offset);
    return `${this.#name}:${line}:${col}`;
  }
}
