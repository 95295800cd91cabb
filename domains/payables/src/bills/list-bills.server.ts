import { indexBy, notFound, refusal } from '@webgestor/contract';
import { addDays, formatDate, formatMoney, type IsoDate } from '@webgestor/core';
import { among, hasWords } from '@webgestor/database';
import { handle, requireStore, type SearchSource, type Work } from '@webgestor/server';
import { type RawBuilder, sql } from 'kysely';
import { storeDays } from './bill-rows.server.ts';
import { type BillFilter, billsContract, billsScreen, DAYS_AHEAD, type StoredBill } from './bills.contract.ts';

declare module '@webgestor/server' {
  interface Callbacks {
    /** What these suppliers owe each of the actor's stores, with the screen that abates it. None for who may not open that. */
    supplierCredits(
      work: Work,
      supplierIds: readonly number[],
    ): Promise<{ filial_id: number; fornecedor_id: number; valor: string; path: string }[]>;
  }
}

const DATE_COLUMNS = { E: 'contpag_emissao', V: 'contpag_vencimento', P: 'contpag_datapag' };

/** By the paid amount and not its date, since the indexes hold the amount. */
const STATUSES = {
  A: sql`contpag_valorpago is null`,
  P: sql`contpag_valorpago is not null`,
  T: sql`true`,
  H: sql`paga_no_historico`,
};

const ORDERS = {
  vencimento: sql`contpag_vencimento, contas_pagar_id`,
  '-vencimento': sql`contpag_vencimento desc, contas_pagar_id desc`,
  emissao: sql`contpag_emissao, contas_pagar_id`,
  '-emissao': sql`contpag_emissao desc, contas_pagar_id desc`,
};

/** An exact code or document is found at any length. */
function matchesText(typed: string): RawBuilder<unknown> {
  const exact = sql`contas_pagar_id = ${/^\d{1,9}$/.test(typed) ? Number(typed) : 0} or contpag_num_doc = ${typed}`;
  if (typed.length < 3) return sql`(${exact})`;
  return sql`(${exact} or strpos(lower(contpag_num_doc), lower(${typed})) > 0
    or fornecedor_id in (select fornecedor_id from fornecedores where ${hasWords(sql.ref('fornecedor'), typed)})
    or favorecido_id in (select favorecido_id from favorecidos where ${hasWords(sql.ref('favorecido'), typed)}))`;
}

function matching({ actor }: Work, filter: BillFilter): RawBuilder<unknown> {
  const {
    loja,
    plano_contas_id,
    status = 'T',
    emissao_pagamento = 'V',
    periodo: { dataI, dataF } = {},
    pesquisa,
  } = filter;
  if (loja) requireStore(actor, loja);
  if (dataI && dataF && dataI > dataF)
    throw refusal('reversed-period', 'A data final não pode ser anterior à inicial.', { field: 'periodo.dataF' });
  const day = sql.id(DATE_COLUMNS[emissao_pagamento]);
  const conditions = [
    STATUSES[status],
    among('filial_id', loja ? [loja] : actor.storeIds),
    plano_contas_id && sql`plano_contas_id = ${plano_contas_id}`,
    dataI && sql`${day} >= ${dataI}`,
    dataF && sql`${day} <= ${dataF}`,
    pesquisa && matchesText(pesquisa),
  ];
  return sql`${sql.join(conditions.filter(Boolean), sql` and `)}`;
}

