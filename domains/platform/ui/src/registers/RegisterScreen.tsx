import { permissionFor, type Register, type RegisterRow } from '@webgestor/contract';
import { formatTaxId } from '@webgestor/core';
import { type ReactNode, useMemo } from 'react';
import { FieldRow, TextField } from '../forms/fields.tsx';
import type { Form } from '../forms/use-form.ts';
import { type Column, column } from '../grid/columns.tsx';
import { useRights } from '../kit/services-context.ts';
import { useApi } from '../kit/use-query.ts';
import { ListScreen, type OpenRecord } from './ListScreen.tsx';
import { CodeField, RecordModal } from './RecordModal.tsx';
import { useRegisterForm } from './use-register-form.ts';

interface RegisterListProps<Row extends RegisterRow> {
  register: Register<Row>;
  title: string;
  /** What one record is called: `Plano de Contas`. */
  label: string;
  /** The head of the name's column, when it is not the label. */
  nameHeader?: string;
  /** Those after the code and the name. The search also looks in a CPF or a CNPJ among them. */
  columns?: Column<Row>[];
  /** For a register by store: the one that is shown, once it is known, and the field that changes it. */
  store?: { id: number | undefined; selector: ReactNode };
}

/** Each with and without its mask. */
function taxIdsOf<Row extends RegisterRow>(row: Row, columns: Column<Row>[]): string[] {
  return columns.flatMap(({ field, context }) => {
    const value = field && (context as { kind?: string } | undefined)?.kind === 'taxId' && row[field];
    return typeof value === 'string' ? [value, formatTaxId(value)] : [];
  });
}

/** The list of a simple register, for one that draws its own form. */
export function RegisterList<Row extends RegisterRow>({
  register,
  title,
  label,
  nameHeader = label,
  columns: more,
  store,
  children,
}: RegisterListProps<Row> & { children: (record: OpenRecord<Row>) => ReactNode }): ReactNode {
  const { idField, nameField } = register;
  const query = useApi(register.list, store ? (store.id ? { filial_id: store.id } : null) : {});
  const { can } = useRights();
  const columns = useMemo(
    () => [
      ...([
        column.code<RegisterRow>(idField, 'Código'),
        column.text<RegisterRow>(nameField, nameHeader),
      ] as Column<Row>[]),
      ...(more ?? []),
    ],
    [idField, nameField, nameHeader, more],
  );
  return (
    <ListScreen<Row>
      title={title}
      searchPlaceholder={`Buscar ${label}...`}
      columns={columns}
      rows={query.data?.lista}
      source={query}
      filters={store?.selector}
      rowId={(row) => Number(row[idField])}
      searchText={(row) => [String(row[nameField]), ...taxIdsOf(row, columns)].join(' ')}
      mayCreate={can(permissionFor(register.screen, 'gravar'))}
    >
      {children}
    </ListScreen>
  );
}

interface RegisterScreenProps<Row extends RegisterRow> extends RegisterListProps<Row> {
  nameLabel?: string;
  /** The values that a new record starts with, and the fields after the code and the name. */
  blank?: Partial<Row>;
  fields?: (form: Form<Partial<Row>>) => ReactNode;
}

function RegisterForm<Row extends RegisterRow>({
  register,
  label,
  nameLabel = 'Nome',
  blank,
  fields,
  ...record
}: RegisterScreenProps<Row> & OpenRecord<Row>): ReactNode {
  const { idField, nameField } = register;
  const form = useRegisterForm(register, record, { [nameField]: '', ...blank } as Partial<Row>);
  return (
    <RecordModal of={register} title={label} form={form}>
      <FieldRow>
        <CodeField id={form.values[idField]} />
        <TextField
          label={nameLabel}
          required
          data-autofocus
          value={String(form.values[nameField])}
          error={form.errors[nameField]}
          onChange={(name) => form.change({ [nameField]: name } as Partial<Row>)}
        />
      </FieldRow>
      {fields?.(form)}
    </RecordModal>
  );
}

/** The whole screen of a simple register. */
export function RegisterScreen<Row extends RegisterRow>(props: RegisterScreenProps<Row>): ReactNode {
  return <RegisterList {...props}>{(record) => <RegisterForm {...props} {...record} />}</RegisterList>;
}
