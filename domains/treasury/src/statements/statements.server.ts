import { pluralise, refusal } from '@webgestor/contract';
import { audit, handle, handlePrepared, joinAreas } from '@webgestor/server';
import { bankAccount } from '../accounts/find-accounts.server.ts';
import { lockTreasury } from '../lock-treasury.server.ts';
import { undoMatches } from '../reconciliation/undo-matches.server.ts';
import { afterCatchingUp } from '../takings/catch-up.server.ts';
import { loadOfx } from './load-ofx.server.ts';
import { statementSheetArea } from './statement-sheet.server.ts';
import { statementsContract } from './statements.contract.ts';

const load = handlePrepared(
  statementsContract.load,
  ({ arquivo }, { surroundings }) => surroundings.workers('readOfx', arquivo),
  ({ contas }, work, file) => loadOfx(work, file, contas),
);

/** Only the last, since a later file may have left out rows that this one had already brought. */
const removeLast = handle(statementsContract.removeLast, async ({ conta_financeira_id, extrato_id }, work) => {
  const { tx } = work;
  await lockTreasury(tx);
  const account = await bankAccount(work, conta_financeira_id);
  const files = await tx
    .selectFrom('extratos')
    .select('extrato_id')
    .where('conta_financeira_id', '=', conta_financeira_id)
    .orderBy('extrato_id', 'desc')
    .execute();
  if (files[0]?.extrato_id !== extrato_id)
    throw refusal('not-last', 'Este já não é o último extrato importado nesta conta.', { status: 409 });
  const rows = await tx.selectFrom('linhas_extrato').selectAll().where('extrato_id', '=', extrato_id).execute();
  await undoMatches(work, rows, { byPerson: true });
  await tx.deleteFrom('linhas_extrato').where('extrato_id', '=', extrato_id).execute();
  await tx.deleteFrom('extratos').where('extrato_id', '=', extrato_id).execute();
  // The file may have been given to the wrong account.
  if (files.length === 1)
    await tx
      .updateTable('contas_financeiras')
      .set({ chave_ofx: null })
      .where('conta_financeira_id', '=', conta_financeira_id)
      .execute();
  const description = `Extrato de ${account.conta_financeira}: ${pluralise(rows.length, 'lançamento')}`;
  await audit(work, { action: 'excluir', entity: 'extratos', storeId: account.filial_id ?? undefined, description });
  return { msg: `Extrato excluído, com ${pluralise(rows.length, 'lançamento')}.` };
});

export const statementsArea = joinAreas({ routes: [afterCatchingUp(load), removeLast] }, statementSheetArea);
