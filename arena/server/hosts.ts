import type { IncomingHttpHeaders } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import { quote } from '../../protocol/text.ts';

function isLoopback(host: string): boolean {
  return host === 'localhost' || host === '::1' || (isIP(host) === 4 && host.startsWith('127.'));
}

/**
 * Keeps other web sites from using the server through a visitor's browser. Checking Host stops DNS rebinding, and
 * checking Origin stops a foreign page from opening a socket. The check gives its reason for refusing a request.
 */
export function hostCheck(
  boundTo: string,
  allowed: readonly string[],
): (headers: IncomingHttpHeaders) => string | undefined {
  const open = !isLoopback(boundTo);
  const own = open ? [boundTo, hostname(), `${hostname()}.local`] : [];
  const names = new Set([...own, ...allowed].map((name) => name.toLowerCase()));
  const known = (name: string): boolean => isLoopback(name) || names.has(name) || (open && isIP(name) !== 0);

  return ({ host = '', origin }) => {
    const [, inBrackets, plain] = /^(?:\[([\da-f:.]+)\]|([\w.-]+))(?::\d{1,5})?$/.exec(host.toLowerCase()) ?? [];
    const name = inBrackets ?? plain;
    if (name === undefined || !known(name)) {
      return `this server does not answer to the host ${quote(host)}; start it with --allow-host to add a name`;
    }
    if (origin !== undefined && origin.toLowerCase().replace(/^(http|ws)s?:\/\//, '') !== host.toLowerCase()) {
      return `pages from ${quote(origin)} may not use this server`;
    }
    return undefined;
  };
}
