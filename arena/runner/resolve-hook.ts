import { readFileSync } from 'node:fs';
import type { ResolveHook } from 'node:module';

/** Outside a package of "type": "module", Node would take such a file of the bot's for CommonJS. */
function isModule(url: string): boolean {
  if (!url.startsWith('file:') || url.includes('/node_modules/')) return false;
  if (url.endsWith('.ts')) return true;
  return url.endsWith('.js') && /^(import[\s{*'"]|export[\s{])/m.test(readFileSync(new URL(url), 'utf8').trimStart());
}

/** Lets a bot be one file in any folder, with no package.json and nothing installed beside it. */
export const resolve: ResolveHook = async (specifier, context, next) => {
  try {
    const resolved = await next(specifier, context);
    return resolved.format !== 'module' && isModule(resolved.url) ? { ...resolved, format: 'module' } : resolved;
  } catch (error) {
    if (!specifier.startsWith('matchyard/')) throw error;
    return next(specifier, { ...context, parentURL: import.meta.url });
  }
};
