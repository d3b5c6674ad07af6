import { defineConfig } from 'vite';

export default defineConfig({
  // The boards are outside this folder, where its tsconfig.json does not reach.
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  build: {
    outDir: '../dist/visualizer',
    emptyOutDir: true,
    // three makes one chunk of about 550 kB, which only a page with a globe loads.
    chunkSizeWarningLimit: 700,
  },
  // `vite visualizer` serves the sources, and leaves the API to a running `matchyard serve`.
  server: { proxy: { '/api/': 'http://127.0.0.1:8080' } },
});
