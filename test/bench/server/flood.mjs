// Bad neighbours, in a process of their own: some send the largest messages without pause, and some never read.
import { WebSocket } from 'ws';

const url = `${process.argv[2]}/play`;
const large = JSON.stringify({ type: 'act', id: 1, actions: Array(20_000).fill({ tile: 1 }) });
const join = JSON.stringify({ type: 'join', protocol: 1, game: 'winter', name: 'deaf', opponents: ['random'] });

function pester(deaf) {
  const socket = new WebSocket(url).on('error', () => {}).on('close', () => pester(deaf));
  const send = (error) =>
    error || socket.send(deaf ? '{}' : large, () => setImmediate(send, socket.readyState !== socket.OPEN));
  socket.on('open', () => {
    if (deaf) socket.pause();
    socket.send(join, send);
  });
}

for (const deaf of [false, true]) pester(deaf);
process.on('disconnect', () => process.exit());
