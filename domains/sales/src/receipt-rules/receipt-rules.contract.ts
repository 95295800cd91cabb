import { endpoint, field, permissionFor, screen } from '@webgestor/contract';
import type { ReceiptReading, ReceiptRules } from '@webgestor/core';
import { CLIENT_DATA_RIGHT } from '@webgestor/customers/contract';
import { z } from 'zod';

export const receiptRulesScreen = screen({
  name: 'LeituraCupons',
  title: 'Leitura de Cupons',
  path: 'leitura-de-cupons',
  group: 'Tabelas',
  actions: { gravar: 'Alterar e aplicar as regras' },
  editors: ['Gerente'],
  viewers: [],
  needs: [CLIENT_DATA_RIGHT.name],
  records: ['regras_cupom'],
});

export const MAY_SET_RULES = permissionFor(receiptRulesScreen, 'gravar');

const phrases = z
  .array(field.requiredText(60).regex(/[\p{L}\d]/u, 'Use ao menos uma letra'))
  .max(30, 'Use até 30 textos');

const storeRules = z.object({ vendedor: phrases, farmacia_popular: phrases, pbm: phrases, ignorar: phrases });

export type StoreRules = z.output<typeof storeRules>;

export function toCoreRules({ vendedor, farmacia_popular, pbm, ignorar }: StoreRules): ReceiptRules {
  return { seller: vendedor, popularPharmacy: farmacia_popular, pbm, ignored: ignorar };
}

/** A seller as receipts name them, which is what a store's list of sellers goes by. */
export function sellerText({ code, name }: NonNullable<ReceiptReading['seller']>): string {
  return [code, name].filter(Boolean).join(' ');
}

const namedSeller = z.object({ texto: field.requiredText(80), vendedor_id: field.id });

export const rulesForm = storeRules.extend({
  filial_id: field.id,
  vendedores: z.array(namedSeller).max(1000).optional(),
  versao: field.whole(0).optional(),
});

const recentReceipt = z.object({
  cupom_id: z.int(),
  chave: z.string(),
  emissao: field.instant,
  fuso: z.string(),
  notes: z.string().nullable(),
  remarks: z.array(z.object({ field: z.string(), text: z.string() })),
  payments: z.array(
    z.object({ code: z.string(), amount: field.decimalText, description: z.string().nullable(), card: z.null() }),
  ),
});

export type RecentReceipt = z.output<typeof recentReceipt>;

const setting = { method: 'POST', kind: 'command', access: { permission: MAY_SET_RULES, scope: 'store' } } as const;

export const receiptRulesContract = {
  read: endpoint({
    method: 'GET',
    path: 'vendas/leitura',
    summary:
      "The phrases by which a store's receipts are read, whom they have named, and the latest receipts' free text",
    kind: 'query',
    access: { permission: receiptRulesScreen.name, scope: 'store' },
    input: z.object({ filial_id: field.id }),
    output: z.object({
      regras: storeRules.extend({ vendedores: z.array(namedSeller), versao: z.int() }),
      /** The sellers that the store may have. */
      opcoes: z.array(z.object({ vendedor_id: field.id, vendedor: z.string() })),
      cupons: z.array(recentReceipt),
      /** The store's sales that came as XML: those that can be read again, and those whose XML was not kept. */
      guardados: z.int(),
      sem_xml: z.int(),
    }),
  }),
  save: endpoint({
    ...setting,
    path: 'vendas/leitura',
    summary: "Sets the phrases by which a store's next receipts are read",
    input: rulesForm,
    output: field.message.extend({ versao: z.int() }),
  }),
  apply: endpoint({
    ...setting,
    path: 'vendas/leitura/aplicar',
    summary: "Reads some of a store's stored receipts again. Call it with each answer's `proximo` until that is null",
    input: z.object({ filial_id: field.id, proximo: field.whole(1, Number.MAX_SAFE_INTEGER).nullish() }),
    output: z.object({ lidos: z.int(), alterados: z.int(), proximo: z.int().nullable() }),
  }),
};
