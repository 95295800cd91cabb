import { Button, Fieldset, Group, type ModalProps, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Dialog } from '../ui/Dialog.tsx';
import type { Form } from './use-form.ts';

interface FormModalProps {
  title: string;
  form: Pick<Form<unknown>, 'busy' | 'submit' | 'remove' | 'close'>;
  size?: ModalProps['size'];
  submitLabel?: string;
  readOnly?: boolean;
  removable?: boolean;
  /** More to put at the left of the buttons. */
  aside?: ReactNode;
  children: ReactNode;
}

export function FormModal({
  title,
  form,
  size,
  submitLabel = 'Salvar',
  readOnly,
  removable,
  aside,
  children,
}: FormModalProps): ReactNode {
  return (
    <Dialog title={title} size={size} onClose={form.close}>
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          form.submit();
        }}
      >
        <Fieldset variant="unstyled" disabled={readOnly}>
          <Stack gap="sm">{children}</Stack>
        </Fieldset>
        <Group mt="lg" gap="xs">
          {removable && (
            <Button variant="subtle" color="red" onClick={form.remove}>
              Excluir
            </Button>
          )}
          {aside}
          <Button variant="default" ml="auto" onClick={form.close}>
            Fechar
          </Button>
          {!readOnly && (
            <Button type="submit" loading={form.busy}>
              {submitLabel}
            </Button>
          )}
        </Group>
      </form>
    </Dialog>
  );
}
