import { columnOf } from '@webgestor/contract';
import { toEntryCfop } from '@webgestor/core';
import type { Sql } from '@webgestor/database';
import { percentage } from '@webgestor/files';
import { type Criteria, type DeclaredReport, inPeriod, PERIOD_AND_STORE, picked } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { statusScreen } from '../status/status.contract.ts';

const { text, taxId, amount, count, percent } = columnOf;

function launched(criteria: Criteria): Sql {
  return sql`${inPeriod(criteria, 'data_recebimento')} and ${picked(criteria, 'n.filial_id', 'n.fornecedor_id')}`;
}

const bySupplier: DeclaredReport = {
  id: 401,
  group: 'Compras',
  path: 'compras-por-fornecedor',
  name: 'Compras por fornecedor',
  description: 'As notas lançadas, pela data de recebimento. Compras não inclui bonificações nem transferências.',
  needs: [statusScreen],
  filters: [...PERIOD_AND_STORE, 'fornecedor'],
  columns: [
    text('fornecedor', 'Fornecedor'),
    taxId('forn_cnpj', 'CNPJ'),
    count('notas', 'Notas'),
    amount('total', 'Total das notas'),
    amount('compras', 'Compras'),
    percent('participacao', 'Participação'),
  ],
  query: (criteria) => ({
    rows: sql`
      select fornecedor, forn_cnpj, count(*) as notas, sum(valor_total) as total, sum(valor_compra) as compras
      from notas_vigentes n join notas_recebidas using (chave) join fornecedores using (fornecedor_id)
      where ${launched(criteria)} group by 1, 2`,
    formulas: { participacao: percentage('compras', 'sum(compras) over ()') },
    order: 'compras desc, forn_cnpj',
  }),
};

const byCfop: DeclaredReport = {
  id: 402,
  group: 'Compras',
  path: 'compras-por-cfop',
  name: 'Compras por CFOP',
  description: 'Os itens das notas lançadas, pelo CFOP de entrada. O filtro aceita também o CFOP do fornecedor.',
  needs: [statusScreen],
  filters: [...PERIOD_AND_STORE, 'fornecedor', 'cfop'],
  columns: [
    text('cfop', 'CFOP'),
    count('itens', 'Itens'),
    count('quantidade', 'Unidades'),
    amount('desconto', 'Descontos'),
    amount('total', 'Total dos itens'),
  ],
  query: (criteria) => ({
    rows: sql`
      select cfop, count(*) as itens, sum(item_notas_quant) as quantidade, sum(item_notas_desconto) as desconto,
        sum(case when natureza = 'takeBack' then -total_item else total_item end) as total
      from notas_vigentes n join itens_nota using (cab_nota_id)
      where ${launched(criteria)} ${criteria.cfop ? sql`and cfop = ${toEntryCfop(criteria.cfop)}` : sql``} group by 1`,
    order: 'cfop',
  }),
};

export const PURCHASE_REPORTS = [bySupplier, byCfop];
