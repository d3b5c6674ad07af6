import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { isAlive } from '../support/bots.ts';

/** A child for a bot to leave behind, in a session of its own, and the way to find it among this machine's processes. */
export function straggler() {
  const mark = `straggler-${randomUUID()}`;
  const isMarked = (pid: string) => {
    try {
      return readFileSync(`/proc/${pid}/cmdline`, 'utf8').startsWith(`${mark}\0`);
    } catch {
      return false;
    }
  };
  return {
    python: `import subprocess; subprocess.Popen(['${mark}', '100'], executable='sleep', start_new_session=True)`,
    pids: () =>
      readdirSync('/proc')
        .filter((name) => /^\d+$/.test(name) && isMarked(name))
        .map(Number)
        .filter(isAlive),
  };
}

export const patiently = { timeout: 60_000, interval: 20 };
