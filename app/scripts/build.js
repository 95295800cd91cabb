// Builds `dist/` (the command line, the server, an empty database and the browser app) and `core/dist/`.
import { execFile, execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync } from 'node:fs';
import { promisify } from 'node:util';
import { build as bundle } from 'esbuild';
import { build as buildPanel } from 'vite';

for (const folder of ['dist', 'core/dist']) rmSync(folder, { recursive: true, force: true });

await bundle({
  entryPoints: {
    webgestor: 'app/cli/main.ts',
    'database-worker': 'domains/platform/database/src/embedded/database-worker.ts',
    'file-worker': 'domains/platform/files/src/workers/file-worker.ts',
  },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20.19',
  conditions: ['webgestor-source'],
  // These load files of their own, so the package installs them.
  external: Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).dependencies),
  banner: {
    js: "#!/usr/bin/env node\nimport { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
  },
});
chmodSync('dist/webgestor.js', 0o755);

await Promise.all([
  promisify(execFile)(process.execPath, [
    '--import=tsx',
    '--conditions=webgestor-source',
    'app/scripts/pack-empty-database.ts',
  ]),
  buildPanel({ configFile: 'app/web/vite.config.ts', logLevel: 'warn' }),
]);

execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'core/tsconfig.build.json'], {
  stdio: 'inherit',
});
