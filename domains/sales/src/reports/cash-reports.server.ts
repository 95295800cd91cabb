import { columnOf } from '@webgestor/contract';
import { asJson, type Database, type Sql } from '@webgestor/database';
import {
  type Criteria,
  type DeclaredReport,
  inPeriod,
  PERIOD_AND_STORE,
  picked,
  STORE_NAME,
} from '@webgestor/stores/server';
import { chunk } from 'es-toolkit';
import { sql } from 'kysely';
import { listedFigures, summarise } from '../cash-registers/cash-figures.ts';
import { cashRegistersScreen } from '../cash-registers/cash-registers.contract.ts';
import { loadEntries } from '../cash-registers/register-money.server.ts';

const { text, code, date, amount, count } = columnOf;

const REGISTERS_AT_A_TIME = 100;

const FIGURES = [
  'vendas',
  'recebimentos',
  'outras_lojas',
  'recargas',
  'suprimento',
  'sangria',
  'devolucoes_vista',
  'geral',
  'diferenca',
];

/** The registers opened in the period, each with the very figures that the Caixas screen shows. */
async function cashRegisters(tx: Database, criteria: Criteria, only: Sql = sql`true`): Promise<Sql> {
  const { rows: keys } = await sql<{ filial_id: number; caixa_id: number }>`
    select filial_id, caixa_id from caixas c
    where ${inPeriod(criteria, 'dia_abertura')} and ${picked(criteria, 'filial_id')} and ${only}`.execute(tx);
  const rows = [];
  for (const some of chunk(keys, REGISTERS_AT_A_TIME)) {
    const entriesOf = await loadEntries(tx, some);
    for (const key of some) {
      const { totais, vendas_total: vendas, receb_total: recebimentos, geral_total: geral } = summarise(entriesOf(key));
      rows.push({
        ...key,
        ...totais[0],
        vendas,
        recebimentos,
        geral,
        diferenca: listedFigures([entriesOf(key)]).diferenca,
      });
    }
  }
  return sql`
    select figures.*, dia_abertura, ${STORE_NAME},
      coalesce(operador_fechamento, operador_abertura, 'Não informado') collate "und-x-icu" as operador
    from json_to_recordset(${asJson(rows)}) figures
      (filial_id integer, caixa_id integer, ${sql.raw(FIGURES.map((name) => `${name} numeric`).join(', '))})
    join caixas using (filial_id, caixa_id) join filiais using (filial_id)`;
}

const summary: DeclaredReport = {
  id: 201,
  group: 'Caixa',
  path: 'resumo-de-caixa',
  name: 'Resumo de caixa',
  description: 'O movimento de cada caixa aberto no período.',
  needs: [cashRegistersScreen],
  filters: PERIOD_AND_STORE,
  columns: [
    date('dia_abertura', 'Abertura'),
    text('loja', 'Loja'),
    code('caixa_id', 'Caixa'),
    amount('vendas', 'Vendas'),
    amount('recebimentos', 'Recebimentos'),
    amount('outras_lojas', 'Outras lojas', { rare: true }),
    amount('recargas', 'Recargas'),
    amount('suprimento', 'Suprimento'),
    amount('sangria', 'Sangria'),
    amount('devolucoes_vista', 'Devol. à vista'),
    amount('geral', 'Total geral'),
  ],
  query: async (criteria, { tx }) => ({
    rows: await cashRegisters(tx, criteria),
    order: 'dia_abertura, loja, filial_id, caixa_id',
  }),
};

const WAS_COUNTED = sql`exists (select from valores_contados where (filial_id, caixa_id) = (c.filial_id, c.caixa_id))`;

const differences: DeclaredReport = {
  id: 202,
  group: 'Caixa',
  path: 'diferencas-por-operador',
  name: 'Diferenças por operador',
  description: 'Sobras e faltas dos caixas conferidos, pelo operador que os fechou.',
  needs: [cashRegistersScreen],
  filters: PERIOD_AND_STORE,
  columns: [
    text('operador', 'Operador'),
    text('loja', 'Loja'),
    count('caixas', 'Conferidos'),
    count('diferentes', 'Com diferença'),
    amount('sobras', 'Sobras'),
    amount('faltas', 'Faltas'),
    amount('diferenca', 'Saldo'),
  ],
  query: async (criteria, { tx }) => ({
    rows: sql`
      select operador, loja, filial_id, count(*) as caixas, count(*) filter (where diferenca <> 0) as diferentes,
             sum(greatest(diferenca, 0.00)) as sobras, sum(least(diferenca, 0.00)) as faltas,
             sum(diferenca) as diferenca
      from (${await cashRegisters(tx, criteria, WAS_COUNTED)}) counted group by 1, 2, 3`,
    order: 'faltas, operador, filial_id',
  }),
};

export const CASH_REPORTS = [summary, differences];
