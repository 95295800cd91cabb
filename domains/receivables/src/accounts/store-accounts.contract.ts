import { endpoint, feed, field } from '@webgestor/contract';
import { clientKey, personalFields } from '@webgestor/customers/contract';
import { z } from 'zod';
import { creditPosition } from './accounts.contract.ts';

const standing = creditPosition.omit({ vencido: true }).extend({ pontos: z.int() });

export const clientsFeed = feed({
  name: 'clientes',
  records: 'clients, limits and points',
  idField: 'cliente_id',
  row: clientKey.extend({
    ...personalFields,
    ...standing.shape,
    convenio_id: field.id.nullable(),
    cli_dia_pagamento: z.int(),
    cli_prazo: z.int(),
    permitir_crediario: field.flag,
    cli_bloqueado: field.flag,
    cli_inativo: field.flag,
    cli_especial: field.flag,
    cli_cdi: field.flag,
    avisos_sms: field.flag,
    avisos_email: field.flag,
    dias_aviso: z.int(),
    email_clientapp: z.string().nullable(),
    /** Argon2id hashes are never sent: a store checks a password with `loja/clientes/senha`. */
    tem_senha: field.flag,
    cli_observacao_limpo: z.string().nullable(),
    /** Only for the store that registered the client. */
    integracao_id: z.string().nullable(),
    dependentes: z.array(z.string()),
  }),
});

export const storeAccountsContract = {
  credit: endpoint({
    method: 'GET',
    path: 'loja/clientes/credito',
    summary: "A client's available limit and points, in all stores together. Name them by id, tax id or card",
    kind: 'query',
    access: 'storeKey',
    input: z.object({
      cliente_id: field.optionalId,
      cli_cpf: field.taxId.optional(),
      cli_cartao: field.text(20).optional(),
    }),
    output: clientKey.extend({ cliente: z.string(), ...creditPosition.shape, pontos: z.int() }),
  }),
  password: endpoint({
    method: 'POST',
    path: 'loja/clientes/senha',
    summary: "Whether this is the client's password at the counter (`cli_senha`) or in the app (`senha_clientapp`)",
    kind: 'query',
    access: 'storeKey',
    input: clientKey.extend({ senha: field.password, tipo: z.enum(['cli_senha', 'senha_clientapp']).optional() }),
    output: z.object({ confere: field.flag }),
  }),
};
