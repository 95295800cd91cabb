import { Group, Radio, Text } from '@mantine/core';
import { type InputOf, pluralise } from '@webgestor/contract';
import { AccountField, useCurrentStore } from '@webgestor/stores/web';
import { DateField, FieldRow, FormModal, TextField, useForm, useServices } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { cardsContract } from './cards.contract.ts';

/** Settles deposits with no statement to show for it. */
export function SettleForm({
  depositos,
  onClosed,
}: {
  depositos: number[];
  onClosed: (settled: boolean) => void;
}): ReactNode {
  const { api, dialogs } = useServices();
  const { today } = useCurrentStore();
  const form = useForm<InputOf<typeof cardsContract.settle>>(
    { depositos, perdido: false, dia: '', conta_financeira_id: null, descricao: '' },
    {
      confirm: false,
      validate: () => ({}),
      async save(values) {
        dialogs.toast('Pronto!', (await api(cardsContract.settle, { ...values, dia: values.dia || null })).msg);
        onClosed(true);
        return { values };
      },
      onClosed: () => onClosed(false),
    },
  );
  const { perdido } = form.values;
  return (
    <FormModal title={`Baixar ${pluralise(depositos.length, 'depósito')}`} size={520} form={form} submitLabel="Baixar">
      <Radio.Group
        aria-label="O que houve"
        value={perdido ? 'perdido' : 'recebido'}
        onChange={(picked) => form.change({ perdido: picked === 'perdido' })}
      >
        <Group>
          <Radio value="recebido" label="Foi recebido" data-autofocus />
          <Radio value="perdido" label="Não será pago" />
        </Group>
      </Radio.Group>
      <FieldRow>
        <DateField label="Data" placeholder="A do vencimento" maxDate={today} {...form.field('dia')} />
        {!perdido && <AccountField label="Entrou na conta" clearable {...form.field('conta_financeira_id')} />}
      </FieldRow>
      <TextField label="Observação" maxLength={100} {...form.field('descricao')} />
      <Text size="xs" c="dimmed">
        Baixa o que está em aberto. Quem importa o extrato do banco não precisa disto: a conciliação baixa o que chegou.
      </Text>
    </FormModal>
  );
}
