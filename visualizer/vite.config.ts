import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { defineConfig, type Plugin } from 'vite';

/** Puts a gzipped copy beside each asset, which the server sends in its place. */
const gzipped: Plugin = {
  name: 'gzipped',
  writeBundle({ dir = '' }, bundle) {
    for (const name of Object.keys(bundle).filter((file) => /\.(js|css)$/.test(file))) {
      writeFileSync(join(dir, `${name}.gz`), gzipSync(readFileSync(join(dir, name)), { level: 9 }));
    }
  },
};

export default defineConfig({
  // The boards are outside this folder, where its tsconfig.json does not reach.
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  plugins: [gzipped],
  build: {
    outDir: '../dist/visualizer',
    emptyOutDir: true,
    // three makes one chunk of about 550 kB, which only a page with a globe loads.
    chunkSizeWarningLimit: 700,
  },
  // `vite visualizer` serves the sources, and leaves the API to a running `matchyard serve`.
  server: {
    proxy: {
      '/api/': 'http://127.0.0.1:8080',
      '^/(watch|play)(\\?|$)': {
        target: 'ws://127.0.0.1:8080',
        ws: true,
        bypass: ({ headers }) => (headers.upgrade ? undefined : '/index.html'),
      },
    },
  },
});
