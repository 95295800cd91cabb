import { type OutputOf, pluralise } from '@webgestor/contract';
import { addDays } from '@webgestor/core';
import { among, insertRows, rowsOf, type Sql } from '@webgestor/database';
import { type AttentionSource, audit, handle, joinAreas, requireStore, type Tally, type Work } from '@webgestor/server';
import { sql } from 'kysely';
import { acquirerSheetArea } from '../acquirers/acquirer-sheet.server.ts';
import { catchUpBrowsing, handleCaughtUp } from '../takings/catch-up.server.ts';
import { todayOf } from '../today.server.ts';
import { BRANDS } from './card-names.ts';
import { type CardFaultKind, cardsContract, cardsScreen, type ListedFault } from './cards.contract.ts';
import { clockTime, depositRoutes, depositsOf, IS_OPEN, storesOf } from './deposits.server.ts';

type Counted = { quantidade: number; valor: string };

function faultsOf(storeIds: readonly number[], resolved = false): Sql {
  return sql`
    divergencias_cartao f
    left join (select *, true as resolvida from divergencias_resolvidas) r using (filial_id, dia, tipo, codigo)
    where ${among('filial_id', storeIds)} and coalesce(resolvida, false) = ${resolved}`;
}

async function countFaults({ tx }: Work, storeIds: readonly number[]): Promise<Record<CardFaultKind, Counted>> {
  const { rows } = await sql<Counted & { tipo: CardFaultKind }>`
    select tipo, count(*) as quantidade, sum(valor) as valor from ${faultsOf(storeIds)} group by tipo`.execute(tx);
  const of = (kind: CardFaultKind): Counted =>
    rows.find(({ tipo }) => tipo === kind) ?? { quantidade: 0, valor: '0.00' };
  return { sem_adquirente: of('sem_adquirente'), sem_cupom: of('sem_cupom'), taxa_maior: of('taxa_maior') };
}

async function countDeposits(
  work: Work,
  storeIds: readonly number[],
): Promise<Record<'previsto' | 'atrasado', Counted>> {
  const { rows } = await sql<Counted & { situacao: string }>`
    select situacao, count(*) as quantidade, sum(aberto) as valor
    from ${await depositsOf(work, storeIds)} d
    where ${IS_OPEN} and vencimento >= least(${await todayOf(work)}::date, (select min(primeiro_dia) from extratos))
    group by situacao`.execute(work.tx);
  const of = (state: string): Counted =>
    rows.find(({ situacao }) => situacao === state) ?? { quantidade: 0, valor: '0.00' };
  return { previsto: of('previsto'), atrasado: of('atrasado') };
}

const summary = handleCaughtUp(cardsContract.summary, async ({ filial_id }, work) => {
  const stores = storesOf(work, filial_id);
  const unpriced = await work.tx
    .selectFrom('recebiveis_dia')
    .select(sql<string>`coalesce(sum(sem_taxa), 0.00)`.as('sem_taxa'))
    .where(among('filial_id', stores))
    .where('dia', '>', addDays(await todayOf(work), -30))
    .where('modalidade', 'in', ['credito', 'debito', 'voucher'])
    .executeTakeFirstOrThrow();
  return { ...(await countDeposits(work, stores)), ...(await countFaults(work, stores)), ...unpriced };
});

const faults = handleCaughtUp(
  cardsContract.faults,
  async ({ filial_id, tipo, resolvidas, pagina = 1, porPagina = 10 }, work) => {
    const matching = sql`${faultsOf(storesOf(work, filial_id), resolvidas)} and tipo = ${tipo}`;
    const { rows } = await sql<ListedFault & { minuto: number | null }>`
    select *, (select fantasia from filiais where filial_id = f.filial_id)
    from ${matching}
    order by dia desc, minuto desc, filial_id, codigo
    limit ${porPagina} offset ${(pagina - 1) * porPagina}`.execute(work.tx);
    const totals = await sql<Omit<OutputOf<typeof cardsContract.faults>, 'lista'>>`
    select count(*) as total, coalesce(sum(valor), 0.00) as valor from ${matching}`.execute(work.tx);
    const lista = rows.map((row) => ({
      ...row,
      hora: clockTime(row.minuto),
      bandeira: BRANDS[row.bandeira ?? ''] ?? null,
      autorizacao: row.autorizacao ?? (tipo === 'sem_adquirente' ? null : row.codigo),
    }));
    return { lista, ...totals.rows[0]! };
  },
);

const resolve = handle(cardsContract.resolve, async ({ lista, reabrir, observacao }, work) => {
  const { tx, actor } = work;
  for (const { filial_id } of lista) requireStore(actor, filial_id);
  const rows = lista.map((name) => ({ ...name, observacao: observacao || null }));
  const named = sql<boolean>`
    (filial_id, dia, tipo, codigo) in (select filial_id, dia, tipo, codigo from ${rowsOf('divergencias_resolvidas', rows)})`;
  if (reabrir) await tx.deleteFrom('divergencias_resolvidas').where(named).execute();
  else
    await insertRows(tx, 'divergencias_resolvidas', rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  const state = reabrir ? 'reaberta' : 'resolvida';
  const msg = `${pluralise(rows.length, `divergência ${state}`, `divergências ${state}s`)}.`;
  await audit(work, { action: 'conferir', entity: 'divergencias_resolvidas', description: msg });
  return { msg };
});

/** A chain that has loaded none of the files that could show a fault does not wait for its days to be worked out. */
function whenLoaded(
  files: 'extratos' | 'planilhas_adquirente',
  count: (work: Work) => Promise<Tally>,
): AttentionSource['find'] {
  return async (work) => {
    if (!(await work.tx.selectFrom(files).select('primeiro_dia').limit(1).executeTakeFirst())) return undefined;
    await catchUpBrowsing(work);
    return count(work);
  };
}

const faultLine = (tipo: CardFaultKind): AttentionSource['find'] =>
  whenLoaded('planilhas_adquirente', async (work) => ({
    ...(await countFaults(work, work.actor.storeIds))[tipo],
    query: `ver=${tipo}`,
  }));

const ofCards = { screen: cardsScreen, browses: true } as const;

const ATTENTION: AttentionSource[] = [
  {
    ...ofCards,
    assunto: 'cartoes_atrasados',
    position: 62,
    counts: ['depósito de cartão ou Pix atrasado', 'depósitos de cartão ou Pix atrasados'],
    detalhe: 'não estão no extrato',
    icone: 'alert',
    cor: 'red',
    find: whenLoaded('extratos', async (work) => ({
      ...(await countDeposits(work, work.actor.storeIds)).atrasado,
      query: 'ver=atrasado',
    })),
  },
  {
    ...ofCards,
    assunto: 'cartoes_fora_da_adquirente',
    position: 63,
    counts: ['venda em cartão que a adquirente não tem', 'vendas em cartão que a adquirente não tem'],
    detalhe: 'que não serão pagos',
    icone: 'loss',
    cor: 'orange',
    find: faultLine('sem_adquirente'),
  },
  {
    ...ofCards,
    assunto: 'taxas_acima_da_tabela',
    position: 64,
    counts: ['taxa de cartão acima da tabela', 'taxas de cartão acima da tabela'],
    detalhe: 'cobrados a mais',
    icone: 'loss',
    cor: 'orange',
    find: faultLine('taxa_maior'),
  },
];

export const cardsArea = joinAreas(
  { screens: [cardsScreen], routes: [summary, faults, resolve, ...depositRoutes], attention: ATTENTION },
  acquirerSheetArea,
);
