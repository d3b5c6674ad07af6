import { Refusal } from '../../protocol/refusal.ts';

export interface RedisAddress {
  host: string;
  port: number;
  db: number;
  username?: string;
  password?: string;
  tls: boolean;
  /** The URL, with stars for its password. */
  shown: string;
}

function decoded(text: string): string | undefined {
  try {
    return decodeURIComponent(text) || undefined;
  } catch {
    // A % that starts no escape is meant as it stands.
    return text;
  }
}

/** A refusal never quotes the text, since in a URL that cannot be read any part may be the password. */
export function addressOf(text: string): RedisAddress {
  const whole = text.includes('://') ? text.trim() : `redis://${text.trim()}`;
  const url = URL.canParse(whole) ? new URL(whole) : undefined;
  if (
    !url?.hostname ||
    !/^rediss?:$/.test(url.protocol) ||
    !/^(\/\d{0,5})?$/.test(url.pathname + url.search + url.hash)
  ) {
    throw new Refusal(
      'the URL of Redis must be like redis://HOST:6379, redis://:PASSWORD@HOST:6379/0 or, for TLS, rediss://HOST; ' +
        'in a password, write / as %2F, ? as %3F and # as %23',
    );
  }
  // As redis-cli reads it, a lone word before the @ is the password.
  const [user, password] = url.password ? [url.username, url.password] : ['', url.username];
  return {
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port: Number(url.port || 6379),
    db: Number(url.pathname.slice(1)),
    username: decoded(user),
    password: decoded(password),
    tls: url.protocol === 'rediss:',
    shown: `${url.protocol}//${password ? `${user}:***@` : ''}${url.host}${url.pathname}`,
  };
}
