import { COSTS_RIGHT } from '@webgestor/catalog/contract';
import { endpoint, feed, field, permissionFor, register, REGISTER_ACTIONS, screen } from '@webgestor/contract';
import { cleanStateRegistration, decimal } from '@webgestor/core';
import { z } from 'zod';
import { phone, postalCode } from '../clients/client-fields.contract.ts';

const agreementsScreen = screen({
  name: 'Convenios',
  title: 'Convênios',
  path: 'convenios',
  group: 'Cadastros',
  actions: REGISTER_ACTIONS,
  editors: ['Gerente', 'Financeiro'],
  viewers: ['Consulta'],
  actionNeeds: { gravar: [COSTS_RIGHT.name] },
  records: ['modelos_desconto'],
});

const terms = z.object({
  categoria_id: field.id,
  categoria: z.string().optional(),
  permitir_venda: z.boolean(),
  desconto: field.percent,
  mark_up: field.percent,
});

export type Discount = z.output<typeof terms>;

/** With the price that it gives, a mark-up tells the cost. */
const shownTerms = terms.extend({ mark_up: field.guarded(COSTS_RIGHT.name, field.percent) });

const isSet = (percent: string): boolean => /[1-9]/.test(percent);

/** One line of terms for each category. */
const discounts = z
  .array(
    terms
      .refine(({ desconto }) => !field.percent.safeParse(desconto).success || decimal(desconto).lte(100), {
        message: 'O desconto vai até 100%',
        path: ['desconto'],
      })
      .refine(({ desconto, mark_up }) => !isSet(desconto) || !isSet(mark_up), {
        message: 'Informe o desconto ou o mark-up, não os dois',
        path: ['mark_up'],
      }),
  )
  .max(2000);

const agreementFields = {
  convenio: field.requiredText(50),
  conv_razao: field.optionalText(50),
  conv_cnpj: field.orBlank(field.cnpj),
  conv_inscrestadual: field.text(20).overwrite(cleanStateRegistration).nullish(),
  conv_cep: postalCode,
  conv_endereco: field.optionalText(100),
  conv_bairro: field.optionalText(100),
  conv_cidade: field.optionalText(100),
  conv_uf: field.orBlank(field.state),
  conv_email: field.orBlank(field.email),
  conv_telefone: phone,
  /** A mobile phone, despite its name. */
  conv_fax: phone,
  conv_observacao: field.optionalText(250),
  conv_bloqueio: field.flag.optional(),
  convenio_especial: field.flag.optional(),
  desconto_parc: field.flag.optional(),
  conv_dia_fechamento: field.whole(0, 31).optional(),
  filial_id: field.optionalId,
};

const declared = register({
  screen: agreementsScreen,
  table: 'convenios',
  path: 'cadastros/convenios/',
  noun: 'o convênio',
  idField: 'convenio_id',
  nameField: 'convenio',
  fields: agreementFields,
  confidential: [
    'conv_razao',
    'conv_cnpj',
    'conv_inscrestadual',
    'conv_cep',
    'conv_endereco',
    'conv_bairro',
    'conv_cidade',
    'conv_uf',
    'conv_email',
    'conv_telefone',
    'conv_fax',
    'conv_observacao',
  ],
  writeOnly: { descontoConv: discounts.optional() },
});

export const agreements: typeof declared = {
  ...declared,
  create: { ...declared.create, path: 'gravarConvenios' },
  update: { ...declared.update, path: 'gravarConvenios' },
};

const agreement = z.object({ ...agreementFields, convenio_id: field.id, versao: field.id });

export type Agreement = z.output<typeof agreement>;

const model = z.object({ cab_mod_desconto_id: field.id, descricao: z.string(), comentario: z.string().nullable() });
const modelKey = z.object({ modDescontoId: field.id });

const viewing = {
  method: 'GET',
  kind: 'query',
  access: { permission: agreementsScreen.name, scope: 'network' },
} as const;
const editing = {
  kind: 'command',
  access: { permission: permissionFor(agreementsScreen, 'gravar'), scope: 'network' },
  output: field.message,
} as const;

export const agreementsContract = {
  read: endpoint({
    ...viewing,
    path: 'convenios/:convenio_id',
    summary: 'An agreement, with its terms for every category',
    input: z.object({ convenio_id: field.id }),
    output: z.object({ lista: z.array(agreement), descontos: z.array(shownTerms) }),
  }),
  models: endpoint({
    ...viewing,
    path: 'convenios/modeloDesconto/',
    summary: 'The discount models',
    input: field.nothing,
    output: field.listOf(model),
  }),
  readModel: endpoint({
    ...viewing,
    access: editing.access,
    path: 'convenios/modeloDesconto/importar.php',
    summary: 'A discount model, with its terms',
    input: modelKey,
    output: field.listOf(model.extend({ descontos: z.array(terms.extend({ item_mod_desconto_id: field.id })) })),
  }),
  saveModel: endpoint({
    ...editing,
    method: 'POST',
    path: 'convModeloDesconto/gravar.php',
    summary: 'Keeps a table of discounts as a model',
    input: z.object({ nome: field.requiredText(100), observacao: field.optionalText(250), descontos: discounts }),
  }),
  removeModel: endpoint({
    ...editing,
    method: 'GET',
    path: 'convenios/modeloDesconto/deletar.php',
    summary: 'Deletes a discount model',
    input: modelKey,
  }),
};

export const agreementsFeed = feed({
  name: 'convenios',
  records: 'agreements',
  idField: 'convenio_id',
  // A category that `descontos` leaves out may be sold, at no discount.
  row: agreement.omit({ versao: true, filial_id: true }).extend({ descontos: z.array(terms) }),
});
