import { indexBy, pluck, refusal } from '@webgestor/contract';
import { decimal } from '@webgestor/core';
import { lockAccounts } from '@webgestor/customers/server';
import { among, insertRows } from '@webgestor/database';
import { defaultClassification, insertBills, lockBills, referenceMonth, setPayments } from '@webgestor/payables/server';
import { receiveClosing, setClosingsAccount } from '@webgestor/receivables/server';
import type { Stored, Work } from '@webgestor/server';
import { type EntryDraft, postEntries } from '../accounts/entries.server.ts';
import type { Account } from '../accounts/find-accounts.server.ts';
import type { Item, Row } from './items.server.ts';

/** The part of a row that one item takes. */
export interface Share {
  row: Row;
  item: Pick<Item, 'origem' | 'origem_id' | 'estado' | 'filial_id' | 'valor'>;
  valor: string;
}

/** What a row becomes when the books have nothing for it. */
export type Treatment = Pick<
  Stored<'regras_extrato'>,
  'filial_id' | 'favorecido_id' | 'plano_contas_id' | 'despesa_operacional' | 'outra_conta_id'
> & { destino: 'despesa' | 'transferencia' | 'avulso' | 'reembolso'; fornecedor_id?: number | null };

type Link = Stored<'conciliacoes'>;

function link(
  { linha_id, conta_financeira_id, dia }: Row,
  origem: Link['origem'],
  origem_id: number,
  efeito: Link['efeito'],
): Link {
  return { origem, origem_id, conta_financeira_id, linha_id, dia, efeito, presumida_em: null };
}

const EFFECTS = { registrado: 'ligou', sem_conta: 'nomeou', aberto: 'quitou' } as const;

const changedMeanwhile = (): Error =>
  refusal('stale-item', 'Um dos registros foi alterado neste instante. Tente de novo.', { status: 409 });

async function settleClosings(work: Work, account: Account, shares: readonly Share[]): Promise<void> {
  const { conta_financeira_id, filial_id } = account;
  for (const { row, item, valor } of shares.filter(({ item }) => item.estado === 'aberto')) {
    await receiveClosing(work, {
      fechamento: item.origem_id,
      data_pagamento: row.dia,
      valor_fechamento: valor,
      filial_id,
      conta_financeira_id,
      avisos_aceitos: ['unlikely-receipt-day'],
    });
  }
  const unnamed = shares.flatMap(({ item }) => (item.estado === 'sem_conta' ? item.origem_id : []));
  if (unnamed.length > 0) await setClosingsAccount(work, unnamed, conta_financeira_id);
}

/** Someone may have undone a client's payment since it was read. */
async function assertReceived(work: Work, shares: readonly Share[]): Promise<void> {
  await lockAccounts(work.tx);
  const idsOf = (origem: string): number[] =>
    shares.flatMap(({ item }) => (item.origem === origem ? item.origem_id : []));
  const standing = await work.tx
    .selectFrom('recebimentos_vigentes')
    .select(['recebimento_id', 'fechamento_conv_id'])
    .where((eb) =>
      eb.or([among('recebimento_id', idsOf('recebimento')), among('fechamento_conv_id', idsOf('fechamento'))]),
    )
    .execute();
  const stands = ({ item }: Share): boolean =>
    standing.some(
      (each) => item.origem_id === (item.origem === 'fechamento' ? each.fechamento_conv_id : each.recebimento_id),
    );
  if (!shares.every(stands)) throw changedMeanwhile();
}

async function settleBills(work: Work, { conta_financeira_id }: Account, shares: readonly Share[]): Promise<Link[]> {
  if (shares.length === 0) return [];
  const ids = shares.map(({ item }) => item.origem_id);
  const bills = indexBy(await lockBills(work, ids), ({ contas_pagar_id }) => contas_pagar_id);
  const settled = shares.map(({ row, item, valor }) => {
    const bill = bills.get(item.origem_id);
    const isAsRead =
      bill &&
      `-${bill.contpag_valorpago ?? bill.contpag_valor}` === item.valor &&
      !bill.paga_com_credito &&
      (bill.contpag_datapag === null) === (item.estado === 'aberto') &&
      bill.conta_financeira_id === (item.estado === 'registrado' ? conta_financeira_id : null);
    if (!isAsRead) throw changedMeanwhile();
    const presumida_em = bill.paga_no_historico ? bill.contpag_datapag : null;
    const contpag_datapag = presumida_em ? row.dia : (bill.contpag_datapag ?? row.dia);
    return {
      bill,
      payment: { contpag_datapag, contpag_valorpago: valor.slice(1), conta_financeira_id, paga_no_historico: false },
      link: { ...link(row, 'conta_pagar', item.origem_id, EFFECTS[item.estado]), presumida_em },
    };
  });
  await setPayments(
    work,
    'conciliar',
    settled.filter((each) => each.link.efeito !== 'ligou'),
  );
  return pluck(settled, 'link');
}

