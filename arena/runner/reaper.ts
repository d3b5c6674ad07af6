// A process that outlives the arena just long enough to end its bots, even if the arena got SIGKILL.
// It reads `<mark> <pid>` for each bot that starts and `<mark>` for each that has ended, until its input closes.
import { createInterface } from 'node:readline';
import { endTree } from './process-tree.ts';

const trees = new Map<string, number>();
for await (const line of createInterface({ input: process.stdin })) {
  const [mark = '', pid] = line.split(' ');
  if (pid === undefined) trees.delete(mark);
  else trees.set(mark, Number(pid));
}
await Promise.all([...trees].map(([mark, pid]) => endTree({ mark, pid })));
