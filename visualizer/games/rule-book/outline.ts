import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import type { Heading } from '../manual.tsx';

/** A page of Markdown, less the title that it opens with. */
export interface Outline {
  title: string | undefined;
  blocks: MarkedToken[];
  /** Levels start at 2, under the page's own heading, and skip none. */
  headings: Map<Token, Heading & { level: number }>;
}

/** Only what looks like one entity goes to the parser, so no markup can. */
export function withoutEntities(text: string): string {
  return text.replace(/&#?\w{1,32};/g, (entity) => {
    return new DOMParser().parseFromString(`<p>${entity}`, 'text/html').body.textContent ?? entity;
  });
}

export function plainText(tokens: readonly Token[]): string {
  const texts = (tokens as MarkedToken[]).map((token) => {
    if ('tokens' in token && token.tokens) return plainText(token.tokens);
    return token.type === 'text' ? withoutEntities(token.text) : 'text' in token ? token.text : ' ';
  });
  return texts.join('');
}

/** As GitHub makes them, so that a rule book's own links work in both places. */
function anchorOf(text: string, taken: Set<string>): string {
  const stem = text
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
  let anchor = stem;
  for (let copy = 1; taken.has(anchor); copy++) anchor = `${stem}-${copy}`;
  taken.add(anchor);
  return anchor;
}

export function outlineOf(markdown: string): Outline {
  const blocks = (Lexer.lex(markdown) as MarkedToken[]).filter(({ type }) => type !== 'space');
  const [first] = blocks;
  const title = first?.type === 'heading' && first.depth === 1 ? plainText(first.tokens) : undefined;
  if (title !== undefined) blocks.shift();

  const headings: Outline['headings'] = new Map();
  const taken = new Set(['']);
  let open: number[] = [];
  for (const block of blocks) {
    if (block.type !== 'heading') continue;
    open = [...open.filter((depth) => depth < block.depth), block.depth];
    const [text, level] = [plainText(block.tokens), Math.min(6, open.length + 1)];
    headings.set(block, { anchor: anchorOf(text, taken), text, level, isMinor: level > 2 });
  }
  return { title, blocks, headings };
}

/** The first paragraph of words, and the first picture that stands in a paragraph. */
export function coverOf({ blocks }: Outline): { blurb: string | undefined; picture: Tokens.Image | undefined } {
  const paragraphs = blocks.flatMap((block) => (block.type === 'paragraph' ? [block.tokens as MarkedToken[]] : []));
  const words = paragraphs.find((tokens) => tokens.some(({ type }) => type === 'text'));
  return { blurb: words && plainText(words), picture: paragraphs.flat().find((token) => token.type === 'image') };
}