/** Names are joined to the chosen rows alone, so a page costs the same however many bills there are. */
async function describe(work: Work, chosen: RawBuilder<unknown>, order = ORDERS.vencimento): Promise<StoredBill[]> {
  const days = await storeDays(work);
  const { rows } = await sql<
    Omit<StoredBill, 'credor' | 'situacao' | 'vencida' | 'chave' | 'nota_fiscal'> & { cab_nota_id: number | null }
  >`
    select c.*, c.contas_pagar_id as id,
      (select fantasia from filiais where filial_id = c.filial_id),
      (select fornecedor from fornecedores where fornecedor_id = c.fornecedor_id),
      (select forn_cnpj from fornecedores where fornecedor_id = c.fornecedor_id) as cnpj_fornecedor,
      (select favorecido from favorecidos where favorecido_id = c.favorecido_id),
      (select plano_contas from plano_contas where plano_contas_id = c.plano_contas_id),
      (select centro_custo from centros_custo where centro_custo_id = c.centro_custo_id),
      (select estabelecimento from estabelecimentos where estabelecimento_id = c.estabelecimento_id),
      (select max(contas_pagar_id) from contas_vigentes where conta_origem_id = c.contas_pagar_id) as conta_diferenca_id
    from (select * from contas_vigentes where ${chosen}) c order by ${order}`.execute(work.tx);
  const launchIds = rows.flatMap(({ cab_nota_id }) => cab_nota_id ?? []);
  const invoices = indexBy(await work.callbacks.invoiceNumbers(work.tx, launchIds), ({ cab_nota_id }) => cab_nota_id);
  const open = rows.filter(({ contpag_datapag }) => !contpag_datapag);
  const credits = await work.callbacks.supplierCredits(
    work,
    open.flatMap(({ fornecedor_id }) => fornecedor_id ?? []),
  );
  const creditOf = indexBy(credits, ({ filial_id, fornecedor_id }) => `${filial_id}/${fornecedor_id}`);
  return rows.map((bill) => ({
    ...bill,
    credito: bill.contpag_datapag ? null : creditOf.get(`${bill.filial_id}/${bill.fornecedor_id}`),
    chave: null,
    nota_fiscal: null,
    ...invoices.get(bill.cab_nota_id ?? 0),
    credor: bill.fornecedor ?? bill.favorecido!,
    situacao: bill.contpag_datapag ? 'Pago' : 'Aberto',
    vencida: !bill.contpag_datapag && bill.contpag_vencimento < days.get(bill.filial_id)!,
  }));
}

function findBills(work: Work, filter: BillFilter, limit: number, offset = 0): Promise<StoredBill[]> {
  const order = ORDERS[filter.order ?? 'vencimento'];
  return describe(work, sql`${matching(work, filter)} order by ${order} limit ${limit} offset ${offset}`, order);
}

const list = handle(billsContract.list, async ({ pagina, porPagina = 10, ...filter }, work) => {
  const { rows } = await sql<{ total: number; valor: string; aberto: string; pago: string }>`
    select count(*) as total, coalesce(sum(contpag_valor), 0.00) as valor,
      coalesce(sum(contpag_valorpago), 0.00) as pago,
           coalesce(sum(contpag_valor) filter (where ${STATUSES.A}), 0.00) as aberto
    from contas_vigentes where ${matching(work, filter)}`.execute(work.tx);
  const { total, ...totais } = rows[0]!;
  return { lista: await findBills(work, filter, porPagina, (pagina - 1) * porPagina), total, totais };
});

const read = handle(billsContract.read, async ({ contas_pagar_id }, work) => {
  const lista = await describe(work, sql`${matching(work, {})} and contas_pagar_id = ${contas_pagar_id}`);
  if (lista.length === 0) throw notFound();
  return { lista };
});

const due = handle(billsContract.due, async (filter, work) => {
  const days = await storeDays(work);
  const latest: IsoDate = [...days.values()].sort().at(-1)!;
  const { rows } = await sql<{ overdue: boolean; quantidade: number; valor: string }>`
    select contpag_vencimento < hoje as overdue, count(*) as quantidade, sum(contpag_valor) as valor
    from contas_vigentes
    join unnest(${[...days.keys()]}::integer[], ${[...days.values()]}::text[]::date[]) days
      (filial_id, hoje) using (filial_id)
    where ${matching(work, { ...filter, status: 'A', periodo: { dataF: addDays(latest, DAYS_AHEAD) } })}
      and contpag_vencimento <= hoje + ${DAYS_AHEAD}::integer
    group by 1`.execute(work.tx);
  const none = { quantidade: 0, valor: '0.00' };
  return {
    vencidas: rows.find(({ overdue }) => overdue) ?? none,
    semana: rows.find(({ overdue }) => !overdue) ?? none,
  };
});

export const listRoutes = [list, read, due];

/** Ctrl+K looks among the open bills, soonest first. */
export const billSearch: SearchSource = {
  screen: billsScreen,
  async find(work, pesquisa, limit) {
    return (await findBills(work, { status: 'A', pesquisa }, limit)).map((bill) => ({
      id: bill.contas_pagar_id,
      titulo: `${bill.credor} · ${bill.contpag_num_doc}`,
      detalhe: `${formatMoney(bill.contpag_valor)}, vencimento em ${formatDate(bill.contpag_vencimento)}`,
    }));
  },
};
