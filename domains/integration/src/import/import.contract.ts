import { endpoint, field, screen } from '@webgestor/contract';
import { sum } from '@webgestor/core';
import { newStore } from '@webgestor/stores/contract';
import { z } from 'zod';

export const importScreen = screen({
  name: 'Importacao',
  title: 'Importar Arquivos',
  path: 'importar',
  group: 'Início',
  actions: {},
  editors: ['Gerente', 'Compras'],
  viewers: [],
});

const fileResult = z.object({
  arquivo: z.string(),
  situacao: z.enum(['carregado', 'repetido', 'recusado']),
  /** What the file is and what became of it, or why it was refused. */
  msg: z.string(),
  avisos: z.array(z.string()).optional(),
  /** The bills that a launch as history recorded as paid. */
  pagas: z.object({ quantidade: z.int(), valor: field.decimalText }).optional(),
  /** It was launched with doubts, which stay in Notas a Conferir. */
  a_conferir: field.flag.optional(),
  /** The unknown company that the document belongs to, which an administrator may add as a store. */
  loja: z.object({ ...newStore.shape, fantasia: z.string(), cnpj: z.string(), estado: z.string() }).optional(),
});

export type FileResult = z.output<typeof fileResult>;

export const importOptions = z.object({
  /** Launches supplier invoices as history, instead of leaving them in the inbox. */
  lancar: field.flag.optional(),
  /** By default, today. */
  pagas_antes_de: field.date.nullish(),
  /** Registers the unknown bank accounts of an OFX, instead of refusing it. */
  criar_contas: field.flag.optional(),
});

export type ImportOptions = z.output<typeof importOptions>;

export const FILES_PER_CALL = 500;

export const importContract = {
  load: endpoint({
    method: 'POST',
    path: 'importacao/arquivos',
    summary:
      'Loads receipts, cancellations, inutilizações, supplier invoices and OFX statements. Sending a file again changes nothing',
    kind: 'command',
    access: { permission: importScreen.name, scope: 'store' },
    bodyLimit: 32 * 1024 * 1024,
    input: importOptions.extend({
      arquivos: z
        .array(
          z.object({
            nome: field.text(1000),
            conteudo: field.bytes,
            /** Of a file that is too large to send, and whose `conteudo` is empty. */
            tamanho: field.whole(0, Number.MAX_SAFE_INTEGER).optional(),
          }),
        )
        .max(FILES_PER_CALL),
    }),
    output: field.listOf(fileResult),
  }),
};

export function countResults(results: readonly Pick<FileResult, 'situacao'>[]): Record<FileResult['situacao'], number> {
  const counts = { carregado: 0, repetido: 0, recusado: 0 };
  for (const { situacao } of results) counts[situacao] += 1;
  return counts;
}

/** What a launch as history assumed, and what it left for a person. */
export function historyTotals(results: readonly FileResult[]): {
  contas_pagas: number;
  valor_pago: string;
  notas_a_conferir: number;
} {
  const paid = results.flatMap(({ pagas }) => pagas ?? []);
  return {
    contas_pagas: paid.reduce((total, { quantidade }) => total + quantidade, 0),
    valor_pago: sum(paid.map(({ valor }) => valor)).toFixed(2),
    notas_a_conferir: results.filter(({ a_conferir }) => a_conferir).length,
  };
}
