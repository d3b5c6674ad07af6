import type { ResolveHook } from 'node:module';

/** Lets a bot be one file in any folder, with no package.json and nothing installed beside it. */
export const resolve: ResolveHook = async (specifier, context, next) => {
  try {
    const resolved = await next(specifier, context);
    // Outside a package of "type": "module", TypeScript would be run as CommonJS, which this hook cannot reach.
    return /^file:.*\.ts$/.test(resolved.url) ? { ...resolved, format: 'module' } : resolved;
  } catch (error) {
    if (!specifier.startsWith('matchyard/')) throw error;
    return next(specifier, { ...context, parentURL: import.meta.url });
  }
};
