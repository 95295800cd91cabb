import { Text } from '@mantine/core';
import { fieldErrors } from '@webgestor/contract';
import { StoreField, useCurrentStore } from '@webgestor/stores/web';
import { FormModal, TextField, useForm, useServices } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { sefazContract } from './sefaz.contract.ts';

export function KeyForm({ onClose }: { onClose: () => void }): ReactNode {
  const { api } = useServices();
  const { store, stores } = useCurrentStore();
  const form = useForm<{ chave: string; filial_id?: number | null }>(
    { chave: '', filial_id: store?.filial_id },
    {
      confirm: false,
      validate: (values) => fieldErrors(sefazContract.fetchByKey.input, values),
      save: (values) => api(sefazContract.fetchByKey, values),
      onClosed: onClose,
    },
  );
  return (
    <FormModal title="Buscar pela chave" size={560} form={form} submitLabel="Buscar">
      <TextField
        label="Chave de acesso"
        description="Digite ou cole os 44 caracteres, ou leia o código de barras do DANFE."
        required
        autoComplete="off"
        data-autofocus
        {...form.field('chave')}
      />
      {stores.length > 1 && <StoreField label="Loja que recebe a nota" {...form.field('filial_id')} />}
      <Text size="xs" c="dimmed">
        A SEFAZ entrega as notas dos últimos 90 dias. Antes da manifestação, vem só o resumo.
      </Text>
    </FormModal>
  );
}
