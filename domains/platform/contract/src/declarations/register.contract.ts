import { z } from 'zod';
import { type Access, type Endpoint, endpoint } from '../endpoints/endpoint.ts';
import { guarded, id, listOf, message } from '../endpoints/fields.ts';
import { permissionFor, type Screen } from '../endpoints/screen.ts';
import type { TableName } from '../general/table-name.ts';

export const REGISTER_ACTIONS = { gravar: 'Cadastrar e alterar', excluir: 'Excluir' };

export type RegisterRow = Record<string, unknown>;

const saved = message.extend({ retorno: z.object({ insert_id: id }) });

interface Naming {
  screen: Screen<keyof typeof REGISTER_ACTIONS>;
  table: TableName;
  /** With its article: `o plano de contas`. */
  noun: string;
  idField: string;
  /** The field that names a record. The list is in its order. */
  nameField: string;
}

/** A simple register: one table, listed whole and edited in one form. */
export interface Register<
  Row extends RegisterRow = RegisterRow,
  Input extends RegisterRow = RegisterRow,
> extends Naming {
  list: Endpoint<z.ZodObject, z.ZodObject<{ lista: z.ZodArray<z.ZodType<Row>> }>>;
  read: Endpoint<z.ZodObject, Register<Row>['list']['output']>;
  create: Endpoint<z.ZodObject, typeof saved>;
  update: Endpoint<z.ZodObject, typeof saved>;
  remove: Endpoint<z.ZodObject, typeof message>;
  /** What a save takes, besides the id and the version. */
  input: z.ZodType<Input>;
}

export type RowIn<Declared extends Register> = Declared extends Register<infer Row> ? Row : never;

/** Spread into an object type, this keeps an absent shape from allowing no field at all. */
type Fields<Shape extends z.ZodRawShape> = keyof Shape extends never ? unknown : z.output<z.ZodObject<Shape>>;
type NoFields = Record<never, never>;

interface Declaration<Id, Shape, Derived, Secret> extends Naming {
  path: string;
  idField: Id & string;
  nameField: keyof Shape & string;
  fields: Shape;
  /** Fields that are only read, such as the name of a related record. */
  derived?: Derived;
  /** Fields that are only written, such as a password. */
  writeOnly?: Secret;
  scope?: 'store' | 'network';
  /** Any user may list a register, to fill a select. This keeps all of it, or some optional fields, to its screen. */
  confidential?: true | readonly string[];
  /** Some of its fields differ by store, so every call names one in `filial_id`. */
  perStore?: boolean;
  /** What a save answers besides its message and the id. */
  answers?: z.ZodRawShape;
}

export function register<
  Id extends string,
  Shape extends z.ZodRawShape,
  Derived extends z.ZodRawShape = NoFields,
  Secret extends z.ZodRawShape = NoFields,
>(
  declaration: Declaration<Id, Shape, Derived, Secret>,
): Register<
  z.output<z.ZodObject<Shape>> & Fields<Derived> & Record<Id | 'versao', number>,
  z.output<z.ZodObject<Shape>> & Fields<Secret>
>;
export function register(declaration: Declaration<string, z.ZodRawShape, z.ZodRawShape, z.ZodRawShape>): Register {
  const {
    path,
    fields,
    derived,
    writeOnly,
    confidential,
    perStore,
    answers,
    scope = perStore ? 'store' : 'network',
    ...naming
  } = declaration;
  const { screen, idField } = naming;
  const key = { [idField]: id };
  const store: z.ZodRawShape = perStore ? { filial_id: id } : {};
  const listPath = perStore ? `${path}:filial_id` : path;
  const input = z.object({ ...fields, ...writeOnly });
  const kept = (confidential === true ? [] : (confidential ?? [])).map(
    (name) => [name, guarded(screen.name, fields[name]!)] as const,
  );
  const rows = listOf(z.object({ ...key, ...fields, ...Object.fromEntries(kept), ...derived, versao: id }));
  const allowed = (permission: string | null): Access => ({ permission, scope });
  const summary = (verb: string): string => `${screen.title}: ${verb}`;
  const reading = {
    method: 'GET',
    kind: 'query',
    access: allowed(confidential === true ? screen.name : null),
    output: rows,
  } as const;
  const saving = {
    path: `${path}gravar.php`,
    kind: 'command',
    access: allowed(permissionFor(screen, 'gravar')),
    output: z.object({ ...key, ...saved.shape, ...answers }),
  } as const;
  const byId = { path: `${listPath}${perStore ? '/' : ''}:${idField}`, input: z.object({ ...store, ...key }) };

  return {
    ...naming,
    input,
    list: endpoint({ ...reading, path: listPath, summary: summary('list'), input: z.object(store) }),
    read: { ...reading, ...byId, summary: summary('read one') },
    create: { ...saving, method: 'PUT', summary: summary('create'), input },
    update: {
      ...saving,
      method: 'POST',
      summary: summary('update'),
      input: input.extend({ ...key, versao: id.optional() }),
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
