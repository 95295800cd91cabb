import { endpoint, field, screen } from '@webgestor/contract';
import { z } from 'zod';

export const dashboardScreen = screen({
  name: 'Dashboard',
  title: 'Principal',
  path: 'principal',
  group: 'Início',
  actions: {},
  editors: ['Gerente', 'Compras', 'Financeiro', 'Consulta'],
  viewers: [],
});

const query = {
  method: 'GET',
  kind: 'query',
  access: { permission: dashboardScreen.name, scope: 'store' },
  /** `mes` is this month; anything else is today. */
  input: z.object({ tipo: field.text(10).optional() }),
} as const;

const byStore = z.object({
  lista: z.object({ lojas: z.array(z.string()), valores: z.array(field.decimalText), total: field.decimalText }),
});

export const dashboardContract = {
  totals: endpoint({
    ...query,
    path: 'vendas/totalQuantidade.php',
    summary: "Revenue, average ticket and purchases of the caller's stores",
    output: z.object({
      lista: z.object({
        venda_total: field.decimalText,
        quantidade: z.int(),
        farmaciaP: field.decimalText,
        ticketi: field.decimalText,
        compras: field.decimalText,
        notas: z.int(),
        convenio: field.decimalText,
        contasRecebidas: field.decimalText,
      }),
    }),
  }),
  sales: endpoint({ ...query, path: 'vendas/principalGrafico.php', summary: 'Revenue by store', output: byStore }),
  popularPharmacy: endpoint({
    ...query,
    path: 'vendas/principalGraficoFP.php',
    summary: 'Farmácia Popular revenue by store',
    output: byStore,
  }),
};
