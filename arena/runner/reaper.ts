// A process that outlives the arena just long enough to end its bots, even if the arena got SIGKILL.
// It reads `<mark> <pid>` for each bot that starts, `<mark> <URL-encoded path>` for each folder of copies, and `<mark>`
// for each of either that is gone, until its input closes.
import { rmSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { endTree } from './process-tree.ts';

const charges = new Map<string, string>();
for await (const line of createInterface({ input: process.stdin })) {
  const [mark = '', charge] = line.split(' ');
  if (charge === undefined) charges.delete(mark);
  else charges.set(mark, charge);
}
const isPid = (charge: string): boolean => /^\d+$/.test(charge);
await Promise.all([...charges].map(([mark, charge]) => isPid(charge) && endTree({ mark, pid: Number(charge) })));
for (const charge of charges.values()) {
  if (!isPid(charge)) rmSync(decodeURIComponent(charge), { recursive: true, force: true });
}
