import { Text } from '@mantine/core';
import { FieldRow, FlagField, FormModal, SelectField, useForm, useServices } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { CMED_RATES, cmedContract, type StoreRates } from './cmed.contract.ts';

const RATES = CMED_RATES.map((rate) => ({ value: rate, label: `${rate.replace('.', ',')}%` }));

export function RatesDialog({
  rates,
  storeName,
  onClose,
}: {
  rates: StoreRates;
  storeName: string;
  onClose: () => void;
}): ReactNode {
  const { api } = useServices();
  const form = useForm(rates, {
    confirm: false,
    validate: () => ({}),
    save: (values) => api(cmedContract.saveRates, values),
    onClosed: onClose,
  });
  return (
    <FormModal title={`ICMS de ${storeName}`} form={form}>
      <FieldRow>
        <SelectField label="Alíquota" data-autofocus options={RATES} {...form.field('aliquota')} />
        <SelectField label="Alíquota de genéricos" options={RATES} {...form.field('aliquota_generico')} />
      </FieldRow>
      <FlagField label="A loja fica em Área de Livre Comércio (ALC)" {...form.field('alc')} />
      <Text size="xs" c="dimmed">
        Confirme as alíquotas com o seu contador. Salvar confere de novo todos os produtos com a lista, inclusive os
        cadastrados depois dela.
      </Text>
    </FormModal>
  );
}
