// A bot for `matchyard tournament`, whose name is its habit. It writes what it is told to a diary, a JSON object a line.
import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const { MATCHYARD_GAME: game, MATCHYARD_NAME: habit, SOAK_FOLDER: folder } = process.env;
const write = (entry) => appendFileSync(`${folder}/diary`, `${JSON.stringify(entry)}\n`);
const send = (message) => console.log(JSON.stringify(message));
const join = () => send({ type: 'join', protocol: 1, game, name: habit, legal: true });

/** One stays in the bot's process group. The other leaves it, and will not end when asked. */
function leaveChildren() {
  for (const detached of [false, true]) {
    const script = `${detached ? "trap '' TERM; " : ''}exec sleep 900`;
    const child = spawn('sh', ['-c', script], { detached, stdio: 'ignore' });
    child.unref();
    write({ pid: child.pid });
  }
}

const lapses = {
  'launched-crashes'() {
    leaveChildren();
    process.exit(1);
  },
  'launched-hangs'() {
    process.on('SIGTERM', () => {});
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 900_000);
  },
  'launched-floods'() {
    process.stderr.write('noise '.repeat(200_000));
    for (let sent = 0; sent < 2000; sent++) send({ type: 'act' });
  },
};

let state = 1;
function below(bound) {
  state = (state * 48271) % 2147483647;
  return state % bound;
}

write({ pid: process.pid });
if (habit === 'parent-steady') leaveChildren();
join();
let [told, sent, lapseAt] = [];
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === 'start') {
    state = Number.parseInt(message.botSeed.slice(0, 7), 16) + 1;
    told = { match: message.match, seat: message.seat, chosen: [], acknowledged: [] };
    [sent, lapseAt] = [undefined, below(habit === 'launched-hangs' ? 3 : 2) === 0 ? below(4) : -1];
  }
  if (sent && message.answered === sent.id && message.applied === 1) {
    told.acknowledged.push(sent.move);
    sent = undefined;
  }
  if (message.type === 'turn') {
    if (told.chosen.length === lapseAt) lapses[habit]?.();
    const end = message.legal.find(({ type }) => type === 'end');
    const action = end && below(4) === 0 ? end : message.legal[below(message.legal.length)];
    sent = { id: message.id, move: `${message.turn} ${JSON.stringify(action)}` };
    told.chosen.push(sent.move);
    send({ type: 'act', id: message.id, actions: [action] });
  }
  if (message.type === 'end') {
    write({ testimony: { ...told, result: message.result } });
    join();
  }
}
