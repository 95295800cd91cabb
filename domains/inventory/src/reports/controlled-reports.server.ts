import { productsScreen } from '@webgestor/catalog/contract';
import { pickedProducts } from '@webgestor/catalog/server';
import { columnOf } from '@webgestor/contract';
import { addDays, type MovementKind } from '@webgestor/core';
import { asJson, type Sql } from '@webgestor/database';
import { type Criteria, type DeclaredReport, PERIOD_AND_STORE, startOfDay } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { SHELF, SHELVES } from './stock-reports.server.ts';

const { text, code, date, count } = columnOf;

const HEADINGS: Record<MovementKind, 'entradas' | 'saidas' | 'perdas' | 'contagens'> = {
  purchase: 'entradas',
  free: 'entradas',
  transferIn: 'entradas',
  customerReturn: 'entradas',
  sale: 'saidas',
  supplierReturn: 'saidas',
  transferOut: 'saidas',
  writeOff: 'perdas',
  count: 'contagens',
};

/** Splits a quantity among a list of batches. What they do not add up to has a null `lote`. */
function split(quantity: Sql, batches: Sql): Sql {
  const listed = sql`jsonb_to_recordset(${batches}) batch (number text, "expiresOn" date, quantity numeric)`;
  return sql`(
    select number as lote, "expiresOn" as validade, quantity as unidades from ${listed}
    union all
    select null, null, ${quantity} - coalesce(sum(quantity), 0) from ${listed})`;
}

/** Whether movement `m`'s document says which batches moved. An entry may leave some units with none. */
const NAMES_BATCHES = sql`
  select coalesce(m.tipo <> 'count' and (sum(quantity) = m.quantidade or m.variacao > 0 and sum(quantity) < m.quantidade),
    false) as names_batches
  from jsonb_to_recordset(m.lotes) batch (quantity numeric)`;

/**
 * What movement `m` did to each batch, under each heading. Entries and issues are of the batches that their documents
 * name. Where the ledger moved others, as when goods arrive that were already sold, the difference is under `acertos`.
 */
const CHANGES = sql`
  select lote, validade, unidades, case when names_batches then 'acertos' else heading end as heading
  from ${split(sql`m.variacao`, sql`m.variacao_lotes`)} moved
  union all
  select lote, validade, side * sign(m.variacao) * unidades, case side when 1 then heading else 'acertos' end
  from ${split(sql`m.quantidade`, sql`m.lotes`)} named, (values (1), (-1)) sides (side)
  where names_batches`;

/** The figures of each store, controlled product and batch. The opening is today's stock less all that moved since. */
function batchFigures(criteria: Criteria): Sql {
  const under = (heading: string): Sql =>
    sql`coalesce(sum(unidades) filter (where in_period and heading = ${sql.lit(heading)}), 0.0000)::numeric(18, 4)`;
  return sql`
    select ${SHELF}, registro_ms, psicotropico, figures.*,
      case when psicotropico then coalesce('Lista ' || lista, 'Psicotrópico') else 'Antimicrobiano' end as controle
    from ${SHELVES},
      lateral (
        select lote, min(validade) as validade,
          sum(case when heading is null then unidades else -unidades end)::numeric(18, 4) as inicial,
          ${under('entradas')} as entradas, -${under('saidas')} as saidas, -${under('perdas')} as perdas,
          ${under('contagens')} as contagens, ${under('acertos')} as acertos
        from (
          select *, null as heading, false as in_period from ${split(sql`s.saldo`, sql`s.saldo_lotes`)} held
          union all
          select changes.*, m.instante < ${startOfDay(addDays(criteria.dataF, 1))}
          from movimentos m,
            lateral (select ${asJson(HEADINGS)} ->> m.tipo as heading) kind,
            lateral (${NAMES_BATCHES}) document,
            lateral (${CHANGES}) changes
          where (m.filial_id, m.produto_id) = (s.filial_id, s.produto_id) and m.instante >= ${startOfDay(criteria.dataI)}
        ) parts
        group by lote) figures
    where (psicotropico or antimicrobiano) and ${pickedProducts(criteria)}
      and (inicial, entradas, saidas, perdas, contagens, acertos) <> (0, 0, 0, 0, 0, 0)`;
}

const SHARED = { group: 'Estoque', needs: [productsScreen], filters: [...PERIOD_AND_STORE, 'produto'] } as const;

const PRODUCT = [text('loja', 'Loja'), text('produto', 'Produto'), text('controle', 'Controle')];

const FLOWS = [
  count('inicial', 'Inicial'),
  count('entradas', 'Entradas'),
  count('saidas', 'Saídas'),
  count('perdas', 'Perdas'),
  count('contagens', 'Contagens'),
];

const BALANCE = 'inicial + entradas - saidas - perdas + contagens';
const ORDER = 'loja, filial_id, psicotropico desc, produto, produto_id';

const byProduct: DeclaredReport = {
  ...SHARED,
  id: 305,
  path: 'medicamentos-controlados',
  name: 'Medicamentos controlados',
  description: 'Saldo inicial, entradas, saídas, perdas e saldo final de psicotrópicos e antimicrobianos.',
  columns: [...PRODUCT, code('registro_ms', 'Registro MS'), ...FLOWS, count('saldo', 'Final', { main: true })],
  query: (criteria) => ({
    rows: sql`
      select filial_id, produto_id, loja, cod_barras, produto, psicotropico, controle, registro_ms,
        ${sql.raw(FLOWS.map(({ field }) => `sum(${field}) as ${field}`).join(', '))}
      from (${batchFigures(criteria)}) batches
      group by 1, 2, 3, 4, 5, 6, 7, 8`,
    formulas: { saldo: BALANCE },
    order: ORDER,
  }),
};

const byBatch: DeclaredReport = {
  ...SHARED,
  id: 306,
  path: 'controlados-por-lote',
  name: 'Controlados por lote (balanço)',
  description:
    'Para o balanço trimestral. Contagens são sobras (+) e faltas (−) de inventário, e o estoque inicial. Acertos passam unidades de um lote a outro, como as que foram vendidas antes de a nota entrar.',
  usual: 'Trimestre passado',
  columns: [
    ...PRODUCT,
    code('num_lote', 'Lote', { main: true }),
    date('validade', 'Validade'),
    ...FLOWS,
    count('acertos', 'Acertos'),
    count('saldo', 'Final', { main: true }),
  ],
  query: (criteria) => ({
    rows: sql`select *, coalesce(lote, 'Sem lote') as num_lote from (${batchFigures(criteria)}) batches`,
    formulas: { saldo: `${BALANCE} + acertos` },
    order: `${ORDER}, validade, lote`,
  }),
};

export const CONTROLLED_REPORTS = [byProduct, byBatch];
