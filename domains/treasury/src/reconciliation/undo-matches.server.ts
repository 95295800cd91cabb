import { forbidden, indexBy, permissionFor, pluck } from '@webgestor/contract';
import { lockAccounts } from '@webgestor/customers/server';
import { among } from '@webgestor/database';
import { deleteBills, lockBills, setPayments } from '@webgestor/payables/server';
import { closingsScreen } from '@webgestor/receivables/contract';
import { setClosingsAccount, undoClosingReceipt } from '@webgestor/receivables/server';
import { canUseStore, requirePermission, type Stored, type Work } from '@webgestor/server';
import { reverseEntries } from '../accounts/entries.server.ts';
import type { Row } from './items.server.ts';

type Link = Stored<'conciliacoes'>;

const ofAnotherStore = (): Error =>
  forbidden('Esta linha concilia um registro de uma loja à qual você não tem acesso.');

const idsOf = (links: readonly Link[], efeito: Link['efeito']): number[] =>
  links.flatMap((link) => (link.efeito === efeito ? link.origem_id : []));

async function undoClosings(work: Work, links: readonly Link[]): Promise<void> {
  if (links.length === 0) return;
  requirePermission(work.actor, permissionFor(closingsScreen, 'receber'));
  await lockAccounts(work.tx);
  for (const id of idsOf(links, 'quitou')) await undoClosingReceipt(work, id);
  await setClosingsAccount(work, idsOf(links, 'nomeou'), null);
}

async function undoBills(work: Work, links: readonly Link[]): Promise<void> {
  if (links.length === 0) return;
  const bills = indexBy(await lockBills(work, pluck(links, 'origem_id')), ({ contas_pagar_id }) => contas_pagar_id);
  if (bills.size < links.length) throw ofAnotherStore();
  const changes = links.map(({ origem_id, efeito, presumida_em }) => {
    const bill = bills.get(origem_id)!;
    const staysPaid = efeito === 'nomeou';
    const payment = {
      contpag_datapag: staysPaid ? (presumida_em ?? bill.contpag_datapag) : null,
      contpag_valorpago: staysPaid ? bill.contpag_valorpago : null,
      conta_financeira_id: null,
      paga_no_historico: presumida_em !== null,
    };
    return { bill, payment };
  });
  await setPayments(work, 'estornar', changes);
  await deleteBills(
    work,
    idsOf(links, 'criou').map((id) => bills.get(id)!),
  );
}

async function undoEntries(work: Work, links: readonly Link[]): Promise<void> {
  const { tx, actor } = work;
  if (links.length === 0) return;
  const entries = tx
    .selectFrom('lancamentos')
    .select('filial_id')
    .where(among('lancamento_id', pluck(links, 'origem_id')));
  if ((await entries.execute()).some(({ filial_id }) => filial_id && !canUseStore(actor, filial_id)))
    throw ofAnotherStore();
  // A transfer that the other account's statement also shows did happen. It now stands by that row alone.
  const inherited = await tx
    .updateTable('conciliacoes')
    .set({ efeito: 'criou' })
    .where('origem', '=', 'lancamento')
    .where(among('origem_id', idsOf(links, 'criou')))
    .returning('origem_id')
    .execute();
  const kept = new Set(pluck(inherited, 'origem_id'));
  await reverseEntries(
    work,
    idsOf(links, 'criou').filter((id) => !kept.has(id)),
  );
  await tx
    .updateTable('lancamentos')
    .set({ conta_financeira_id: null })
    .where(among('lancamento_id', idsOf(links, 'nomeou')))
    .execute();
}

/** Makes rows pending again, and leaves each record as it was before its match. The treasury must be locked. */
export async function undoMatches(
  work: Work,
  rows: readonly Pick<Row, 'linha_id'>[],
  { byPerson }: { byPerson: boolean },
): Promise<void> {
  const chosen = among('linha_id', pluck(rows, 'linha_id'));
  const links = await work.tx.deleteFrom('conciliacoes').where(chosen).returningAll().execute();
  const of = (origem: Link['origem']): Link[] =>
    links.filter((link) => link.origem === origem && link.efeito !== 'ligou');
  await undoClosings(work, of('fechamento'));
  await undoBills(work, of('conta_pagar'));
  await undoEntries(work, of('lancamento'));
  await work.tx.updateTable('linhas_extrato').set({ situacao: 'pendente', desfeita: byPerson }).where(chosen).execute();
}
