import { z } from 'zod';
import { type Access, type Endpoint, endpoint, SIGNED_IN } from '../endpoints/endpoint.ts';
import { id, listOf, message, nothing } from '../endpoints/fields.ts';
import { permissionFor, type Screen } from '../endpoints/screen.ts';

export const REGISTER_ACTIONS = { gravar: 'Cadastrar e alterar', excluir: 'Excluir' };

export type RegisterRow = Record<string, unknown>;

const saved = message.extend({ retorno: z.object({ insert_id: id }) });

interface Naming {
  screen: Screen<keyof typeof REGISTER_ACTIONS>;
  /** With its article: `o plano de contas`. */
  noun: string;
  idField: string;
  /** The field that names a record. The list is in its order, and no two records share it. */
  nameField: string;
}

/** A simple register: one table, listed whole and edited in one form. */
export interface Register<Row extends RegisterRow = RegisterRow> extends Naming {
  list: Endpoint<typeof nothing, z.ZodObject<{ lista: z.ZodArray<z.ZodType<Row>> }>>;
  read: Endpoint<z.ZodObject, Register<Row>['list']['output']>;
  create: Endpoint<z.ZodObject, typeof saved>;
  update: Endpoint<z.ZodObject, typeof saved>;
  remove: Endpoint<z.ZodObject, typeof message>;
}

type RowOf<Id extends string, Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>> &
  Record<Id | 'versao', number>;

export function register<Id extends string, Shape extends z.ZodRawShape>({
  path,
  fields,
  ...naming
}: Naming & { path: string; idField: Id; nameField: keyof Shape; fields: Shape }): Register<RowOf<Id, Shape>> {
  const { screen, idField } = naming;
  const key = { [idField]: id };
  const row: z.ZodType = z.object({ ...key, ...fields, versao: id });
  const rows = listOf(row as z.ZodType<RowOf<Id, Shape>>);
  const allowed = (permission: string): Access => ({ permission, scope: 'network' });
  const save = {
    path: `${path}gravar.php`,
    kind: 'command',
    access: allowed(permissionFor(screen, 'gravar')),
    output: saved,
  } as const;
  const byId = { path: `${path}:${idField}`, input: z.object(key) };
  const summary = (verb: string): string => `${screen.title}: ${verb}`;

  return {
    ...naming,
    // Other screens' selects are filled from the list.
    list: endpoint({
      method: 'GET',
      path,
      summary: summary('list'),
      kind: 'query',
      access: SIGNED_IN,
      input: nothing,
      output: rows,
    }),
    read: {
      ...byId,
      method: 'GET',
      summary: summary('read one'),
      kind: 'query',
      access: allowed(screen.name),
      output: rows,
    },
    create: { ...save, method: 'PUT', summary: summary('create'), input: z.object(fields) },
    update: {
      ...save,
      method: 'POST',
      summary: summary('update'),
      input: z.object({ ...key, ...fields, versao: id.optional() }),
    },
    remove: {
      ...byId,
      method: 'DELETE',
      summary: summary('delete'),
      kind: 'command',
      access: allowed(permissionFor(screen, 'excluir')),
      output: message,
    },
  };
}
