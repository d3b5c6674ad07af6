import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import type { Chance } from '../../games/kit/chance.ts';

/** A way to a loopback port that cuts each connection after a few of the client's writes, and may lose the last. */
export async function flakyWay(target: number, chance: Chance): Promise<{ port: number; close(): void }> {
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: '127.0.0.1', port: target, noDelay: true });
    // The handshake and the greeting get through.
    let writesLeft = 4 + chance.int(20);
    near.on('error', () => {}).on('close', () => far.destroy());
    far.on('error', () => {}).on('close', () => near.end());
    far.pipe(near);
    near.on('data', (data) => {
      if (--writesLeft > 0 || chance.int(2) === 0) far.write(data);
      if (writesLeft === 0) near.destroy();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { port: (server.address() as AddressInfo).port, close: () => void server.close() };
}
