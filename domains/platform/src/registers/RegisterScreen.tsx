import { Group, TextInput } from '@mantine/core';
import { type ReactNode, useMemo } from 'react';
import { permissionFor } from '../endpoints/screen.ts';
import { fieldErrors } from '../endpoints/validation.ts';
import { TextField } from '../forms/fields.tsx';
import { FormModal } from '../forms/FormModal.tsx';
import { LeaveGuard } from '../forms/LeaveGuard.tsx';
import { type Form, useForm } from '../forms/use-form.ts';
import { type Column, column } from '../grid/columns.tsx';
import { useRights, useServices } from '../ui/services-context.ts';
import { useApi } from '../ui/use-query.ts';
import { ListScreen, type OpenRecord } from './ListScreen.tsx';
import type { Register, RegisterRow } from './register.contract.ts';

interface RegisterScreenProps {
  register: Register;
  title: string;
  /** What one record is called: `Plano de Contas`. */
  label: string;
  /** For a register with more than a code and a name: its further columns, their blank values, and their fields. */
  more?: { columns: Column<RegisterRow>[]; blank: RegisterRow; fields: (form: Form<RegisterRow>) => ReactNode };
}

function RegisterForm({ register, label, more, row, close }: RegisterScreenProps & OpenRecord<RegisterRow>): ReactNode {
  const { screen, idField, nameField } = register;
  const { api } = useServices();
  const { can } = useRights();
  const form = useForm(row ?? { [nameField]: '', ...more?.blank }, {
    validate: (values) => fieldErrors(register.create.input, values),
    async save(values) {
      const { msg, retorno } = await api(values[idField] ? register.update : register.create, values);
      const { lista } = await api(register.read, { [idField]: retorno.insert_id });
      return { msg, values: lista[0] };
    },
    removal: { question: `Deseja excluir ${register.noun} ?`, remove: (values) => api(register.remove, values) },
    onClosed: close,
  });
  const id = Number(form.values[idField]) || '';
  const name = form.field(nameField);

  return (
    <FormModal
      title={label}
      form={form}
      size="lg"
      readOnly={!can(permissionFor(screen, 'gravar'))}
      removable={id !== '' && can(permissionFor(screen, 'excluir'))}
    >
      <LeaveGuard unsaved={form.unsaved} />
      <Group align="flex-start" gap="sm">
        <TextInput label="Código" w={90} value={id} placeholder="Novo" readOnly variant="filled" />
        <TextField label="Nome" flex={1} required data-autofocus {...name} value={String(name.value)} />
      </Group>
      {more?.fields(form)}
    </FormModal>
  );
}

/** The whole screen of a simple register. */
export function RegisterScreen(props: RegisterScreenProps): ReactNode {
  const { register, title, label, more } = props;
  const { idField, nameField } = register;
  const query = useApi(register.list, {});
  const { can } = useRights();
  const columns = useMemo(
    () => [
      column.code<RegisterRow>(idField, 'Código'),
      column.text<RegisterRow>(nameField, label),
      ...(more?.columns ?? []),
    ],
    [idField, nameField, label, more],
  );
  return (
    <ListScreen
      title={title}
      searchPlaceholder={`Buscar ${label}...`}
      columns={columns}
      rows={query.data?.lista}
      source={query}
      rowId={(row) => Number(row[idField])}
      searchText={(row) => String(row[nameField])}
      mayCreate={can(permissionFor(register.screen, 'gravar'))}
    >
      {(record) => <RegisterForm {...props} {...record} />}
    </ListScreen>
  );
}
