// Loaded into each JavaScript or TypeScript bot before its own code.
import { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';
import { stackOf } from '../../sdk/stack.ts';

register('./resolve-hook.js', import.meta.url);

// An error outside a turn, as on loading or in a timer, is told like one inside. Only Node knows where a SyntaxError is.
process.on('uncaughtExceptionMonitor', (error) => {
  // A worker's error is for the thread that started it to hear.
  if (!isMainThread || error instanceof SyntaxError || process.listenerCount('uncaughtException') > 0) return;
  console.error(stackOf(error));
  process.exit(1);
});
