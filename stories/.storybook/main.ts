import type { StorybookConfig } from '@storybook/react-vite';
import { defaultClientConditions, mergeConfig } from 'vite';

export default {
  framework: '@storybook/react-vite',
  stories: ['../*.stories.tsx'],
  typescript: { reactDocgen: false },
  viteFinal: (config) =>
    mergeConfig(config, {
      resolve: { conditions: ['webgestor-source', ...defaultClientConditions] },
      build: { chunkSizeWarningLimit: 2000 },
    }),
} satisfies StorybookConfig;
