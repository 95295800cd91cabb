import { COSTS_RIGHT } from '@webgestor/catalog/contract';
import { isFoundBy } from '@webgestor/catalog/server';
import { type InputOf, notFound, type OutputOf, refusal } from '@webgestor/contract';
import { addDays, blockH, formatDate, type InventoryItem, toLocalTime } from '@webgestor/core';
import { among, type Database, type Sql } from '@webgestor/database';
import { forActor, handleFile, REPORT_FILES } from '@webgestor/files';
import { type Area, browse, handle, requirePermission, type Work } from '@webgestor/server';
import { allStores, requireStoreRow, startOfDay } from '@webgestor/stores/server';
import { sql } from 'kysely';
import {
  describedShelves,
  heldShelves,
  inventoryReport,
  type Position,
  SHELF_ORDER,
  SHELF_NCM,
  TILL_CODE,
} from './inventory-report.server.ts';
import { type HeldItem, inventoryContract, inventoryScreen, USUAL_STOCK_ACCOUNT } from './inventory.contract.ts';

type Listing = OutputOf<typeof inventoryContract.list>;

async function positionOf({ tx, actor, now }: Work, input: InputOf<typeof inventoryContract.sheet>): Promise<Position> {
  const storeIds = input.filial_id ? [input.filial_id] : actor.storeIds;
  const stores = (await allStores(tx)).filter(({ filial_id }) => storeIds.includes(filial_id));
  const today = stores
    .map(({ fuso }) => toLocalTime(now, fuso).date)
    .sort()
    .at(-1);
  if (!today) throw notFound('Loja não encontrada.');
  if (input.dia > today) throw refusal('future-date', 'A data não pode ser posterior a hoje.', { field: 'dia' });
  return { dataF: input.dia, today, storeIds };
}

async function totalsOf(tx: Database, position: Position, which?: Sql): Promise<Listing['resumo']> {
  const { rows } = await sql<Listing['resumo'][number]>`
    select situacao, count(*) as itens, sum(valor) as valor
    from (${heldShelves(position, which)}) held
    group by 1
    order by 1 desc`.execute(tx);
  return rows;
}

/** A transfer is made in the panel, or only by its NF-e. Each end goes by its own store's clock. */
async function transfersInTransit(tx: Database, { dataF, storeIds }: Position): Promise<number> {
  const end = startOfDay(addDays(dataF, 1));
  const { rows } = await sql<{ count: number }>`
    select count(*)
    from (
      select origem_id, destino_id, enviada_em, recebida_em from transferencias where cancelada_em is null
      union all
      select n.filial_id, f.filial_id, n.emissao, l.entrada
      from notas_saida_vigentes n
      join filiais f on f.cnpj = n.destinatario_cnpj
      left join notas_vigentes l on l.chave = n.chave collate "default"
      where exists (select from itens_nota_saida i where i.chave = n.chave and tipo = 'transferOut')) sent
    where (${among('origem_id', storeIds)} or ${among('destino_id', storeIds)})
      and enviada_em < (select ${end} from filiais where filial_id = origem_id)
      and coalesce(recebida_em, 'infinity') >= (select ${end} from filiais where filial_id = destino_id)`.execute(tx);
  return rows[0]!.count;
}

const list = handle(inventoryContract.list, async (input, work) => {
  const { situacao = 'valorizado', busca, pagina = 1, porPagina = 10 } = input;
  const position = await positionOf(work, input);
  const found = busca ? sql`produto_id in (select produto_id from produtos p where ${isFoundBy(busca)})` : undefined;
  const page = sql`
    select * from (${heldShelves(position, found)}) held
    where situacao = ${situacao}
    order by ${sql.raw(SHELF_ORDER)}
    limit ${porPagina} offset ${(pagina - 1) * porPagina}`;
  const { rows } = await sql<HeldItem>`
    ${describedShelves(page)} order by ${sql.raw(SHELF_ORDER)}`.execute(work.tx);
  const resumo = await totalsOf(work.tx, position);
  const matching = found ? await totalsOf(work.tx, position, found) : resumo;
  return {
    lista: rows,
    total: matching.find((totals) => totals.situacao === situacao)?.itens ?? 0,
    resumo,
    em_transito: await transfersInTransit(work.tx, position),
  };
});

const noStock = (day: string, which = ''): Error =>
  refusal('no-stock', `Não havia estoque${which} em ${formatDate(day)}.`, { field: 'dia' });

const sheet = handleFile(
  inventoryContract.sheet,
  async (input, work) => {
    const position = await positionOf(work, input);
    if ((await totalsOf(work.tx, position)).length === 0) throw noStock(input.dia);
    const report = { ...inventoryReport(position), title: `Inventário ${input.dia}`, filters: [] };
    return REPORT_FILES.xlsx(work.tx, forActor(report, work.actor));
  },
  browse,
);

const block = handleFile(inventoryContract.blockH, async (input, work) => {
  requirePermission(work.actor, COSTS_RIGHT.name);
  const { cnpj } = await requireStoreRow(work.tx, input.filial_id);
  const { rows } = await sql<InventoryItem>`
    select produto_id as "productId", ${TILL_CODE} as "tillCode", produto as description, cod_barras as barcode,
      unidade as unit, ${SHELF_NCM} as ncm, cest, saldo as quantity, valor as value
    from (${heldShelves(await positionOf(work, input))}) linha
    where situacao = 'valorizado'
    order by produto_id`.execute(work.tx);
  if (rows.length === 0) throw noStock(input.dia, ' com custo nesta loja');
  const lines = blockH(input.dia, input.conta || USUAL_STOCK_ACCOUNT, rows);
  return { name: `bloco-h-${cnpj}-${input.dia}.txt`, bytes: Buffer.from(lines, 'latin1') };
});

export const dayInventoryArea: Area = { screens: [inventoryScreen], routes: [list, sheet, block] };
