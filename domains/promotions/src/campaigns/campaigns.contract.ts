import { endpoint, feed, field, type FieldErrors, register, type RowIn, screen } from '@webgestor/contract';
import { z } from 'zod';
import {
  changing,
  EMPTY_LIST,
  itemKey,
  itemSwitch,
  itemValue,
  PROMOTION_RIGHTS,
  replicaStores,
  searchEndpoint,
  storesUsing,
} from '../store-lists/store-lists.contract.ts';

/** In the order of a week that starts on Monday. */
export const WEEKDAYS = {
  segunda: 'Segunda-feira',
  terca: 'Terça-feira',
  quarta: 'Quarta-feira',
  quinta: 'Quinta-feira',
  sexta: 'Sexta-feira',
  sabado: 'Sábado',
  domingo: 'Domingo',
};

export type Weekday = keyof typeof WEEKDAYS;

export const timeOfDay = z
  .string()
  .min(1, field.REQUIRED)
  .regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Use o formato 08:30');
const runs = field.flag.default(true);

const schedule = {
  campanha: field.requiredText(50),
  ativo: runs,
  horario_inicio: timeOfDay,
  horario_fim: timeOfDay,
  data_encerramento: z.union([field.date], 'O campo da data de encerramento é obrigatório'),
  segunda: runs,
  terca: runs,
  quarta: runs,
  quinta: runs,
  sexta: runs,
  sabado: runs,
  domingo: runs,
};

const declared = register({
  screen: screen({ ...PROMOTION_RIGHTS, name: 'Campanha', title: 'Campanhas', path: 'campanhas' }),
  table: 'campanhas',
  path: 'campanha/',
  noun: 'a campanha',
  idField: 'campanha_id',
  nameField: 'campanha',
  fields: schedule,
  derived: storesUsing,
  confidential: true,
  /** S sets every weekday. */
  writeOnly: { todosDias: field.flag.optional() },
});

export const campaigns = { ...declared, read: { ...declared.read, path: 'campanha/editar.php' } };

export type Campaign = RowIn<typeof campaigns>;

export const HOURS_REVERSED = 'O horário inicial deve ser menor que o horário final';

export function campaignErrors({
  horario_inicio: start,
  horario_fim: end,
  data_encerramento,
}: Partial<Campaign>): FieldErrors {
  return {
    ...(start && end && start >= end && { horario_fim: HOURS_REVERSED }),
    ...(!data_encerramento && { data_encerramento: 'O campo da data de encerramento é obrigatório' }),
  };
}

const key = itemKey.extend({ campanha_id: field.id });
const terms = key.extend(itemValue);
const figure = field.decimalText;

const campaignItem = key.extend({
  campanha_itens_id: field.id,
  produto: z.string(),
  valor: figure,
  total: figure,
  prvenda: figure,
  prpromocao: figure,
  saldo: figure,
  ativo: field.flag,
});

export type CampaignItem = z.output<typeof campaignItem>;

const change = { ...changing(campaigns.screen), method: 'POST' } as const;

export const campaignItems = {
  list: endpoint({
    method: 'GET',
    path: 'campanha/listaProdutos.php',
    summary: "A campaign's products in one store",
    kind: 'query',
    access: { permission: campaigns.screen.name, scope: 'store' },
    input: key.omit({ produto_id: true }),
    output: field.listOf(campaignItem),
  }),
  search: searchEndpoint('campanha/pesquisaProduto.php', campaigns.screen),
  insert: endpoint({
    ...change,
    method: 'PUT',
    path: 'campanha/inserirProduto.php',
    summary: 'Adds a product to a campaign in one store',
    input: terms,
  }),
  update: endpoint({
    ...change,
    path: 'campanha/gravarProduto.php',
    summary: "Changes a product's price in a campaign",
    input: terms,
  }),
  remove: endpoint({
    ...change,
    path: 'campanha/removerProduto',
    summary: 'Takes a product out of a campaign in one store',
    input: key,
  }),
  flip: endpoint({
    ...change,
    path: 'campanha/desatisarProduto.php',
    summary: "Switches a campaign's product on or off",
    input: key.extend(itemSwitch),
  }),
  replicate: endpoint({
    ...change,
    path: 'campanha/replicarProdutosCampanha.php',
    summary:
      "Copies a campaign's products to other stores. With `replicarValor`, also over those that they already have",
    input: z.object({
      listaProdutos: z.array(key).min(1, EMPTY_LIST).max(5000),
      listaLojas: replicaStores,
      replicarValor: field.flag.optional(),
    }),
  }),
};

export const campaignsFeed = feed({
  name: 'campanhas',
  records: 'active campaigns',
  idField: 'campanha_id',
  row: z.object({
    campanha_id: field.id,
    ...schedule,
    itens: z.array(z.object({ produto_id: field.id, valor: figure })),
  }),
});
