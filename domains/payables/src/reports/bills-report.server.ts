import { columnOf } from '@webgestor/contract';
import { percentage } from '@webgestor/files';
import { type DeclaredReport, inPeriod, PERIOD_AND_STORE, picked } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { billsScreen } from '../bills/bills.contract.ts';

const { text, amount, count, percent } = columnOf;

export const billsReport: DeclaredReport = {
  id: 601,
  group: 'Financeiro',
  path: 'contas-por-plano',
  name: 'Contas por plano de contas',
  description: 'As contas a pagar que vencem no período: o que foi pago, o que está em aberto e o que já venceu.',
  needs: [billsScreen],
  filters: [...PERIOD_AND_STORE, 'plano_contas', 'fornecedor'],
  columns: [
    text('nome', 'Plano de contas'),
    count('contas', 'Contas'),
    amount('valor', 'Valor'),
    amount('pago', 'Pago'),
    amount('aberto', 'Em aberto'),
    amount('vencido', 'Vencido'),
    percent('participacao', 'Participação'),
  ],
  query: (criteria) => ({
    rows: sql`
      select plano_contas_id, plano_contas collate "und-x-icu" as nome, count(*) as contas, sum(contpag_valor) as valor,
        coalesce(sum(contpag_valorpago), 0.00) as pago,
        coalesce(sum(contpag_valor) filter (where contpag_datapag is null), 0.00) as aberto,
        coalesce(sum(contpag_valor) filter (
          where contpag_datapag is null and contpag_vencimento < ${criteria.today}), 0.00) as vencido
      from contas_vigentes
      join plano_contas using (plano_contas_id)
      where ${picked(criteria, 'filial_id', 'plano_contas_id', 'fornecedor_id')}
        and ${inPeriod(criteria, 'contpag_vencimento')}
      group by 1, 2`,
    formulas: { participacao: percentage('valor', 'sum(valor) over ()') },
    order: 'valor desc, plano_contas_id',
  }),
};
