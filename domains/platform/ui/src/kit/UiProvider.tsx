import { MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { QueryClientProvider } from '@tanstack/react-query';
import type { Services } from '@webgestor/contract';
import type { ReactNode } from 'react';
import { cspNonce } from './csp.ts';
import { DialogHost } from './DialogHost.tsx';
import { ServicesContext } from './services-context.ts';
import { cssVariables, theme } from './theme.ts';
import { queryClient } from './use-query.ts';
import '@fontsource-variable/inter/wght.css';
import '@mantine/core/styles.css';
import '@mantine/notifications/styles.css';
import './kit.css';

export function UiProvider({ services, children }: { services: Services; children: ReactNode }): ReactNode {
  return (
    <MantineProvider
      theme={theme}
      cssVariablesResolver={cssVariables}
      defaultColorScheme="auto"
      getStyleNonce={() => cspNonce}
    >
      <ServicesContext value={services}>
        <QueryClientProvider client={queryClient}>
          {children}
          <DialogHost />
          <Notifications position="bottom-left" containerWidth={320} limit={3} />
        </QueryClientProvider>
      </ServicesContext>
    </MantineProvider>
  );
}
