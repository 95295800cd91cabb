import { columnOf } from '@webgestor/contract';
import type { Sql } from '@webgestor/database';
import { type Criteria, type DeclaredReport, picked } from '@webgestor/stores/server';
import { sql } from 'kysely';
import { CLIENT_DATA_RIGHT } from '../clients/client-data.contract.ts';
import { clientsScreen } from '../clients/clients.contract.ts';

const { text, code, taxId, amount } = columnOf;

const OF_CLIENT_DATA = { permission: CLIENT_DATA_RIGHT.name };

export const CLIENT_COLUMNS = [
  code('cliente_id', 'Cód.'),
  text('cliente', 'Cliente'),
  taxId('cli_cpf', 'CPF/CNPJ', OF_CLIENT_DATA),
  code('telefone', 'Telefone'),
  text('convenio', 'Convênio'),
];

const PHONE = /^(\d\d)(\d{4,5})(\d{4})$/;

export function listedClients(criteria: Criteria): Sql {
  const inState = criteria.blocked ? sql`cli_bloqueado` : sql`not cli_bloqueado and not cli_inativo`;
  return sql`
    select cliente_id, cliente collate "und-x-icu" as cliente, cli_cpf, convenio, cli_cidade, cli_limite,
           regexp_replace(
             coalesce(case when length(cli_celular) < 10 then coalesce(ddd_celular, '')
               else '' end || nullif(cli_celular, ''), cli_telefone),
             ${PHONE.source}, '(\\1) \\2-\\3') as telefone,
           case when cli_bloqueado then 'Bloqueado' when cli_inativo then 'Inativo' else 'Ativo' end as situacao
    from clientes left join convenios using (convenio_id)
    where ${picked(criteria, 'convenio_id', 'cliente_id')}
      and ${criteria.blocked === null ? sql`true` : inState}`;
}

export const clientsReport: DeclaredReport = {
  id: 701,
  group: 'Clientes',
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
  query: (criteria) => ({ rows: listedClients(criteria), order: 'cliente, cliente_id' }),
};
