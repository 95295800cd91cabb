import { type Endpoint, endpoint, feed, field } from '@webgestor/contract';
import { storeClient } from '@webgestor/customers/contract';
import { z } from 'zod';
import { importContract } from '../import/import.contract.ts';
import {
  pushedCancellation,
  pushedConfirmation,
  pushedCount,
  pushedPayment,
  pushedCashRegister,
  pushedReturn,
  pushedSale,
  pushedShortage,
} from './pushed.contract.ts';

export const RECORDS_PER_CALL = 500;

const recordResult = z.object({
  /** In the batch, from 1. */
  posicao: z.int(),
  situacao: z.enum(['carregado', 'repetido', 'recusado']),
  tipo: z.string().optional(),
  msg: z.string().optional(),
  campo: z.string().optional(),
  /** Of a client that was pushed. */
  cliente_id: z.int().optional(),
});

export type RecordResult = z.output<typeof recordResult>;

const batchResult = field.listOf(recordResult).extend({ carregados: z.int(), repetidos: z.int(), recusados: z.int() });

export type PushEndpoint = Endpoint<z.ZodObject<{ lista: z.ZodArray<z.ZodUnknown> }>, typeof batchResult>;

/** The records are described here and checked one by one later, so that a bad one refuses no other. */
function pushing(path: string, summary: string, record: z.ZodType): PushEndpoint {
  const { $schema: _dialect, ...description } = z.toJSONSchema(record, { io: 'input', unrepresentable: 'any' });
  const records = z.array(z.unknown().meta({ ...description }));
  return endpoint({
    method: 'POST',
    path: `loja/${path}`,
    summary: `${summary}. Sending them again changes nothing`,
    kind: 'posting',
    access: 'storeKey',
    bodyLimit: 8 * 1024 * 1024,
    input: z.object({ lista: records.max(RECORDS_PER_CALL, `Envie no máximo ${RECORDS_PER_CALL} registros por vez`) }),
    output: batchResult,
  });
}

export const storeApi = {
  sales: pushing('vendas', 'Records sales', pushedSale),
  cancellations: pushing('cancelamentos', 'Cancels sales, recorded or still to come', pushedCancellation),
  returns: pushing('devolucoes', "Records customers' returns", pushedReturn),
  registers: pushing('caixas', 'Opens, updates and closes cash registers', pushedCashRegister),
  clients: pushing('clientes', 'Registers new clients, and tells their ids', storeClient),
  payments: pushing('recebimentos', "Records clients' payments of their debts", pushedPayment),
  counts: pushing('contagens', 'Records stock counts', pushedCount),
  shortages: pushing('faltas', 'Writes in the shortage notebook', pushedShortage),
  confirmations: pushing('notas/confirmacoes', 'Confirms launched and deleted invoices', pushedConfirmation),
  files: endpoint({
    ...importContract.load,
    path: 'loja/xml',
    summary: "Loads the store's fiscal XML files. Sending a file again changes nothing",
    access: 'storeKey',
    input: importContract.load.input.pick({ arquivos: true }),
  }),
};

export const invoicesFeed = feed({
  name: 'notas',
  records: "store's launched and deleted invoices",
  idField: 'cab_nota_id',
  row: z.object({
    cab_nota_id: field.id,
    /** What the store has to do with it, and to confirm. */
    operacao: z.enum(['lancamento', 'exclusao']),
    chave: z.string(),
    nota_fiscal: z.string(),
    fornecedor_id: field.id,
    fornecedor: z.string(),
    forn_cnpj: z.string(),
    entrada: field.instant,
    valor_total: field.decimalText,
    item: z.array(
      z.object({
        linha: z.int(),
        produto_id: field.id,
        cfop: z.string(),
        item_notas_quant: field.decimalText,
        total_custo: field.decimalText,
        prod_prvenda: field.decimalText,
        lotes: z.array(
          z.object({ num_lote: z.string(), quantidade: field.decimalText, validade: z.string().nullable() }),
        ),
      }),
    ),
  }),
});
