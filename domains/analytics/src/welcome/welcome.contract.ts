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

const step = z.object({
  titulo: z.string(),
  como: z.string(),
  /** What stays wrong until it is done. */
  sem_isso: z.string(),
  acao: z.string(),
  /** Under the panel's `admin/`. Null for a caller who may not do it. */
  path: z.string().nullable(),
  feito: field.flag,
  /** The stores or companies that lack it. */
  faltam: z.array(z.string()),
});

export type Step = z.output<typeof step>;

export const firstSteps = endpoint({
  method: 'GET',
  path: 'primeirosPassos',
  summary: 'The steps from an empty network to true figures, among those whose screens the caller may open',
  kind: 'query',
  access: { permission: null, scope: 'store' },
  input: field.nothing,
  output: field.listOf(step).extend({
    /** How many more steps belong to screens that the caller may not open. */
    de_outros: z.int(),
  }),
});
