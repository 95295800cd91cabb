import { endpoint, field, permissionFor, screen } from '@webgestor/contract';
import { isTimeZone } from '@webgestor/core';
import { z } from 'zod';

export const storesScreen = screen({
  name: 'Lojas',
  title: 'Lojas',
  path: 'lojas',
  group: 'Administração',
  actions: {
    gravar: 'Cadastrar e alterar',
    chaves: 'Emitir e revogar a chave da API',
    certificado: 'Enviar e remover o certificado digital',
  },
  editors: [],
  viewers: ['Gerente', 'Consulta'],
  // A store's key reads the client register and the store's invoices.
  actionNeeds: { chaves: ['DadosClientes', 'Custos'] },
  records: ['filiais', 'certificados', 'rede'],
});

export const storeSettingsScreen = screen({
  name: 'Configuracao',
  title: 'Configuração de Lojas',
  path: 'configuracao',
  group: 'Administração',
  actions: {},
  editors: ['Gerente', 'Financeiro'],
  viewers: [],
});

/** What a field rule may reserve for a store's central. */
export const RULED_FIELDS = {
  prod_prvenda: 'Preço de venda',
  prod_prpromocao: 'Preço de promoção',
  prod_prcrediario: 'Preço de crediário',
  prod_prfidelidade: 'Preço fidelidade',
} as const;

export type RuledField = keyof typeof RULED_FIELDS;

const { optionalText } = field;
const address = {
  cep: optionalText(9),
  endereco: optionalText(100),
  numero: optionalText(60),
  bairro: optionalText(100),
};

export const newStore = z.object({
  fantasia: field.requiredText(60),
  cnpj: field.cnpj,
  estado: field.state,
  razao_social: optionalText(60),
  inscricao: optionalText(20),
  insc_municipal: optionalText(20),
  ...address,
  cidade: optionalText(100),
});

export type NewStore = z.output<typeof newStore>;

export const accountant = z.object({
  nome: optionalText(60),
  cnpj: field.orBlank(field.cnpj),
  cpf: field.orBlank(field.cpf),
  crc: optionalText(20),
  telefone: optionalText(20),
  email: field.orBlank(field.email),
  ...address,
  cod_municipio: optionalText(7),
});

export const storeForm = newStore.extend({
  /** By default, that of the state's capital. */
  fuso: field.orBlank(field.text(60).refine(isTimeZone, 'Fuso horário desconhecido')),
  central_id: field.optionalId,
  campos_da_central: z
    .array(z.enum(Object.keys(RULED_FIELDS) as RuledField[]))
    .max(30)
    .optional(),
  dadosContador: accountant.optional(),
  /** The store's system confirms each invoice that it is sent, which is pending until then. */
  confirma_notas: field.flag.optional(),
});

export type StoreForm = z.output<typeof storeForm> & { filial_id?: number; versao?: number };

const store = z.object({
  filial_id: field.id,
  fantasia: z.string(),
  nome: z.string(),
  razao_social: z.string(),
  cnpj: z.string(),
  estado: z.string(),
  fuso: z.string(),
  is_central: field.flag,
  central_id: field.id,
  final_integracao: field.instant.nullable(),
  final_paralela: field.instant.nullable(),
  integracao: z.enum(['ok', 'parada', 'nunca']),
});

export type ListedStore = z.output<typeof store>;

const reading = { method: 'GET', kind: 'query', access: { permission: null, scope: 'store' } } as const;
const listing = { ...reading, summary: "The caller's stores", input: field.nothing, output: field.listOf(store) };
const saving = {
  path: 'cadastros/lojas/gravar.php',
  kind: 'command',
  access: { permission: permissionFor(storesScreen, 'gravar'), scope: 'store' },
  output: field.message.extend({ filial_id: field.id }),
} as const;

export const storesContract = {
  list: endpoint({ ...listing, path: 'cadastros/lojas/' }),
  listAtRoot: endpoint({ ...listing, path: 'lojas' }),
  read: endpoint({
    ...reading,
    path: 'configLojas/:filial_id',
    summary: 'A store, its accountant and its field rules',
    input: z.object({ filial_id: field.id }),
    output: field.listOf(storeForm.extend({ ...store.shape, versao: field.id })),
  }),
  create: endpoint({ ...saving, method: 'PUT', summary: 'Adds a store', input: storeForm }),
  update: endpoint({
    ...saving,
    method: 'POST',
    summary: 'Changes a store',
    input: storeForm.extend({ filial_id: field.id, versao: field.id.optional() }),
  }),
};
