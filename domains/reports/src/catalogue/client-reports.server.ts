import { columnOf, OF_COSTS, salesStatisticScreen, UNCOSTED_COLUMN } from '@webgestor/analytics/contract';
import { average, figuresBy, inPeriod, picked, profitOf, type Sql } from '@webgestor/analytics/server';
import { CLIENT_DATA_RIGHT, clientsScreen } from '@webgestor/customers/contract';
import { accountsScreen } from '@webgestor/receivables/contract';
import { DEBT_DESCRIPTION, OPEN_DEBTS } from '@webgestor/receivables/server';
import { sql } from 'kysely';
import { type Criteria, type DeclaredReport, PERIOD_AND_STORE } from './declaration.server.ts';

const { text, code, date, taxId, amount, price, count, number } = columnOf;

const OF_CLIENT_DATA = { permission: CLIENT_DATA_RIGHT.name };

const CLIENT_COLUMNS = [
  code('cliente_id', 'Cód.'),
  text('cliente', 'Cliente'),
  taxId('cli_cpf', 'CPF/CNPJ', OF_CLIENT_DATA),
  code('telefone', 'Telefone'),
  text('convenio', 'Convênio'),
];

const PHONE = /^(\d\d)(\d{4,5})(\d{4})$/;

function clients(criteria: Criteria): Sql {
  return sql`
    select cliente_id, cliente collate "und-x-icu" as cliente, cli_cpf, convenio, cli_cidade, cli_limite,
           regexp_replace(
             coalesce(case when length(cli_celular) < 10 then coalesce(ddd_celular, '') else '' end || nullif(cli_celular, ''), cli_telefone),
             ${PHONE.source}, '(\\1) \\2-\\3') as telefone,
           case when cli_bloqueado then 'Bloqueado' when cli_inativo then 'Inativo' else 'Ativo' end as situacao
    from clientes left join convenios using (convenio_id)
    where ${picked(criteria, 'convenio_id', 'cliente_id')}
      and ${criteria.blocked === null ? sql`true` : criteria.blocked ? sql`cli_bloqueado` : sql`not cli_bloqueado and not cli_inativo`}`;
}

const register: DeclaredReport = {
  id: 701,
  path: 'cadastro-de-clientes',
  name: 'Cadastro de clientes',
  description: 'Os clientes da rede, com contato, convênio e limite.',
  needs: [clientsScreen],
  filters: ['convenio', 'clienteAtivo'],
  columns: [
    ...CLIENT_COLUMNS,
    text('cli_cidade', 'Cidade', OF_CLIENT_DATA),
    text('situacao', 'Situação'),
    amount('cli_limite', 'Limite'),
  ],
  query: (criteria) => ({ rows: clients(criteria), order: 'cliente, cliente_id' }),
};

const overdue: DeclaredReport = {
  id: 702,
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
    const inRange = sql`saldo > 0 and ${today}::date - vence_em between ${Math.max(daysLate.from, 1)} and ${daysLate.to}`;
    return {
      rows: sql`
        select *, ${today}::date - desde as dias from (${clients(criteria)}) clients
        join (
          select cliente_id, min(vence_em) filter (where ${inRange}) as desde, sum(saldo) filter (where ${inRange}) as atrasado, sum(saldo) as aberto
          from ${OPEN_DEBTS} d where ${picked(criteria, 'filial_id')} group by 1) debts using (cliente_id)
        where atrasado > 0`,
      order: 'dias desc, cliente_id',
    };
  },
};

const statement: DeclaredReport = {
  id: 703,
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
        select dia, 2, recebimento_id, r.filial_id, case when desconto > 0 then 'Pagamento com desconto' else 'Pagamento' end, -sum(b.valor)
        from recebimentos r join baixas b using (recebimento_id) join debitos d using (debito_id)
        where estornado_em is null and ${picked(criteria, 'd.cliente_id', 'd.filial_id')} group by r.recebimento_id)
      select *, sum(valor) over (order by dia, ordem, id) as saldo from (
        select dia, ordem, id, fantasia as loja, historico, valor, nullif(greatest(valor, 0), 0) as debito, nullif(greatest(-valor, 0), 0) as credito
        from entries join filiais using (filial_id) where ${inPeriod(criteria, 'dia')}
        union all
        select ${criteria.dataI}, 0, 0, null, 'Saldo anterior', sum(valor), null, null from entries where dia < ${criteria.dataI} having count(*) > 0) lines`,
    order: 'dia, ordem, id',
  }),
};

const byAgreement: DeclaredReport = {
  id: 704,
  path: 'vendas-por-convenio',
  name: 'Vendas por convênio',
  description: 'O que cada convênio comprou, com os descontos e o lucro.',
  needs: [salesStatisticScreen],
  filters: [...PERIOD_AND_STORE, 'convenio', 'cliente'],
  columns: [
    text('nome', 'Convênio'),
    count('vendas', 'Atendimentos'),
    amount('desconto', 'Descontos'),
    amount('receita', 'Vendas'),
    price('ticket', 'Ticket médio'),
    amount('custo_medio', 'CMV', OF_COSTS),
    UNCOSTED_COLUMN,
    amount('lucro', 'Lucro', OF_COSTS),
  ],
  query: (criteria) => ({
    rows: sql`
      select *, total_tabela - receita as desconto
      from ${figuresBy(criteria, 'convenio', ['vendas', 'total_tabela', 'receita', 'custo_medio', 'sem_custo'])} where chave is not null`,
    formulas: { ticket: average('receita', 'vendas'), lucro: profitOf('receita', 'custo_medio') },
    order: 'receita desc, chave',
  }),
};

export const CLIENT_REPORTS = [register, overdue, statement, byAgreement];
