import { columnOf } from '@webgestor/contract';
import { clientsScreen } from '@webgestor/customers/contract';
import { CLIENT_COLUMNS, listedClients } from '@webgestor/customers/server';
import { type DeclaredReport, inPeriod, PERIOD_AND_STORE, picked } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { accountsScreen } from '../accounts/accounts.contract.ts';
import { OPEN_DEBTS } from '../accounts/positions.server.ts';
import { DEBT_DESCRIPTION } from '../debts/describe-debt.server.ts';

const { text, date, amount, price, number } = columnOf;

const overdue: DeclaredReport = {
  id: 702,
  group: 'Clientes',
  path: 'clientes-em-atraso',
  name: 'Clientes em atraso',
  description: 'Quem tem débitos vencidos há tantos dias, e quanto deve ao todo.',
  needs: [clientsScreen, accountsScreen],
  filters: ['filial', 'convenio', 'clienteAtivo', 'diasAtraso'],
  columns: [
    ...CLIENT_COLUMNS,
    date('desde', 'Vencido em'),
    number('dias', 'Dias'),
    amount('atrasado', 'Nesta faixa'),
    amount('aberto', 'Total em aberto'),
  ],
  query(criteria) {
    const { today, daysLate } = criteria;
    const inRange = sql`
      saldo > 0 and ${today}::date - vence_em between ${Math.max(daysLate.from, 1)} and ${daysLate.to}`;
    return {
      rows: sql`
        select *, ${today}::date - desde as dias from (${listedClients(criteria)}) clients
        join (
          select cliente_id, min(vence_em) filter (where ${inRange}) as desde,
            sum(saldo) filter (where ${inRange}) as atrasado, sum(saldo) as aberto
          from ${OPEN_DEBTS} d where ${picked(criteria, 'filial_id')} group by 1) debts using (cliente_id)
        where atrasado > 0`,
      order: 'dias desc, cliente_id',
    };
  },
};

const statement: DeclaredReport = {
  id: 703,
  group: 'Clientes',
  path: 'extrato-do-cliente',
  name: 'Extrato de um cliente',
  description: 'As compras a prazo, os estornos e os pagamentos de um cliente, com o saldo devedor.',
  needs: [accountsScreen],
  filters: [...PERIOD_AND_STORE, 'cliente'],
  usual: 'Últimos 90 dias',
  about: 'cliente_id',
  columns: [
    date('dia', 'Data'),
    text('historico', 'Histórico'),
    text('loja', 'Loja'),
    amount('debito', 'Débito'),
    amount('credito', 'Crédito'),
    price('saldo', 'Saldo'),
  ],
  query: (criteria) => ({
    rows: sql`
      with entries as (
        select data_compra as dia, 1 as ordem, debito_id as id, filial_id, ${DEBT_DESCRIPTION} as historico, valor
        from debitos d where ${picked(criteria, 'cliente_id', 'filial_id')}
        union all
        select dia, 2, recebimento_id, r.filial_id,
          case when desconto > 0 then 'Pagamento com desconto' else 'Pagamento' end, -sum(b.valor)
        from recebimentos_vigentes r join baixas b using (recebimento_id) join debitos d using (debito_id)
        where ${picked(criteria, 'd.cliente_id', 'd.filial_id')} 
        group by 1, 2, 3, 4, 5)
      select *, sum(valor) over (order by dia, ordem, id) as saldo from (
        select dia, ordem, id, fantasia as loja, historico, valor, nullif(greatest(valor, 0), 0) as debito,
          nullif(greatest(-valor, 0), 0) as credito
        from entries join filiais using (filial_id) where ${inPeriod(criteria, 'dia')}
        union all
        select ${criteria.dataI}, 0, 0, null, 'Saldo anterior', sum(valor), null, null
        from entries
        where dia < ${criteria.dataI}
        having count(*) > 0) lines`,
    order: 'dia, ordem, id',
  }),
};

export const ACCOUNT_REPORTS = [overdue, statement];
