import { Button, TextInput } from '@mantine/core';
import { IconHistory } from '@tabler/icons-react';
import { auditScreen, permissionFor, type RegisterRow, type Screen, type TableName } from '@webgestor/contract';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { FormModal, type FormModalProps } from '../forms/FormModal.tsx';
import { LeaveGuard } from '../forms/LeaveGuard.tsx';
import type { Form } from '../forms/use-form.ts';
import { linkTo } from '../kit/screen-view.ts';
import { useRights } from '../kit/services-context.ts';

interface RecordModalProps extends FormModalProps {
  /** A register fits. */
  of: { screen: Screen<'gravar'>; table: TableName; idField: string };
  form: FormModalProps['form'] & Pick<Form<RegisterRow>, 'values' | 'unsaved'>;
}

/** The form of a stored record: it follows the user's rights, links to its history, and asks before it is left. */
export function RecordModal({
  of: { screen, table, idField },
  form,
  readOnly,
  removable = true,
  aside,
  children,
  ...modal
}: RecordModalProps): ReactNode {
  const { can } = useRights();
  const id = Number(form.values[idField]) || null;
  return (
    <FormModal
      size="lg"
      {...modal}
      form={form}
      readOnly={readOnly || !can(permissionFor(screen, 'gravar'))}
      removable={removable && id !== null && can(`${screen.name}.excluir`)}
      aside={
        <>
          {id !== null && can(auditScreen.name) && (
            <Button
              component={Link}
              to={`${linkTo(auditScreen)}?entidade=${table}&registro=${id}`}
              variant="subtle"
              color="gray"
              leftSection={<IconHistory size={16} />}
            >
              Histórico
            </Button>
          )}
          {aside}
          <LeaveGuard unsaved={form.unsaved} />
        </>
      }
    >
      {children}
    </FormModal>
  );
}

/** A record's id, which the server gives. */
export function CodeField({ id }: { id: unknown }): ReactNode {
  return (
    <TextInput
      label="Código"
      w={90}
      flex="none"
      value={Number(id) || ''}
      placeholder="Novo"
      readOnly
      variant="filled"
    />
  );
}
