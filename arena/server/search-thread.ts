// The worker thread that `seatSearchBot` starts. It says when it is ready, and then speaks the protocol.
import { parentPort, workerData } from 'node:worker_threads';
import { Client } from '../../sdk/client.ts';
import { loadHouseBot } from '../runner/house-bot.ts';

const client = new Client({
  bot: await loadHouseBot(workerData.name, workerData.game),
  send: (message) => parentPort?.postMessage(message),
});
parentPort?.on('message', (message) => client.receive(message)).postMessage('ready');
await client.ended;
