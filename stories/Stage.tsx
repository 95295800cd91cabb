import type { StoryObj } from '@storybook/react-vite';
import { COSTS_RIGHT } from '@webgestor/catalog/contract';
import { type Api, type Endpoint, type OutputOf, permissionsOf, refusal } from '@webgestor/contract';
import { CLIENT_DATA_RIGHT } from '@webgestor/customers/contract';
import { dialogs, queryClient, RightsContext, type ScreenView, UiProvider } from '@webgestor/ui';
import { type ReactNode, Suspense, useEffect, useState } from 'react';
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
  /** The screen's filters and open record, as `?registro=1`. */
  url?: string;
}

/** All that surrounds a screen in the product, with canned answers in place of the server. */
export function Stage({
  answers = [],
  permissions = [],
  waiting,
  url = '',
  children,
}: StageProps & { children: ReactNode }): ReactNode {
  const [router] = useState(() =>
    createMemoryRouter([{ path: '*', element: children }], { initialEntries: [`/${url}`] }),
  );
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
      <RightsContext
        value={{ permissoes: permissions, administrador: false, todas_as_lojas: true, demonstracao: false }}
      >
        <RouterProvider router={router} />
      </RightsContext>
    </UiProvider>
  );
}

/** Makes stories of these views' screens, by name. The user may do everything there, unless the stage says otherwise. */
export function screenStories(views: readonly ScreenView[]): (name: string, stage?: StageProps) => StoryObj {
  return (name, stage) => {
    const { View, screen } = views.find((view) => view.screen.name === name)!;
    return {
      render: () => (
        <Suspense>
          <View />
        </Suspense>
      ),
      parameters: {
        stage: { permissions: [...permissionsOf(screen), COSTS_RIGHT.name, CLIENT_DATA_RIGHT.name], ...stage },
      },
    };
  };
}

export const STORE = {
  filial_id: 1,
  fantasia: 'Centro',
  nome: 'Drogarias Ipê Ltda',
  razao_social: 'Drogarias Ipê Ltda',
  cnpj: '11222333000181',
  estado: 'SP',
  fuso: 'America/Sao_Paulo',
  is_central: true,
  central_id: 1,
  final_integracao: new Date('2026-03-10T15:00:00Z'),
  final_paralela: new Date('2026-03-10T12:00:00Z'),
};
