import { profitScreen } from '@webgestor/analytics/contract';
import { columnOf, groupBy } from '@webgestor/contract';
import { firstDayOf, type StatementLine, sum } from '@webgestor/core';
import { asJson } from '@webgestor/database';
import { percentage } from '@webgestor/files';
import { billsScreen } from '@webgestor/payables/contract';
import { type DeclaredReport, PERIOD_AND_STORE, STORE_NAME } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { readBooks } from './read-books.server.ts';
import { statementOf, type StatementRecord } from './statement-record.ts';

const { text, code, amount, percent } = columnOf;

/** Each column's lines. What lowers the result is positive here. */
const COSTS: Record<string, [title: string, ...lines: StatementLine[]]> = {
  impostos: ['Impostos (estimativa)', 'taxes'],
  cmv: ['CMV', 'cost', 'estimatedCost'],
  baixas: ['Baixas e contagens', 'writeOffs', 'counts', 'transfers'],
  cartoes: ['Cartões e glosas', 'cardFees', 'unpaid'],
  operacionais: ['Desp. operacionais', 'operating'],
  financeiras: ['Juros e descontos', 'discountsGiven', 'interestReceived', 'interestPaid', 'discountsGot'],
  outras: ['Outras despesas', 'otherExpenses'],
};

function rowOf(records: readonly StatementRecord[]): object {
  const statement = statementOf(records);
  const total = (lines: StatementLine[]) =>
    lines.some((line) => statement[line] === null) ? null : sum(lines.map((line) => statement[line]!));
  return {
    filial_id: records[0]!.filial_id,
    mes: firstDayOf(records[0]!.mes),
    receita: total(['revenue', 'freight'])!.toFixed(2),
    ...Object.fromEntries(
      Object.entries(COSTS).map(([name, [, ...lines]]) => [name, total(lines)?.negated().toFixed(2) ?? null]),
    ),
    apurado: statement.result?.toFixed(2) ?? '0.00',
    vendido: statement.revenue!.toFixed(2),
    em_branco: Number(statement.result === null),
  };
}

export const statementReport: DeclaredReport = {
  id: 603,
  group: 'Financeiro',
  path: 'dre',
  name: 'Resultado mensal por loja (DRE)',
  description:
    'O resultado de cada loja e mês. Os impostos são uma estimativa, a confirmar com o contador. Um traço é um valor que falta: a tela Resultado (DRE) diz qual.',
  needs: [billsScreen, profitScreen],
  filters: PERIOD_AND_STORE,
  usual: 'Este ano',
  wholeMonths: true,
  columns: [
    code('referencia', 'Mês'),
    text('loja', 'Loja'),
    amount('receita', 'Vendas e fretes'),
    ...Object.entries(COSTS).map(([name, [title]]) => amount(name, title)),
    amount('resultado', 'Resultado'),
    percent('margem', 'Margem'),
  ],
  async query({ dataI, dataF, picks }, work) {
    const { records } = await readBooks(work, { dataI, dataF, storeIds: picks.filial_id ?? work.actor.storeIds });
    const rows = [...groupBy(records, ({ filial_id, mes }) => `${filial_id} ${mes}`).values()].map(rowOf);
    const figures = ['receita', ...Object.keys(COSTS), 'apurado', 'vendido', 'em_branco'];
    const types = sql.raw(figures.map((name) => `${name} numeric`).join(', '));
    const result = 'case when em_branco = 0 then apurado end';
    return {
      rows: sql`
        select months.*, to_char(mes, 'MM/YYYY') as referencia, ${STORE_NAME}
        from json_to_recordset(${asJson(rows)}) months (filial_id integer, mes date, ${types})
        join filiais using (filial_id)`,
      formulas: { resultado: result, margem: percentage(result, 'vendido') },
      totals: Object.fromEntries(figures.map((name) => [name, sql`sum(${sql.ref(name)})`])),
      order: 'mes, loja, filial_id',
      sortKeys: { referencia: 'mes' },
    };
  },
};
