import {
  BATCH_COLUMNS,
  COST_HEADS,
  COSTS_RIGHT,
  PRODUCT_KEY_COLUMNS,
  PRODUCT_NAME_HEADS,
  STOCK_HEADS,
} from '@webgestor/catalog/contract';
import { endpoint, field, screen, sheetColumn, sheetKind } from '@webgestor/contract';
import { z } from 'zod';

export const openingStockScreen = screen({
  name: 'EstoqueInicial',
  title: 'Estoque Inicial',
  path: 'estoque-inicial',
  group: 'Estoque',
  actions: {},
  editors: ['Gerente'],
  viewers: [],
  needs: [COSTS_RIGHT.name],
  records: ['movimentos'],
});

export const stockSheet = sheetKind({
  name: 'stock',
  path: 'estoque',
  title: 'Estoque inicial',
  hint: 'O saldo e o custo de cada produto já cadastrado, em uma loja, no começo de um dia. Use uma linha por lote, se quiser. Enviar de novo corrige o saldo inicial, sem somar.',
  screen: openingStockScreen,
  permission: openingStockScreen.name,
  options: { filial_id: field.optionalId, data: field.date.nullish() },
  columns: {
    cod_barras: PRODUCT_KEY_COLUMNS.cod_barras,
    produto: sheetColumn.text('Produto', { aliases: PRODUCT_NAME_HEADS }),
    prod_saldo: sheetColumn.quantity('Quantidade', {
      required: true,
      aliases: [...STOCK_HEADS, 'Quantidade atual', 'Quantidade contada'],
    }),
    prod_prcompra: sheetColumn.unitCost('Custo', { vital: true, aliases: ['Custo médio', 'CMV', ...COST_HEADS] }),
    ...BATCH_COLUMNS,
    codigo: PRODUCT_KEY_COLUMNS.codigo,
    apresentacao: PRODUCT_KEY_COLUMNS.apresentacao,
    fornecedor: PRODUCT_KEY_COLUMNS.fornecedor,
  },
  examples: [
    {
      cod_barras: '7890000000017',
      produto: 'Dipirona 500mg',
      prod_saldo: '24',
      prod_prcompra: '3.10',
      num_lote: 'A2301',
      validade: '2028-06-30',
    },
  ],
});

export const listOpenings = endpoint({
  method: 'GET',
  path: 'estoque/inicial',
  summary: "What each of the caller's stores started with",
  kind: 'query',
  access: { permission: openingStockScreen.name, scope: 'store' },
  input: field.nothing,
  output: field.listOf(
    z.object({
      filial_id: field.id,
      fantasia: z.string(),
      data: field.date.nullable(),
      produtos: z.int(),
      quantidade: field.decimalText,
      valor: field.decimalText,
    }),
  ),
});