async function finish({ tx }: Work, links: readonly Link[], situacao: 'automatica' | 'manual'): Promise<void> {
  if (links.length === 0) return;
  await insertRows(tx, 'conciliacoes', links).execute();
  await tx
    .updateTable('linhas_extrato')
    .set({ situacao })
    .where(among('linha_id', pluck(links, 'linha_id')))
    .execute();
}

async function postFor(work: Work, drafts: readonly (readonly [Row, EntryDraft])[]): Promise<Link[]> {
  if (drafts.length === 0) return [];
  const entries = await postEntries(
    work,
    drafts.map(([, draft]) => draft),
  );
  return entries.map(({ lancamento_id }, index) => link(drafts[index]![0], 'lancamento', lancamento_id, 'criou'));
}

/** Settles what some rows of an account stand for. Each row's shares add up to it, and the treasury must be locked. */
export async function applyShares(
  work: Work,
  account: Account,
  shares: readonly Share[],
  situacao: 'automatica' | 'manual',
): Promise<void> {
  const { conta_financeira_id } = account;
  const of = (...kinds: Item['origem'][]): Share[] => shares.filter(({ item }) => kinds.includes(item.origem));
  const linksOf = (origem: Link['origem']): Link[] =>
    of(origem).map(({ row, item }) => link(row, origem, item.origem_id, EFFECTS[item.estado]));

  await settleClosings(work, account, of('fechamento'));
  if (of('fechamento', 'recebimento').length > 0) await assertReceived(work, of('fechamento', 'recebimento'));
  const bills = await settleBills(work, account, of('conta_pagar'));
  const unnamed = of('lancamento').flatMap(({ item }) => (item.estado === 'sem_conta' ? item.origem_id : []));
  if (unnamed.length > 0)
    await work.tx
      .updateTable('lancamentos')
      .set({ conta_financeira_id })
      .where(among('lancamento_id', unnamed))
      .execute();
  const received = await postFor(
    work,
    of('deposito', 'repasse').map(({ row, item: { origem, origem_id, filial_id }, valor }) => [
      row,
      {
        dia: row.dia,
        valor,
        conta_financeira_id,
        filial_id,
        ...(origem === 'deposito'
          ? { tipo: 'cartao', deposito_id: origem_id }
          : { tipo: 'repasse', repasse_id: origem_id }),
      },
    ]),
  );
  await finish(
    work,
    [...linksOf('fechamento'), ...linksOf('recebimento'), ...linksOf('lancamento'), ...bills, ...received],
    situacao,
  );
}

function entryFor({ conta_financeira_id, dia, valor, historico }: Row, treatment: Treatment): EntryDraft {
  const { destino, outra_conta_id, filial_id, fornecedor_id } = treatment;
  const entry = { dia, valor, conta_financeira_id, descricao: historico };
  if (destino === 'reembolso') return { ...entry, tipo: destino, filial_id, fornecedor_id };
  if (destino !== 'transferencia') return { ...entry, tipo: 'avulso' };
  return decimal(valor).gt(0)
    ? { ...entry, tipo: destino, conta_saida_id: outra_conta_id }
    : {
        ...entry,
        tipo: destino,
        valor: valor.slice(1),
        conta_saida_id: conta_financeira_id,
        conta_financeira_id: outra_conta_id,
      };
}

async function billFor(work: Work, treated: readonly (readonly [Row, Treatment])[]): Promise<Link[]> {
  if (treated.length === 0) return [];
  const usual = await defaultClassification(work.tx);
  if (!usual) throw refusal('no-reference', 'Cadastre antes um estabelecimento e um plano de contas.');
  const bills = await insertBills(
    work,
    treated.map(([{ linha_id, conta_financeira_id, dia, valor, historico }, treatment]) => ({
      filial_id: treatment.filial_id!,
      favorecido_id: treatment.favorecido_id,
      plano_contas_id: treatment.plano_contas_id!,
      despesa_operacional: treatment.despesa_operacional,
      estabelecimento_id: usual.estabelecimento_id,
      centro_custo_id: usual.centro_custo_id,
      contpag_num_doc: `Extrato ${linha_id}`,
      contpag_observ: historico,
      contpag_emissao: dia,
      contpag_vencimento: dia,
      contpag_datapag: dia,
      contpag_valor: valor.slice(1),
      contpag_valorpago: valor.slice(1),
      conta_financeira_id,
      ...referenceMonth(dia),
    })),
  );
  return bills.map(({ contas_pagar_id }, index) => link(treated[index]![0], 'conta_pagar', contas_pagar_id, 'criou'));
}

/** Records each row as a paid expense or as an entry, and matches it to that. */
export async function applyTreatments(
  work: Work,
  treated: readonly (readonly [Row, Treatment])[],
  situacao: 'automatica' | 'manual',
): Promise<void> {
  const bills = await billFor(
    work,
    treated.filter(([, { destino }]) => destino === 'despesa'),
  );
  const others = treated.filter(([, { destino }]) => destino !== 'despesa');
  const entries = await postFor(
    work,
    others.map(([row, treatment]) => [row, entryFor(row, treatment)]),
  );
  await finish(work, [...bills, ...entries], situacao);
}
