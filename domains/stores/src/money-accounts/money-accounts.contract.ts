import { endpoint, field } from '@webgestor/contract';
import { z } from 'zod';

/** The treasury serves it, for the forms below it that name an account. */
export const nameableAccounts = endpoint({
  method: 'GET',
  path: 'tesouraria/contas/nomes',
  summary: "The names of the bank accounts and safes of the caller's stores, and of the network's",
  kind: 'query',
  access: { permission: null, scope: 'store' },
  input: field.nothing,
  output: field.listOf(
    z.object({ conta_financeira_id: field.id, conta_financeira: z.string(), tipo_conta: z.string() }),
  ),
});
