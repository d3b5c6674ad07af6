// Loaded into each JavaScript or TypeScript bot before its own code.
import { register } from 'node:module';

register('./resolve-hook.js', import.meta.url);
