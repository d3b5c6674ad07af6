import { Socket } from 'node:net';
import { createInterface } from 'node:readline';
import type { BotMessage } from '../protocol/messages.ts';
import { protocolVersion } from '../protocol/versions.ts';
import type { Hooks } from './bot.ts';
import { Client } from './client.ts';

/** The pipe that the runner opened for messages, if the runner started this process. It leaves stdout for printing. */
export function runnerPipe(): Socket | undefined {
  const fd = process.env.MATCHYARD_FD;
  // A process that this bot starts does not have the pipe, and must not think it does.
  delete process.env.MATCHYARD_FD;
  return fd === undefined ? undefined : new Socket({ fd: Number(fd) });
}

/** The runner is gone. The wait lets its SIGTERM arrive first, so that a bot's own handler can flush. */
function leave(): void {
  setTimeout(() => process.exit(0), 1000);
}

/** Plays match after match, until the runner hangs up. */
export async function playLaunched(pipe: Socket, game: string, name: string, bot: Hooks): Promise<never> {
  const send = (message: BotMessage): void => void pipe.write(`${JSON.stringify(message)}\n`);
  let client: Client;
  createInterface({ input: pipe })
    .on('line', (line) => client.receive(JSON.parse(line)))
    .on('error', leave)
    .on('close', leave);
  for (;;) {
    client = new Client({ bot, send, warn: console.error });
    send({ type: 'join', protocol: protocolVersion, game, name, legal: true, updates: true });
    await client.ended;
  }
}
