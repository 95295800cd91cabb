import { COSTS_RIGHT } from '@webgestor/catalog/contract';
import { addDays, decimal, type IsoDate, sum } from '@webgestor/core';
import { expiringBatches, moneyAtRisk, PACE_DAYS, unitsSold } from '@webgestor/inventory/server';
import { DAYS_AHEAD } from '@webgestor/payables/contract';
import type { Screen } from '@webgestor/platform/contract';
import { among, can, handle, type Route, type Work } from '@webgestor/platform/server';
import { countDoubtfulSales } from '@webgestor/sales/server';
import { sql } from 'kysely';
import { DAYS_TO_EXPIRY, type NeedsAttention, needsAttention } from './attention.contract.ts';
import { overdueBackup } from './overdue-backup.server.ts';

type Tally = Pick<NeedsAttention, 'quantidade' | 'valor'>;

const BEST_SELLERS = 100;

/** Goods in stock whose price is over their ceiling or under their cost. The link opens the store with the most of them. */
async function wrongPrices({ tx, actor }: Work, path: string): Promise<NeedsAttention[]> {
  const { rows } = await sql<Tally & { problema: 'pmc' | 'custo'; loja: number }>`
    select problema, count(distinct produto_id) as quantidade, sum(round(saldo * gap, 2)) as valor, mode() within group (order by filial_id) as loja
    from (
      select produto_id, filial_id, saldo, v.prod_prvenda - v.pmc as over, round(coalesce(ultimo_custo, custo_informado), 2) - v.prod_prvenda as under
      from saldos join precos_vigentes v using (produto_id, filial_id) join produtos p using (produto_id)
      where ${among('filial_id', actor.storeIds)} and saldo > 0 and prod_ativo and v.prod_prvenda > 0
        and (v.prod_prvenda > v.pmc or v.prod_prvenda < coalesce(ultimo_custo, custo_informado))) wrong,
    lateral (values ('pmc', "over"), ('custo', under)) gaps (problema, gap)
    where gap > 0 group by problema order by problema desc`.execute(tx);
  return rows.map(({ problema, loja, ...tally }) => ({
    ...tally,
    assunto: problema === 'pmc' ? 'acima_do_pmc' : 'abaixo_do_custo',
    path: `${path}?loja=${loja}&problema=${problema}`,
  }));
}

async function expiring(work: Work, path: string): Promise<NeedsAttention[]> {
  // Its money is the goods' cost.
  if (!can(work.actor, COSTS_RIGHT.name)) return [];
  const batches = await expiringBatches(work, work.actor.storeIds, DAYS_TO_EXPIRY);
  const atRisk = batches.filter(({ em_risco }) => decimal(em_risco).gt(0));
  return [{ assunto: 'validade', quantidade: atRisk.length, valor: moneyAtRisk(atRisk), path }];
}

/** The network's best sellers of this month and the last that a store has run out of, with a month of their sales there. */
async function runOut({ tx, actor, now }: Work, path: string): Promise<NeedsAttention[]> {
  const { rows } = await sql<{ produto: string; valor: string; loja: number }>`
    with best as materialized (
      select produto_id, sum(receita) / sum(quantidade) as price from resumo_produtos
      where mensal and dia >= (date_trunc('month', ${now}::timestamptz) - interval '1 month')::date
      group by 1 having sum(quantidade) > 0 order by sum(receita) desc, 1 limit ${BEST_SELLERS})
    select p.produto, sum(round(price * sold.units * 30 / ${PACE_DAYS}::integer, 2)) as valor,
           (array_agg(s.filial_id order by sold.units desc, s.filial_id))[1] as loja
    from best join saldos s using (produto_id) join produtos p using (produto_id), lateral (select ${unitsSold(now)} as units offset 0) sold
    where ${among('s.filial_id', actor.storeIds)} and s.saldo <= 0 and p.prod_ativo and sold.units > 0
    group by p.produto_id order by valor desc`.execute(tx);
  const exemplos = [...new Set(rows.map(({ produto }) => produto))].slice(0, 3);
  return [
    {
      assunto: 'ruptura',
      quantidade: rows.length,
      valor: sum(rows.map(({ valor }) => valor)).toFixed(2),
      // The assistant works on one store, so it opens on the one that loses most of the first product.
      path: `${path}?loja=${rows[0]?.loja}`,
      exemplos,
    },
  ];
}

