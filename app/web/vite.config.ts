import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  base: '/painelwebgestor/',
  plugins: [react()],
  resolve: { conditions: ['webgestor-source', ...defaultClientConditions] },
  // The server puts each response's nonce in its place.
  html: { cspNonce: '__CSP_NONCE__' },
  // The largest chunk is the encoding detector's tables, which only the screens that read files load.
  build: { outDir: '../../dist/panel', emptyOutDir: true, chunkSizeWarningLimit: 1300 },
});
