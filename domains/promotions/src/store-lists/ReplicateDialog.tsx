import { Divider } from '@mantine/core';
import { useCurrentStore } from '@webgestor/stores/web';
import { CheckGroup, FlagField, FormModal, useForm } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { NO_STORE } from './store-lists.contract.ts';

export interface Replication {
  listaLojas: number[];
  replicarValor: boolean;
}

interface ReplicateDialogProps {
  sourceId: number;
  replicate: (replication: Replication) => Promise<{ msg: string }>;
  onClose: () => void;
}

export function ReplicateDialog({ sourceId, replicate, onClose }: ReplicateDialogProps): ReactNode {
  const others = useCurrentStore().stores.filter(({ filial_id }) => filial_id !== sourceId);
  const form = useForm<Pick<Replication, keyof Replication>>(
    { listaLojas: [], replicarValor: false },
    {
      confirm: false,
      validate: ({ listaLojas }) => (listaLojas.length > 0 ? {} : { listaLojas: NO_STORE }),
      warning: (errors) => errors.listaLojas,
      save: replicate,
      onClosed: onClose,
    },
  );
  return (
    <FormModal title="Replicar lista de produtos entre as lojas" size="lg" form={form} submitLabel="Replicar">
      <CheckGroup
        label="Todas as lojas"
        columns={2}
        options={others.map(({ filial_id, fantasia }) => ({ value: filial_id, label: fantasia }))}
        {...form.field('listaLojas')}
      />
      <Divider />
      <FlagField label="Replicar também os valores dos produtos que as lojas já têm" {...form.field('replicarValor')} />
    </FormModal>
  );
}
