import { gameAddress, withQuery } from '../../addresses.ts';

/** A page of a game's rule book, by its path in the game's folder. */
export interface BookPage {
  game: string;
  file: string;
}

export const frontPage = 'README.md';

/** Where a link in a rule book leads. A file that the arena does not serve has a path, and no address. */
export type Target =
  { kind: 'web' | 'page' | 'picture'; address: string } | { kind: 'file'; path: string } | { kind: 'nowhere' };

export function fileAddress({ game, file }: BookPage): string {
  return withQuery(`/api${gameAddress(game)}/rule-book`, { file: file === frontPage ? undefined : file });
}

export function targetOf(href: string, { game, file }: BookPage): Target {
  if (href.startsWith('#')) return { kind: 'page', address: href };
  if (/^(https?:\/\/|mailto:)/i.test(href)) return { kind: 'web', address: href };
  try {
    const folder = `/games/${game}/`;
    const { protocol, host, pathname, hash } = new URL(href, `file://${folder}${file}`);
    if (protocol !== 'file:' || host !== '') return { kind: 'nowhere' };
    const path = decodeURIComponent(pathname);
    const own = path.startsWith(folder) ? path.slice(folder.length) : '';
    if (/\.(svg|png|jpe?g|gif|webp)$/i.test(own)) return { kind: 'picture', address: fileAddress({ game, file: own }) };
    if (!/\.md$/i.test(own)) return { kind: 'file', path: own || path.slice(1) };
    return {
      kind: 'page',
      address: withQuery(gameAddress(game), { page: own === frontPage ? undefined : own }) + hash,
    };
  } catch {
    return { kind: 'nowhere' };
  }
}
