import type { IncomingHttpHeaders } from 'node:http';
import type { Caller } from '../../protocol/contest.ts';
import { Refusal } from '../../protocol/refusal.ts';
import type { ContestTables } from '../store/contest/tables.ts';

const stranger: Caller = { role: 'stranger', team: null };
const cookieSeconds = 30 * 24 * 3600;

/** Tells who sent a request, by the token in its `Authorization` header or its cookie. */
export class Callers {
  readonly #tables: ContestTables;
  /** A browser shares its cookies between the ports of a host, so each contest has a name of its own. */
  readonly #cookie: string;

  constructor(tables: ContestTables) {
    this.#tables = tables;
    this.#cookie = `matchyard-${tables.state.get()?.id}`;
  }

  /** Refuses a token that is not good. */
  withToken(token: string): Caller {
    const found = this.#tables.tokens.find(token.trim());
    if (!found) throw new Refusal('this contest has no such token; check that all of it was copied', 'unauthorized');
    if (found.revokedAt !== null)
      throw new Refusal('that token was revoked; ask the organiser for a new one', 'unauthorized');
    if (found.holder === null) return { role: 'organiser', team: null };
    const { id, name } = this.#tables.teams.at(found.holder);
    return { role: 'team', team: { id, name } };
  }

  /** A bad token in the header is refused. One in a cookie only signs its browser out. */
  of({ authorization = '', cookie = '' }: IncomingHttpHeaders): Caller {
    // Any other scheme is meant for a proxy in front of us.
    const [, bearer] = /^Bearer\b(.*)$/i.exec(authorization) ?? [];
    if (bearer !== undefined) return this.withToken(bearer);
    const [, kept] = new RegExp(`(?:^|; *)${this.#cookie}=(\\w+)`).exec(cookie) ?? [];
    return kept !== undefined && this.#tables.tokens.find(kept)?.revokedAt === null ? this.withToken(kept) : stranger;
  }

  /** The `Set-Cookie` that signs a browser in with a good token, or out. No script and no other site gets to use it. */
  cookieFor(token: string | undefined, headers: IncomingHttpHeaders): string {
    const secure = headers['x-forwarded-proto'] === 'https' || headers.origin?.startsWith('https:');
    const life = `Max-Age=${token === undefined ? 0 : cookieSeconds}`;
    return `${this.#cookie}=${token?.trim() ?? ''}; ${life}; Path=/; HttpOnly; SameSite=Strict${secure ? '; Secure' : ''}`;
  }
}
