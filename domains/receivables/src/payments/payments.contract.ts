import { endpoint, field } from '@webgestor/contract';
import { clientKey } from '@webgestor/customers/contract';
import { z } from 'zod';
import { allowedTo } from '../accounts/accounts.contract.ts';

/** A code of the NF-e's `tPag` table. */
export const paymentMethod = z.string().regex(/^\d\d$/, 'Informe a forma de pagamento');

/** Cash goes to the drawer, and a card or a voucher through its acquirer. Any other payment may name an account. */
export const THROUGH_THE_TILL = ['01', '03', '04', '10', '11', '13'];

export function goesToAccount(forma: string): boolean {
  return !THROUGH_THE_TILL.includes(forma);
}

export const paymentsContract = {
  receive: endpoint({
    method: 'POST',
    path: 'crediario/receber',
    summary: "Receives all or part of a client's debt",
    kind: 'posting',
    access: allowedTo('receber'),
    input: clientKey.extend({
      filial_id: field.id,
      forma: paymentMethod,
      valor: field.money,
      desconto: field.money.optional(),
      /** The part of `valor` that is interest or a fine. */
      juros: field.money.optional(),
      conta_financeira_id: field.optionalId,
      /** The debts to settle. Without them, those that fall due first. */
      debitos: z.array(field.id).max(5000).optional(),
      avisos_aceitos: field.acceptedWarnings,
    }),
    output: field.message.extend({ recebimento_id: field.id }),
  }),
  undo: endpoint({
    method: 'POST',
    path: 'crediario/estornar',
    summary: 'Undoes a payment, and reopens the debts that it settled',
    kind: 'posting',
    access: allowedTo('estornar'),
    input: z.object({ recebimento_id: field.id }),
    output: field.message,
  }),
};
