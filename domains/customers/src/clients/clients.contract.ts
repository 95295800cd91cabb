import { endpoint, field, fileEndpoint, permissionFor, REGISTER_ACTIONS, screen } from '@webgestor/contract';
import { z } from 'zod';
import { CLIENT_DATA_RIGHT, clientTaxId, PROTECTED_FIELDS } from './client-data.contract.ts';
import { creditTerms, optionalDate, personalFields } from './client-fields.contract.ts';

export const clientsScreen = screen({
  name: 'Clientes',
  title: 'Clientes',
  path: 'clientes',
  group: 'Cadastros',
  actions: {
    ...REGISTER_ACTIONS,
    bloquear: 'Bloquear e desbloquear',
    compras: 'Ver as compras',
    privacidade: 'Exportar e anonimizar (LGPD)',
  },
  editors: ['Gerente', 'Financeiro'],
  viewers: ['Consulta'],
  actionNeeds: {
    gravar: [CLIENT_DATA_RIGHT.name],
    compras: [CLIENT_DATA_RIGHT.name, 'Vendas'],
    privacidade: [CLIENT_DATA_RIGHT.name, 'Vendas', 'Crediario'],
  },
  records: ['clientes'],
});

export const SEXES = { M: 'Masculino', F: 'Feminino' };
export const MARITAL_STATES = {
  S: 'Solteiro(a)',
  C: 'Casado(a)',
  D: 'Divorciado(a)',
  V: 'Viúvo(a)',
  U: 'União estável',
};

export const MAX_PHOTO_KB = 500;
export const PHOTO_TOO_LARGE = `A foto passa do limite de ${MAX_PHOTO_KB} kB.`;
export const NOT_A_PHOTO = 'A foto deve ser uma imagem JPEG ou PNG.';

const flag = field.flag.optional();

const dependant = z.object({
  dependente_id: field.optionalId,
  dependente: field.requiredText(50),
  /** Without it, one that has an id is updated and one that has none is added. */
  tipo: z.enum(['add', 'update', 'delete']).optional(),
});

export type Dependant = z.output<typeof dependant>;

const stored = z.object({
  ...personalFields,
  ...creditTerms,
  cli_data_cadastro: optionalDate,
  cli_estado_civil: z.enum(['S', 'C', 'D', 'V', 'U', '']).nullish(),
  cli_conjuge: field.optionalText(50),
  cli_pai: field.optionalText(50),
  cli_mae: field.optionalText(50),
  responsavel: field.optionalText(50),
  cli_salario: field.orBlank(field.money),
  permitir_crediario: flag,
  cli_bloqueado: flag,
  cli_inativo: flag,
  cli_especial: flag,
  cli_cdi: flag,
  avisos_sms: flag,
  avisos_email: flag,
  dias_aviso: field.whole(0, 31).optional(),
  email_clientapp: field.orBlank(field.email),
  status_transf: field.optionalText(10),
  filial_id: field.optionalId,
  integracao_id: field.optionalText(40),
  /** HTML. Only paragraphs, lists and emphasis are kept. */
  cli_observacao: field.optionalText(20_000),
  /** A JPEG or a PNG as a data URL. Blank removes it. */
  cli_foto: z.string().nullish(),
  dependentes: z.array(dependant).max(100).optional(),
});

/** A field that is left out keeps its value, and so does a blank password. */
export const clientForm = stored.extend({
  cli_senha: field.password.optional(),
  senha_clientapp: field.password.optional(),
});

export type ClientForm = z.output<typeof clientForm>;

type ProtectedFields = Pick<typeof stored.shape, (typeof PROTECTED_FIELDS)[number]>;

/** Each of them may be null already, so guarding it keeps its type. */
const protectedFields = Object.fromEntries(
  PROTECTED_FIELDS.map((name): [string, z.ZodType] => [
    name,
    field.guarded(CLIENT_DATA_RIGHT.name, stored.shape[name]),
  ]),
) as ProtectedFields;

const client = stored.extend({
  ...protectedFields,
  cliente_id: field.id,
  versao: field.id,
  cli_observacao: z.string().nullable(),
  cli_observacao_limpo: z.string().nullable(),
  anonimizado: field.flag,
});

