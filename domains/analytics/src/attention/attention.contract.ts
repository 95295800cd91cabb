import { endpoint, field } from '@webgestor/platform/contract';
import { z } from 'zod';
import { dashboardScreen } from '../dashboard/dashboard.contract.ts';

export const MATTERS = [
  'acima_do_pmc',
  'abaixo_do_custo',
  'validade',
  'ruptura',
  'notas',
  'notas_a_conferir',
  'arquivos_recusados',
  'vendas_em_duvida',
  'contas_vencidas',
  'contas_a_vencer',
  'backup',
] as const;

export type Matter = (typeof MATTERS)[number];

/** How far ahead expiry is looked at. */
export const DAYS_TO_EXPIRY = 90;

const matter = z.object({
  assunto: z.enum(MATTERS),
  quantidade: z.int(),
  valor: field.decimalText,
  /** The screen that resolves it, under the panel's `admin/`. */
  path: z.string(),
  /** The largest cases, where the screen does not list them. */
  exemplos: z.array(z.string()).optional(),
});

export type NeedsAttention = z.output<typeof matter>;

export const needsAttention = endpoint({
  method: 'GET',
  path: 'atencao',
  summary: "What needs attention in the caller's stores, among what the caller may open",
  kind: 'query',
  access: { permission: dashboardScreen.name, scope: 'store' },
  input: field.nothing,
  output: field.listOf(matter),
});
