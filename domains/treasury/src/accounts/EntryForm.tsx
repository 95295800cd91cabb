import { Text } from '@mantine/core';
import { fieldErrors } from '@webgestor/contract';
import { AccountField, useCurrentStore } from '@webgestor/stores/web';
import {
  DateField,
  FieldRow,
  FigureField,
  FormModal,
  LeaveGuard,
  TextField,
  useForm,
  useServices,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { moneyAccountsContract, type NewEntry, newEntry } from './accounts.contract.ts';

export type EntryKind = 'transferencia' | 'entrada' | 'saida';

const TITLES = { transferencia: 'Transferir ou depositar', entrada: 'Entrada avulsa', saida: 'Saída avulsa' };

export function EntryForm({ kind, onClosed }: { kind: EntryKind; onClosed: () => void }): ReactNode {
  const { api } = useServices();
  const { today } = useCurrentStore();
  const sides = [
    ...(kind === 'entrada' ? [] : (['conta_saida_id'] as const)),
    ...(kind === 'saida' ? [] : (['conta_entrada_id'] as const)),
  ];
  const form = useForm<NewEntry>(
    { conta_saida_id: null, conta_entrada_id: null, dia: today, valor: '', descricao: '' },
    {
      confirm: false,
      validate: (values) => ({
        ...fieldErrors(newEntry, values),
        ...Object.fromEntries(sides.filter((side) => !values[side]).map((side) => [side, 'Escolha a conta'])),
      }),
      save: (values) => api(moneyAccountsContract.post, values),
      onClosed,
    },
  );
  return (
    <FormModal title={TITLES[kind]} size={560} form={form} aside={<LeaveGuard unsaved={form.unsaved} />}>
      <FieldRow>
        {sides.map((side, index) => (
          <AccountField
            key={side}
            label={side === 'conta_saida_id' ? 'Sai de' : 'Entra em'}
            required
            data-autofocus={index === 0 || undefined}
            {...form.field(side)}
          />
        ))}
      </FieldRow>
      <FieldRow>
        <FigureField kind="money" label="Valor" required {...form.field('valor')} />
        <DateField label="Data" required maxDate={today} {...form.field('dia')} />
      </FieldRow>
      <TextField label="Descrição" required={kind !== 'transferencia'} maxLength={100} {...form.field('descricao')} />
      <Text size="xs" c="dimmed">
        {kind === 'transferencia'
          ? 'Uma transferência entre as suas contas não é receita nem despesa.'
          : 'Para o que não é venda nem despesa: aporte ou retirada de sócio, empréstimo, acerto de saldo.'}
      </Text>
    </FormModal>
  );
}
