import { z } from 'zod';
import { type Access, type Endpoint, endpoint, SIGNED_IN } from '../endpoints/endpoint.ts';
import { id, listOf, message, nothing } from '../endpoints/fields.ts';
import { permissionFor, type Screen } from '../endpoints/screen.ts';

export const REGISTER_ACTIONS = { gravar: 'Cadastrar e alterar', excluir: 'Excluir' };

type IdShape<Id extends string> = Record<Id, typeof id>;
type RowSchema<Id extends string, Shape extends z.ZodRawShape> = z.ZodObject<IdShape<Id> & Shape & { versao: typeof id }>;

const saved = message.extend({ retorno: z.object({ insert_id: id }) });

interface Declaration<Id extends string, Shape extends z.ZodRawShape> {
  screen: Screen<keyof typeof REGISTER_ACTIONS>;
  path: string;
  /** With its article: `o plano de contas`. */
  noun: string;
  idField: Id;
  /** The field that names a record. The list is in its order, and no two records share it. */
  nameField: keyof Shape & string;
  fields: Shape;
}

/** A simple register: one table, listed whole and edited in one form. */
export interface Register<Id extends string = string, Shape extends z.ZodRawShape = z.ZodRawShape> extends Declaration<Id, Shape> {
  list: Endpoint<typeof nothing, z.ZodObject<{ lista: z.ZodArray<RowSchema<Id, Shape>> }>>;
  read: Endpoint;
  create: Endpoint<z.ZodObject, typeof saved>;
  update: Endpoint<z.ZodObject, typeof saved>;
  remove: Endpoint<z.ZodObject, typeof message>;
}

export function register<Id extends string, Shape extends z.ZodRawShape>(declaration: Declaration<Id, Shape>): Register<Id, Shape> {
  const { screen, path, idField, fields } = declaration;
  const key = { [idField]: id } as IdShape<Id>;
  const rows = listOf(z.object({ ...key, ...fields, versao: id }) as RowSchema<Id, Shape>);
  const allowed = (permission: string): Access => ({ permission, scope: 'network' });
  const save = { path: `${path}gravar.php`, kind: 'command', access: allowed(permissionFor(screen, 'gravar')), output: saved } as const;
  const byId = { path: `${path}:${idField}`, input: z.object(key) };
  const summary = (verb: string): string => `${screen.title}: ${verb}`;

  return {
    ...declaration,
    // Other screens' selects are filled from the list.
    list: endpoint({ method: 'GET', path, summary: summary('list'), kind: 'query', access: SIGNED_IN, input: nothing, output: rows }),
    read: { ...byId, method: 'GET', summary: summary('read one'), kind: 'query', access: allowed(screen.name), output: rows },
    create: { ...save, method: 'PUT', summary: summary('create'), input: z.object(fields) },
    update: { ...save, method: 'POST', summary: summary('update'), input: z.object({ ...key, ...fields, versao: id.optional() }) },
    remove: { ...byId, method: 'DELETE', summary: summary('delete'), kind: 'command', access: allowed(permissionFor(screen, 'excluir')), output: message },
  };
}
