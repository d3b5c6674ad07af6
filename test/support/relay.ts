import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';

/** A go-between for a server's /play. Where `cuts` says so, it loses that message and drops the connection. */
export async function relay(url: string, cuts: (message: { type: string }) => boolean): Promise<string> {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  onTestFinished(() => server.close());
  server.on('connection', async (near) => {
    const far = new WebSocket(`${url.replace('http', 'ws')}/play`);
    const opened = once(far, 'open');
    let cut = false;
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on('error', () => {}).on('close', () => to.terminate());
      from.on('message', async (data) => {
        await opened;
        cut ||= cuts(JSON.parse(String(data)));
        if (cut) from.terminate();
        else to.send(String(data));
      });
    }
  });
  await once(server, 'listening');
  return `127.0.0.1:${server.address().port}`;
}
