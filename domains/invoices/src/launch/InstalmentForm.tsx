import { Group } from '@mantine/core';
import { fieldErrors } from '@webgestor/contract';
import { DateField, FigureField, FormModal, TextField, useForm } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { instalmentsOf } from './draft.ts';
import { type Instalment, instalment } from './launch.contract.ts';
import type { DraftProps } from './draft-props.ts';

export function InstalmentForm({ draft, send, index }: DraftProps & { index: number | null }): ReactNode {
  const all = instalmentsOf(draft);
  const position = index ?? all.length;
  const replace = (...put: Instalment[]): void =>
    send({ type: 'CHANGE', change: { editedInstalments: all.toSpliced(position, 1, ...put) } });
  const form = useForm<Instalment>(
    all[position] ?? { nDup: String(position + 1).padStart(3, '0'), dVenc: '', vDup: '' },
    {
      confirm: false,
      validate: (values) => fieldErrors(instalment, values),
      save: (values) => void replace(values),
      removal: { question: 'Deseja excluir a parcela ?', remove: () => void replace() },
      onClosed: () => send({ type: 'CLOSE_FORM' }),
    },
  );
  return (
    <FormModal title="Parcela" form={form} size="lg" submitLabel="Aplicar" removable={index !== null}>
      <Group grow align="flex-start" gap="sm">
        <TextField label="Número" maxLength={60} data-autofocus {...form.field('nDup')} />
        <DateField label="Vencimento" required {...form.field('dVenc')} />
        <FigureField kind="money" label="Valor" required {...form.field('vDup')} />
      </Group>
    </FormModal>
  );
}
