import { field, register, REGISTER_ACTIONS, screen } from '@webgestor/contract';

// The three registers by which a bill is classified.

const finance = {
  group: 'Tabelas',
  actions: REGISTER_ACTIONS,
  editors: ['Gerente', 'Financeiro'],
  viewers: ['Consulta'],
} as const;

export const chartOfAccounts = register({
  screen: screen({ ...finance, name: 'PlanoContas', title: 'Plano de Contas', path: 'plano-de-contas' }),
  table: 'plano_contas',
  path: 'cadastros/planoContas/',
  noun: 'o plano de contas',
  idField: 'plano_contas_id',
  nameField: 'plano_contas',
  fields: { plano_contas: field.requiredText(50) },
});

export const establishments = register({
  screen: screen({ ...finance, name: 'Estabelecimentos', title: 'Estabelecimentos', path: 'estabelecimentos' }),
  table: 'estabelecimentos',
  path: 'cadastros/estabelecimentos/',
  noun: 'o estabelecimento',
  idField: 'estabelecimento_id',
  nameField: 'estabelecimento',
  fields: { estabelecimento: field.requiredText(50) },
});

export const costCentres = register({
  screen: screen({ ...finance, name: 'CentrosCusto', title: 'Centros de Custo', path: 'centros-de-custo' }),
  table: 'centros_custo',
  path: 'cadastros/centrosCusto/',
  noun: 'o centro de custo',
  idField: 'centro_custo_id',
  nameField: 'centro_custo',
  fields: { centro_custo: field.requiredText(50) },
});
