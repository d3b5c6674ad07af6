import type { Static, TSchema } from '@sinclair/typebox';
import { ApiError, Health } from '../../protocol/api.ts';
import { messageOf, Refusal } from '../../protocol/refusal.ts';
import { printableLine, shorten } from '../../protocol/text.ts';
import { misfit } from '../../protocol/validator.ts';

const [askMs, uploadMs] = [30_000, 15 * 60_000];
/** Far more than a page of teams, or a submission with its build log. */
const answerBytes = 8 * 2 ** 20;

/** The server cannot be reached or cannot answer, which may pass. */
export class Outage extends Error {}

/** Nothing answered at all. */
export class Silence extends Outage {}

export const unknownToken = 'the contest does not know this token: it is mistyped, revoked, or from another contest';

/** The server's own address, from what was typed or copied from any of the contest's pages. It ends in no slash. */
export function addressOf(given: string | undefined): string {
  const text = given?.trim();
  if (!text) throw new Refusal("give the contest's address with --server, or in MATCHYARD_SERVER");
  const whole = text.includes('://') ? text.replace(/^ws/i, 'http') : `http://${text}`;
  const url = URL.canParse(whole) ? new URL(whole) : undefined;
  // It is not repeated, since it may be a token in the wrong place.
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new Refusal('--server must be an address like https://contest.example.org or http://10.0.0.5:8080');
  }
  return url.origin + url.pathname.replace(/\/(contest|api|play|matches|tournaments)(\/.*)?$/, '').replace(/\/+$/, '');
}

export function tokenOf(given: string | undefined): string {
  const token = given?.trim();
  if (!token) throw new Refusal("give your team's token with --token, or in MATCHYARD_TOKEN; you got it on signing up");
  if (!/^[!-~]{1,1000}$/.test(token)) throw new Refusal('the token has characters that no token has; copy it again');
  return token;
}

function whyUnreached(error: unknown): string {
  const cause = (error instanceof Error && error.cause) || error;
  const { code = '', name } = cause as NodeJS.ErrnoException;
  if (name === 'TimeoutError' || /TIMEOUT|ETIMEDOUT/.test(code)) return 'it does not answer in time';
  if (code === 'ECONNREFUSED') return 'nothing is listening there';
  if (/^(ENOTFOUND|EAI_AGAIN)$/.test(code)) return 'there is no host of that name';
  if (/^(ECONNRESET|EPIPE|UND_ERR_SOCKET)$/.test(code)) return 'the connection was cut';
  if (/^ERR_SSL_(WRONG_VERSION|PACKET_LENGTH)/.test(code)) return 'it does not speak HTTPS; try http://';
  return shorten(printableLine(messageOf(cause) || code), 200);
}

async function jsonIn({ body }: Response): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let total = 0;
  for await (const chunk of body ?? []) {
    total += chunk.length;
    if (total > answerBytes) return undefined;
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    return undefined;
  }
}

/** A contest's HTTP API. The token goes to this address alone: no redirect is followed. */
export class ContestServer {
  readonly address: string;
  readonly #token: string;

  constructor(address: string, token: string) {
    this.address = address;
    this.#token = token;
  }

  /** Without the token, so that a mistyped address is not given it. */
  async checkHostsContest(): Promise<void> {
    const { contest } = await this.#call(Health, '/api/health', {}, askMs);
    if (contest !== undefined) return;
    throw new Refusal(`the Matchyard at ${this.address} hosts no contest; ask the organiser for the address`);
  }

  get<T extends TSchema>(schema: T, path: string): Promise<Static<T>> {
    return this.#call(schema, path, { headers: { authorization: `Bearer ${this.#token}` } }, askMs);
  }

  upload<T extends TSchema>(schema: T, path: string, body: Buffer): Promise<Static<T>> {
    const headers = { authorization: `Bearer ${this.#token}`, 'content-type': 'application/octet-stream' };
    return this.#call(schema, path, { method: 'POST', headers, body }, uploadMs);
  }

  /** For text that came from the server or from a bot, and is to be shown. */
  withoutToken(text: string): string {
    return this.#token.length < 8 ? text : text.replaceAll(this.#token, '[token]');
  }

  async #call<T extends TSchema>(schema: T, path: string, init: RequestInit, ms: number): Promise<Static<T>> {
    let [response, answer]: [Response | undefined, unknown] = [undefined, undefined];
    try {
      response = await fetch(this.address + path, { ...init, redirect: 'manual', signal: AbortSignal.timeout(ms) });
      answer = await jsonIn(response);
    } catch (error) {
      throw new Silence(`cannot reach ${this.address}: ${whyUnreached(error)}`);
    }
    if (response.ok && misfit(schema, answer, 'answer') === undefined) return answer;
    throw this.#failure(response, answer, path);
  }

  #failure({ status, headers }: Response, answer: unknown, path: string): Error {
    const { address } = this;
    if (misfit(ApiError, answer, 'answer') === undefined) {
      const { code, message } = answer as ApiError;
      const words = shorten(printableLine(this.withoutToken(message)), 2000);
      if (status >= 500) return new Outage(`the server at ${address} has a fault: ${words}`);
      return new Refusal(status === 401 ? unknownToken : words, code);
    }
    const location = headers.get('location');
    if (status >= 300 && status < 400 && location !== null && URL.canParse(location, address)) {
      const { origin, pathname } = new URL(location, address);
      const target = shorten(origin + pathname.replace(/\/api\/.*/, ''), 200);
      return new Refusal(`${address} redirects to ${target}; if the contest is there, give that as --server`);
    }
    if (status === 413) {
      const advice = 'make the bot smaller, or ask the organiser to raise its limit';
      return new Refusal(
        `a proxy in front of the contest finds the upload too large (HTTP 413); ${advice}`,
        'too-large',
      );
    }
    if (status === 429) return new Refusal(`${address} is getting too many requests; try again soon`, 'rate-limited');
    if (status >= 500)
      return new Outage(`${address} answers HTTP ${status}: the contest's server is down or restarting`);
    const advice = path === '/api/health' ? 'check the address' : 'check that both are of the same version';
    return new Refusal(`${address} does not answer as Matchyard does (HTTP ${status}); ${advice}`);
  }
}
