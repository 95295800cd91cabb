import { Button, Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { submitting } from './submitting.ts';
import type { Form } from './use-form.ts';

interface InlineFormProps {
  form: Pick<Form<unknown>, 'busy' | 'submit'>;
  submitLabel: string;
  children: ReactNode;
}

/** A form that stands on the page. */
export function InlineForm({ form, submitLabel, children }: InlineFormProps): ReactNode {
  return (
    <form {...submitting(form.submit)}>
      <Stack gap="sm">{children}</Stack>
      <Group justify="flex-end" mt="md">
        <Button type="submit" loading={form.busy}>
          {submitLabel}
        </Button>
      </Group>
    </form>
  );
}
