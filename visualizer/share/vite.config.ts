import { defineConfig } from 'vite';
import pages from '../vite.config.ts';

/** The one script and one style sheet that `matchyard export --format html` puts in a page. */
export default defineConfig({
  oxc: pages.oxc,
  build: {
    outDir: '../../dist/offline',
    emptyOutDir: true,
    lib: {
      entry: 'offline.tsx',
      formats: ['iife'],
      name: 'replay',
      fileName: () => 'replay.js',
      cssFileName: 'replay',
    },
  },
});
