import { forbidden, notFound, refusal } from '@webgestor/contract';
import { formatDate, formatMoney } from '@webgestor/core';
import { lockAccounts } from '@webgestor/customers/server';
import type { Database } from '@webgestor/database';
import { audit, canUseStore, type Stored, type Work } from '@webgestor/server';
import type { Closing } from './closings.contract.ts';

export type NamedClosing = Closing & Pick<Stored<'convenios'>, 'convenio' | 'conv_razao' | 'conv_cnpj'>;

export function findClosing(tx: Database, id: number): Promise<NamedClosing> {
  return tx
    .selectFrom('fechamentos_convenio as f')
    .innerJoin('convenios as c', 'c.convenio_id', 'f.convenio_id')
    .selectAll('f')
    .select(['c.convenio', 'c.conv_razao', 'c.conv_cnpj'])
    .where('f.fechamento_conv_id', '=', id)
    .where('f.cancelado_em', 'is', null)
    .executeTakeFirstOrThrow(() => notFound('Fechamento não encontrado. Ele pode ter sido cancelado.'));
}

/** A closing that the actor may change, which takes every store whose debts it bills. */
export async function lockClosing({ tx, actor }: Work, id: number): Promise<NamedClosing> {
  await lockAccounts(tx);
  const stores = await tx
    .selectFrom('filiais')
    .select(['filial_id', 'fantasia'])
    .where('filial_id', 'in', tx.selectFrom('debitos').select('filial_id').where('fechamento_conv_id', '=', id))
    .execute();
  const others = stores.filter(({ filial_id }) => !canUseStore(actor, filial_id)).map(({ fantasia }) => fantasia);
  if (others.length > 0)
    throw forbidden(`Este fechamento tem compras de lojas às quais você não tem acesso: ${others.join(', ')}.`);
  return findClosing(tx, id);
}

export async function lockOpenClosing(work: Work, id: number): Promise<NamedClosing> {
  const closing = await lockClosing(work, id);
  if (closing.data_pagamento) {
    throw refusal('closing-paid', `Este fechamento já foi recebido, em ${formatDate(closing.data_pagamento)}.`, {
      status: 409,
    });
  }
  return closing;
}

export function auditClosing(
  work: Work,
  action: string,
  closing: NamedClosing,
  change: { after?: object } = {},
): Promise<void> {
  const { fechamento_conv_id, convenio, data_fechamento, valor_fechamento } = closing;
  return audit(work, {
    action,
    entity: 'fechamentos_convenio',
    record: fechamento_conv_id,
    description: `${convenio} até ${formatDate(data_fechamento)}: ${formatMoney(valor_fechamento)}`,
    ...change,
  });
}
