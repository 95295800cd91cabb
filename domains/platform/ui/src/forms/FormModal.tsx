import { Button, Fieldset, type ModalProps, Stack } from '@mantine/core';
import { DISCARD } from '@webgestor/contract';
import type { ReactNode } from 'react';
import { Dialog, DialogFooter } from '../kit/Dialog.tsx';
import { useServices } from '../kit/services-context.ts';
import { type FormTab, FormTabs } from './FormTabs.tsx';
import { submitting } from './submitting.ts';
import { findUnfinished } from './unfinished.ts';
import type { Form } from './use-form.ts';

export interface FormModalProps {
  title: string;
  form: Pick<Form<unknown>, 'busy' | 'errors' | 'attempts' | 'submit' | 'remove' | 'close'> & { unsaved?: boolean };
  size?: ModalProps['size'];
  submitLabel?: string;
  readOnly?: boolean;
  removable?: boolean;
  removeLabel?: string;
  /** More to put at the left of the buttons. */
  aside?: ReactNode;
  tabs?: FormTab[];
  /** Keeps the dialog from jumping between tabs. */
  tabHeight?: number;
  /** With tabs, what stands above them. */
  children?: ReactNode;
}

export function FormModal(props: FormModalProps): ReactNode {
  const { title, form, size, submitLabel = 'Salvar', readOnly, removable, aside, tabs, tabHeight, children } = props;
  const { dialogs } = useServices();
  // The form itself only asks about what is in its values.
  const close = (): void =>
    !form.unsaved && findUnfinished() ? void dialogs.ask(DISCARD).then((yes) => yes && form.close()) : form.close();
  return (
    <Dialog title={title} size={size} onClose={close}>
      <form {...submitting(form.submit)}>
        <Fieldset variant="unstyled" disabled={readOnly}>
          <Stack gap="sm">{children}</Stack>
        </Fieldset>
        {tabs && <FormTabs tabs={tabs} form={form} readOnly={readOnly} height={tabHeight} />}
        <DialogFooter
          onClose={close}
          aside={
            <>
              {removable && (
                <Button variant="subtle" color="red" onClick={form.remove}>
                  {props.removeLabel ?? 'Excluir'}
                </Button>
              )}
              {aside}
            </>
          }
        >
          {!readOnly && (
            <Button type="submit" loading={form.busy}>
              {submitLabel}
            </Button>
          )}
        </DialogFooter>
      </form>
    </Dialog>
  );
}
