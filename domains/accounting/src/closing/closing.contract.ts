import { endpoint, field } from '@webgestor/contract';
import { z } from 'zod';
import { inStores, MAY_CLOSE, statementScreen } from '../statement/statement.contract.ts';

const figure = field.decimalText.nullable();

/** With no store, all of the user's. */
const storeMonths = z.object({ mes: field.month, filial_id: field.optionalId });

/** A figure is null where the record was not there, or had no known amount. */
const change = z.object({
  chave: z.string(),
  fantasia: z.string(),
  linha: z.string(),
  motivo: z.string(),
  antes: figure,
  agora: figure,
  diferenca: field.decimalText,
});

export type Change = z.output<typeof change>;

export const closingContract = {
  read: endpoint({
    method: 'GET',
    path: 'contabilidade/fechamento',
    summary: 'Where a month was closed, and what has changed in it since',
    kind: 'query',
    access: inStores(statementScreen.name),
    input: storeMonths.extend(field.paging),
    output: field.listOf(change).extend({
      total: z.number(),
      lojas: z.array(
        z.object({
          filial_id: field.id,
          fantasia: z.string(),
          fuso: z.string(),
          fechado_em: field.instant.nullable(),
          fechado_por: z.string().nullable(),
          resultado_fechado: figure,
          resultado: figure,
        }),
      ),
      /** The documents that arrived since, each kind in a sentence. */
      tardios: z.array(z.string()),
    }),
  }),
  close: endpoint({
    method: 'PUT',
    path: 'contabilidade/fechamento',
    summary: "Records a month's figures, in place of any that an earlier closing recorded",
    kind: 'command',
    access: inStores(MAY_CLOSE),
    input: storeMonths.extend({ avisos_aceitos: field.acceptedWarnings }),
    output: field.message,
  }),
  reopen: endpoint({
    method: 'POST',
    path: 'contabilidade/fechamento/reabrir',
    summary: "Drops a month's recorded figures",
    kind: 'command',
    access: inStores(MAY_CLOSE),
    input: storeMonths,
    output: field.message,
  }),
};
