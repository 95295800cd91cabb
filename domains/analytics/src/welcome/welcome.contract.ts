import { endpoint, field, screen } from '@webgestor/contract';
import { z } from 'zod';

export const welcomeScreen = screen({
  name: 'BemVindo',
  title: 'Primeiros Passos',
  path: 'bem-vindo',
  group: 'Início',
  actions: {},
  editors: [],
  viewers: [],
  forEveryone: true,
});

export const firstSteps = endpoint({
  method: 'GET',
  path: 'primeirosPassos',
  summary: "Which of the steps from an empty network to a useful one are done, for the caller's stores",
  kind: 'query',
  access: { permission: null, scope: 'store' },
  input: field.nothing,
  output: z.object({ lojas: field.flag, produtos: field.flag, notas: field.flag, vendas: field.flag }),
});
