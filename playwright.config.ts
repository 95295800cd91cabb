import { execSync } from 'node:child_process';
import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.journey.ts',
  globalSetup: './tests/browser/global-setup.ts',
  outputDir: '.cache/playwright',
  // The sample chain is always embedded, and the main job runs on both databases.
  projects: process.env.TEST_DATABASE_URL
    ? [
        { name: 'embedded', testMatch: ['main-job.journey.ts', 'sample.journey.ts'] },
        { name: 'postgres', testIgnore: 'sample.journey.ts' },
      ]
    : [{ name: 'embedded' }],
  // It ends a journey that hangs. The longest takes up to two minutes on two cores.
  timeout: 300_000,
  expect: { timeout: 15_000 },
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 1366, height: 768 },
    locale: 'pt-BR',
    // Far from every store's, to show that the browser's zone changes nothing.
    timezoneId: 'Asia/Tokyo',
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath:
        process.env.CHROMIUM ?? execSync('command -v chromium-headless-shell || command -v chromium').toString().trim(),
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--no-first-run',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
      ],
      ignoreDefaultArgs: ['--hide-scrollbars'],
    },
  },
});
