import type { Rules } from '../games/kit/game.ts';
import { limits } from '../protocol/limits.ts';
import type { ArenaMessage, BotMessage, JoinMessage } from '../protocol/messages.ts';
import { defaultPort } from '../protocol/options.ts';
import { Refusal } from '../protocol/refusal.ts';
import { quote } from '../protocol/text.ts';
import { protocolVersion } from '../protocol/versions.ts';
import { type Bot, type End, hooksOf, type SettingsOf } from './bot.ts';
import { Client } from './client.ts';
import { stackOf } from './stack.ts';

type JoinOptions = Pick<JoinMessage, 'room' | 'password' | 'seat' | 'seats' | 'seed' | 'clock' | 'opponents' | 'token'>;

export interface ConnectOptions<G extends Rules = Rules> extends JoinOptions {
  /** Such as `http://127.0.0.1:8080`, which is the default. */
  server?: string;
  name?: string;
  settings?: Partial<SettingsOf<G>>;
  /** How long to keep trying after the connection drops. The default is 5 minutes. */
  patienceMs?: number;
  /** Have that patience with the first connection too, as between two matches. Otherwise it must work at once. */
  waitForServer?: boolean;
  /** Told what is going on, a line at a time. */
  log?(line: string): void;
}

const defaultPatienceMs = 5 * 60 * 1000;

/** What is worth telling the bot's author of a message. */
function remarks(message: ArenaMessage, game: Rules, started: boolean): string[] {
  if (message.type === 'waiting') {
    return [`waiting in room ${quote(message.room)}: ${message.seated} of ${message.seats} seated`];
  }
  if (message.type !== 'start') return [];
  if (started) return ['rejoined the match'];
  const { match, players, seat, version } = message;
  const lines = [`match ${match}: ${players.map(({ name }) => name).join(' vs ')}, in seat ${seat}`];
  if (version !== game.version) lines.push(`the server has version ${version} of ${game.id}, not ${game.version}`);
  return lines;
}

/** Plays one match on a server, through dropped connections and restarts. Rejects if it refuses or stays away. */
export async function connect<G extends Rules>(
  game: G,
  bot: NoInfer<Bot<G>>,
  options: NoInfer<ConnectOptions<G>> = {},
): Promise<End<G>> {
  const { server = `127.0.0.1:${defaultPort}`, log = () => {}, name, ...rest } = options;
  const { patienceMs = defaultPatienceMs, waitForServer = false, ...wishes } = rest;
  const hooks = hooksOf(bot);
  const extras = { protocol: protocolVersion, legal: true, patches: true, updates: true } as const;
  const join: BotMessage = { ...wishes, ...extras, type: 'join', game: game.id, name: name ?? hooks.name ?? 'bot' };
  // Loaded here, because a launched bot has no use for a WebSocket library.
  const { Wire } = await import('./wire.ts');

  const client: Client = new Client({ bot: hooks, send: (message) => wire.send(message), patches: true, warn: log });
  const wire = new Wire({
    server,
    patienceMs,
    waitForServer,
    log,
    greeting: () => (client.ticket ? { ...extras, type: 'rejoin', ticket: client.ticket } : join),
    receive(message) {
      for (const line of remarks(message, game, client.ticket !== undefined)) log(line);
      if (message.type === 'end') void wire.close();
      client.receive(message);
    },
  });
  wire.hold().catch((error) => client.fail(error));
  try {
    return (await client.ended) as End<G>;
  } catch (error) {
    const crash = stackOf(error).slice(0, limits.lastOutputChars);
    if (!(error instanceof Refusal)) wire.send({ type: 'resign', crash });
    throw error;
  } finally {
    await wire.close();
  }
}