async function waitingInvoices({ tx, actor }: Work, path: string): Promise<NeedsAttention[]> {
  const { rows } = await sql<Tally>`
    select count(*) as quantidade, coalesce(sum(valor_total), 0.00) as valor from notas_recebidas r
    where ${among('filial_id', actor.storeIds)} and descartada_em is null
      and not exists (select from notas n where n.chave = r.chave and n.excluida_em is null)`.execute(tx);
  return [{ ...rows[0]!, assunto: 'notas', path }];
}

/** Launches with doubts or differences, and those of an earlier release that no one has compared yet. */
async function doubtfulInvoices({ tx, actor }: Work, path: string): Promise<NeedsAttention[]> {
  const { rows } = await sql<Tally>`
    select count(*) as quantidade, coalesce(sum(valor_total), 0.00) as valor
    from notas n join notas_recebidas using (chave)
    where ${among('n.filial_id', actor.storeIds)} and excluida_em is null
      and (duvidas <> '{}' or coalesce(diferencas <> '{}', regras_antigas))`.execute(tx);
  return [{ ...rows[0]!, assunto: 'notas_a_conferir', path }];
}

async function storesPending(work: Work, path: string): Promise<NeedsAttention[]> {
  const { rows } = await sql<Tally>`
    select count(*) as quantidade, '0.00' as valor from arquivos_recusados
    where ${among('filial_id', work.actor.storeIds)} and dispensado_em is null`.execute(work.tx);
  return [
    { ...rows[0]!, assunto: 'arquivos_recusados', path },
    { ...(await countDoubtfulSales(work)), assunto: 'vendas_em_duvida', path: `${path}?aba=vendas` },
  ];
}

async function billsDue({ tx, actor, now }: Work, path: string): Promise<NeedsAttention[]> {
  const { rows } = await sql<Tally & { overdue: boolean; hoje: IsoDate }>`
    select contpag_vencimento < today as overdue, count(*) as quantidade, sum(contpag_valor) as valor, max(today) as hoje
    from contas_pagar join (select filial_id, (${now}::timestamptz at time zone fuso)::date as today from filiais) clocks using (filial_id)
    where ${among('filial_id', actor.storeIds)} and excluida_em is null and contpag_datapag is null and contpag_vencimento <= today + ${DAYS_AHEAD}::integer
    group by 1 order by 1 desc`.execute(tx);
  return rows.map(({ overdue, hoje, ...tally }) =>
    overdue
      ? { ...tally, assunto: 'contas_vencidas', path: `${path}?ate=${addDays(hoje, -1)}` }
      : { ...tally, assunto: 'contas_a_vencer', path: `${path}?de=${hoje}&ate=${addDays(hoje, DAYS_AHEAD)}` },
  );
}

/** Each look, by the name of the screen that resolves what it finds. */
const LOOKS = {
  Precificacoes: wrongPrices,
  Validades: expiring,
  AssistentePedidos: runOut,
  BuscarNFe: waitingInvoices,
  ConferirNotas: doubtfulInvoices,
  PendenciasLojas: storesPending,
  ContasApagar: billsDue,
  Backup: overdueBackup,
};

/** The order assistant is in an area beside this one, so the app tells where the screens are. */
export function attentionRoute(screens: readonly Screen[]): Route {
  return handle(needsAttention, async (_input, work) => {
    const lista = [];
    for (const [name, look] of Object.entries(LOOKS)) {
      const path = screens.find((each) => each.name === name)?.path;
      if (path && can(work.actor, name)) lista.push(...(await look(work, path)));
    }
    return { lista: lista.filter(({ quantidade }) => quantidade > 0) };
  });
}
