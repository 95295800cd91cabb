import { type InputOf, type OutputOf, refuseErrors, requireAccepted } from '@webgestor/contract';
import { formatMoney, unlikelyDocumentDay, unlikelyDueDay } from '@webgestor/core';
import { lockAccounts, networkToday } from '@webgestor/customers/server';
import type { Work } from '@webgestor/server';
import { sql } from 'kysely';
import { closingDateErrors, type closingsContract } from './closings.contract.ts';
import { auditClosing, lockClosing } from './find-closing.server.ts';

/** A client whose credits cover their purchases is left for a later closing, so payroll never gets a negative line. */
export async function closeAgreement(
  work: Work,
  input: InputOf<typeof closingsContract.close>,
): Promise<OutputOf<typeof closingsContract.close>> {
  const { tx } = work;
  const { convenio_id, fechamento, vencimento } = input;
  refuseErrors(closingDateErrors(input));
  const oddities = [
    ...unlikelyDocumentDay('O fechamento', fechamento, await networkToday(work)),
    ...unlikelyDueDay(vencimento, 'do fechamento', fechamento),
  ];
  requireAccepted(oddities, input.avisos_aceitos);
  await lockAccounts(tx);
  // One statement, so that a sale which commits meanwhile is in both the items and the total, or in neither.
  const { rows } = await sql<{ fechamento_conv_id: number }>`
    with due as (
      select debito_id, saldo, sum(saldo) over (partition by cliente_id) as of_client from debitos
      where convenio_id = ${convenio_id} and fechamento_conv_id is null and saldo <> 0
        and faturavel_em <= ${fechamento}),
    closing as (
      insert into fechamentos_convenio (convenio_id, data_fechamento, vencimento, valor_fechamento)
      select ${convenio_id}, ${fechamento}, ${vencimento}, sum(saldo) from due where of_client > 0 having count(*) > 0
      returning fechamento_conv_id),
    billed as (
      update debitos d set fechamento_conv_id = closing.fechamento_conv_id, valor_faturado = due.saldo
      from due, closing where d.debito_id = due.debito_id and due.of_client > 0)
    select fechamento_conv_id from closing`.execute(tx);
  if (!rows[0])
    return { msg: 'Não existe fechamento para esse Convênio!', valor_fechamento: '0.00', fechamento_conv_id: null };

  const closing = await lockClosing(work, rows[0].fechamento_conv_id);
  await auditClosing(work, 'fechar', closing);
  return { ...closing, msg: `Fechamento de ${formatMoney(closing.valor_fechamento)} gerado com sucesso!` };
}
