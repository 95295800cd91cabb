import type { TableName } from '../general/table-name.ts';

/** The menu's groups, by section: the daily work, what is looked at by the week or the month, and what is set up once. */
export const MENU_SECTIONS = {
  'Dia a dia': ['Vendas', 'Compras', 'Estoque', 'Preços', 'Financeiro', 'Cadastros'],
  Gestão: ['Estatísticas', 'Tesouraria', 'Contabilidade'],
  Ajustes: ['Tabelas', 'Administração'],
} as const;

export const MENU_GROUPS = ['Início', ...Object.values(MENU_SECTIONS).flat()] as const;

/** The profiles that a new network starts with, besides Administrador. */
export const SEEDED_PROFILES = ['Gerente', 'Compras', 'Financeiro', 'Consulta'] as const;

type SeededProfile = (typeof SEEDED_PROFILES)[number];

/** A screen's name is also the permission to open it. `Name.action` is the permission for one of its actions. */
export interface Screen<Action extends string = string> {
  name: string;
  title: string;
  /** Under the panel's `admin/`. */
  path: string;
  group: (typeof MENU_GROUPS)[number];
  /** What can be done there beyond looking, with each action's label. */
  actions: Record<Action, string>;
  /** The seeded profiles that may do everything there, and those that may only look. */
  editors: readonly SeededProfile[];
  viewers: readonly SeededProfile[];
  /** Every user may open it, whatever their profile. */
  forEveryone?: boolean;
  /** The other permissions without which the screen, or one of its actions, stays shut. */
  needs?: readonly string[];
  actionNeeds?: Partial<Record<Action, readonly string[]>>;
  /** The tables whose audit trail is for those who may open it. */
  records?: readonly TableName[];
  /** One of those records that names no store holds every store's data, and its trail is for those who have them all. */
  recordsSpanStores?: true;
}

/** A permission for a kind of data that many screens show. Its fields are `field.guarded`. */
export interface DataRight {
  name: string;
  title: string;
  /** The seeded profiles that hold it. */
  holders: readonly SeededProfile[];
  /** By table, the fields of the audit trail that it covers. */
  audited: Partial<Record<string, readonly string[]>>;
}

export function screen<Action extends string = never>(declaration: Screen<Action>): Screen<Action> {
  return declaration;
}

export function permissionFor<Action extends string>({ name }: Screen<Action>, action: NoInfer<Action>): string {
  return `${name}.${action}`;
}

export function permissionsOf(declared: Screen): string[] {
  return [declared.name, ...Object.keys(declared.actions).map((action) => permissionFor(declared, action))];
}

/** The permissions of a screen, each with the others that it needs. */
export function needsOf(declared: Screen): [permission: string, needs: readonly string[]][] {
  const { name, needs = [], actions, actionNeeds } = declared;
  return [
    [name, needs],
    ...Object.keys(actions).map((action): [string, string[]] => [
      permissionFor(declared, action),
      [...needs, ...(actionNeeds?.[action] ?? [])],
    ]),
  ];
}

/** It is declared here because every record's form links to it. */
export const auditScreen = screen({
  name: 'Auditoria',
  title: 'Auditoria',
  path: 'auditoria',
  group: 'Administração',
  actions: {},
  editors: ['Gerente'],
  viewers: [],
});
