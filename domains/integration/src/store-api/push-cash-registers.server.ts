import { refusal } from '@webgestor/contract';
import { recordCashRegisters, type StoreCashRegister } from '@webgestor/sales/server';
import type { z } from 'zod';
import { asOutcome, instantOf, push, type Pushing } from './batch.server.ts';
import { pushedCashRegister } from './pushed.contract.ts';

function toCashRegister(pushing: Pushing, given: z.output<typeof pushedCashRegister>): StoreCashRegister {
  const abertura = instantOf(pushing, given.abertura, 'abertura');
  const fechamento = given.fechamento ? instantOf(pushing, given.fechamento, 'fechamento') : null;
  if (fechamento && fechamento < abertura)
    throw refusal('invalid-input', 'O fechamento é anterior à abertura.', { field: 'fechamento' });
  return {
    caixa_id: given.caixa_id,
    abertura,
    fechamento,
    operador_abertura: given.operador_abertura || null,
    operador_fechamento: given.operador_fechamento || null,
    valor_abertura: given.valor_abertura ?? '0',
    recargas: given.recargas ?? '0',
    suprimento: given.suprimento ?? '0',
    sangria: given.sangria ?? '0',
    counted: given.contados?.map(({ forma, valor }) => ({ code: forma, amount: valor })),
  };
}

export const pushCashRegisters = push(pushedCashRegister, {
  reader: (_records, pushing) => Promise.resolve((given) => toCashRegister(pushing, given)),
  save: async (registers: StoreCashRegister[], { work, store }) =>
    (await recordCashRegisters(work, store, registers)).map(asOutcome),
});
