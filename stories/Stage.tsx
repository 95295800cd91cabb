import { type Api, type Endpoint, type OutputOf, refusal } from '@webgestor/platform/contract';
import { dialogs, queryClient, RightsContext, UiProvider } from '@webgestor/platform/web';
import { type ReactNode, useEffect, useState } from 'react';
import { createMemoryRouter, RouterProvider } from 'react-router-dom';

type Answer = [Endpoint, object];

/** What the server would answer. An endpoint with no answer fails, as it does when the server is down. */
export function answer<Declared extends Endpoint>(endpoint: Declared, output: OutputOf<Declared>): Answer {
  return [endpoint, output];
}

export interface StageProps {
  answers?: Answer[];
  permissions?: string[];
  /** No call is ever answered. */
  waiting?: boolean;
}

/** All that surrounds a screen in the product, with canned answers in place of the server. */
export function Stage({
  answers = [],
  permissions = [],
  waiting,
  children,
}: StageProps & { children: ReactNode }): ReactNode {
  const [router] = useState(() => createMemoryRouter([{ path: '*', element: children }]));
  useEffect(() => () => queryClient.clear(), []);

  const api = ((endpoint) => {
    if (waiting) return new Promise(() => undefined);
    const [, output] = answers.find(([answered]) => answered === endpoint) ?? [];
    return output
      ? Promise.resolve(output)
      : Promise.reject(refusal('offline', 'Não foi possível falar com o servidor.'));
  }) as Api;

  return (
    <UiProvider services={{ api, dialogs }}>
      <RightsContext value={{ permissoes: permissions, administrador: false, demonstracao: false }}>
        <RouterProvider router={router} />
      </RightsContext>
    </UiProvider>
  );
}