export type Client = z.output<typeof client>;

const listedClient = z.object({
  cliente_id: field.id,
  cliente: z.string(),
  cli_cpf: clientTaxId,
  convenio_id: field.id.nullable(),
  convenio: z.string().nullable(),
  cli_limite: field.decimalText,
  cli_prazo: z.int(),
  /** The mobile phone when there is no other. */
  cli_telefone: z.string().nullable(),
  cli_bloqueado: field.flag,
  cli_inativo: field.flag,
});

export type ListedClient = z.output<typeof listedClient>;

export const clientFilter = z.object({
  /** Words of the name, or a whole code, tax id or card. */
  searchText: field.text(100).optional(),
  convenio: field.optionalId,
});

export type ClientFilter = z.output<typeof clientFilter>;

const clientPurchase = z.object({
  venda_id: z.int(),
  linha: z.int(),
  venda_nota_id: z.int(),
  dia: field.date,
  fantasia: z.string(),
  produto: z.string(),
  quantidade: field.decimalText,
  devolvido: field.decimalText.nullable(),
  /** After discounts and returns. */
  valor: field.decimalText,
});

export type ClientPurchase = z.output<typeof clientPurchase>;

const PATH = 'cadastros/clientes/';
const viewing = { kind: 'query', access: { permission: clientsScreen.name, scope: 'network' } } as const;
const allowedTo = (action: keyof typeof clientsScreen.actions) =>
  ({ kind: 'command', access: { permission: permissionFor(clientsScreen, action), scope: 'network' } }) as const;

const listing = {
  ...viewing,
  path: PATH,
  input: clientFilter.extend({ ...field.paging, page: field.paging.pagina }),
  output: z.object({ lista: z.array(listedClient), total: z.int() }),
};

const saving = {
  ...allowedTo('gravar'),
  path: `${PATH}gravar.php`,
  // Room for a photo that is too large, which gets a message of its own.
  bodyLimit: 8 * 1024 * 1024,
  output: field.message.extend({ cliente_id: field.id }),
};

export const clientKey = z.object({ cliente_id: field.id });

export const clientsContract = {
  list: endpoint({ ...listing, method: 'GET', summary: 'A page of clients' }),
  search: endpoint({ ...listing, method: 'POST', summary: 'A page of the clients that match a search' }),
  read: endpoint({
    ...viewing,
    method: 'GET',
    path: `${PATH}cliente.php`,
    summary: 'One client, with photo and dependants',
    input: z.object({ id: field.id }),
    output: field.listOf(client),
  }),
  /** The sales area serves it. */
  purchases: endpoint({
    method: 'GET',
    path: 'clientes/compras',
    summary: "A page of what a client bought in the caller's stores, newest first, with the totals of all",
    kind: 'query',
    access: { permission: permissionFor(clientsScreen, 'compras'), scope: 'store' },
    input: clientKey.extend(field.paging),
    output: field.listOf(clientPurchase).extend({ total: z.int(), compras: z.int(), valor: field.decimalText }),
  }),
  create: endpoint({ ...saving, kind: 'posting', method: 'PUT', summary: 'Creates a client', input: clientForm }),
  update: endpoint({
    ...saving,
    method: 'POST',
    summary: 'Changes a client',
    input: clientForm.extend({ cliente_id: field.id, versao: field.id.optional() }),
  }),
  remove: endpoint({
    ...allowedTo('excluir'),
    method: 'DELETE',
    path: `${PATH}:cliente_id`,
    summary: 'Deletes a client who has no sales, debts or points',
    input: clientKey,
    output: field.message,
  }),
  recordCard: fileEndpoint({
    path: `${PATH}pdf/index.php`,
    summary: "A client's record card, as a PDF",
    access: viewing.access,
    input: clientKey,
  }),
  activate: endpoint({
    ...allowedTo('bloquear'),
    method: 'POST',
    path: 'customers/ativar.php',
    summary: 'Unblocks (ativo S) or blocks (N) clients. `dados` is an array, or an object keyed by position',
    input: z.object({}).catchall(clientKey.extend({ cliente: z.string().optional(), ativo: field.flag })),
    output: field.message,
  }),
};
