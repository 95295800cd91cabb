import { endpoint, field, screen } from '@webgestor/contract';
import { salesScreen } from '@webgestor/sales/contract';
import { z } from 'zod';

export const taxFaultsScreen = screen({
  name: 'DivergenciasFiscais',
  title: 'Divergências Fiscais',
  path: 'divergencias-fiscais',
  group: 'Contabilidade',
  actions: {},
  editors: ['Gerente', 'Financeiro'],
  viewers: [],
  needs: [salesScreen.name],
});

export const TAX_FAULTS = {
  pis: 'PIS e COFINS',
  st: 'ICMS-ST',
  ncm: 'Sem NCM',
  sem_classe: 'Sem cClassTrib',
  classe: 'cClassTrib em conflito',
};

export type TaxFaultKind = keyof typeof TAX_FAULTS;

export const TAX_FAULT_KINDS = Object.keys(TAX_FAULTS) as TaxFaultKind[];

const taxFault = z.object({
  produto_id: field.id,
  produto: z.string(),
  cod_barras: z.string().nullable(),
  lojas: z.string(),
  visto: z.string(),
  esperado: z.string(),
  ultima_venda: field.date,
  receita: field.decimalText,
  /** What the product's record should say, and does not yet. */
  sugestao: z.object({
    ncm: z.string().optional(),
    cst_pis: z.string().optional(),
    cst_cofins: z.string().optional(),
    c_class_trib_informado: z.string().optional(),
  }),
});

export type ListedTaxFault = z.output<typeof taxFault>;

export const listTaxFaults = endpoint({
  method: 'GET',
  path: 'contabilidade/divergencias',
  summary: 'The products whose sales in a period have one kind of tax fault, by revenue, and the totals of every kind',
  kind: 'query',
  access: { permission: taxFaultsScreen.name, scope: 'store' },
  input: z.object({
    dataI: field.date,
    dataF: field.date,
    filial_id: field.optionalId,
    tipo: z.enum(TAX_FAULT_KINDS),
    ...field.paging,
  }),
  output: field.listOf(taxFault).extend({
    total: z.int(),
    tem_vendas: field.flag,
    /** `receita` is null when no sale could be judged, and `sem_conferir` is the revenue of those that could not. */
    resumo: z.array(
      z.object({
        tipo: z.enum(TAX_FAULT_KINDS),
        produtos: z.int(),
        receita: field.decimalText.nullable(),
        sem_conferir: field.decimalText,
      }),
    ),
  }),
});
