import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig, type Plugin } from 'vite';

/**
 * Every dialog has Mantine's ScrollArea, which imports one small hook from Floating UI. A module goes whole into one
 * chunk, so that hook would bring the login page all that the menus and selects use of Floating UI.
 */
const scrollAreaWithoutFloatingUi: Plugin = {
  name: 'scroll-area-without-floating-ui',
  apply: 'build',
  enforce: 'pre',
  resolveId: (source, importer) =>
    source === '@floating-ui/react' && importer?.endsWith('/ScrollArea/ScrollArea.mjs')
      ? fileURLToPath(new URL('merge-refs.ts', import.meta.url))
      : null,
};

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  base: '/painelwebgestor/',
  plugins: [react(), scrollAreaWithoutFloatingUi],
  resolve: { conditions: ['webgestor-source', ...defaultClientConditions] },
  // The server puts each response's nonce in its place.
  html: { cspNonce: '__CSP_NONCE__' },
  // The largest chunk is the encoding detector's tables, which only the screens that read files load.
  build: { outDir: '../../dist/panel', emptyOutDir: true, chunkSizeWarningLimit: 1300 },
});
