// Loaded into each JavaScript or TypeScript bot before its own code.
import { register } from 'node:module';
import { stackOf } from '../../sdk/stack.ts';

register('./resolve-hook.js', import.meta.url);

// An error outside a turn, as on loading or in a timer, is told like one inside. Only Node knows where a SyntaxError is.
process.on('uncaughtExceptionMonitor', (error) => {
  if (error instanceof SyntaxError || process.listenerCount('uncaughtException') > 0) return;
  console.error(stackOf(error));
  process.exit(1);
});
