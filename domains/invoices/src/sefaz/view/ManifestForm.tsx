import { Radio, Stack, Text } from '@mantine/core';
import { someOf } from '@webgestor/catalog/contract';
import { fieldErrors } from '@webgestor/platform/contract';
import { FormModal, TextField, useForm, useServices } from '@webgestor/platform/web';
import type { ReactNode } from 'react';
import {
  type AddressedInvoice,
  AWARENESS,
  DAYS_TO_CONCLUDE,
  justificationErrors,
  manifestation,
  NOT_CARRIED_OUT,
  RECIPIENT_EVENTS,
  type RecipientEvent,
  sefazContract,
} from '../sefaz.contract.ts';

const MEANINGS: Record<RecipientEvent, string> = {
  '210210': `Libera o XML, e obriga a escolher uma das outras em até ${DAYS_TO_CONCLUDE} dias.`,
  '210200': 'A mercadoria chegou. Também libera o XML.',
  '210220': 'A loja não fez esta compra.',
  '210240': 'A compra existiu, mas foi recusada ou não chegou.',
};

export function ManifestForm({
  invoices,
  onClose,
}: {
  invoices: readonly AddressedInvoice[];
  onClose: () => void;
}): ReactNode {
  const { api } = useServices();
  const form = useForm<{ evento?: RecipientEvent; justificativa: string }>(
    { evento: undefined, justificativa: '' },
    {
      confirm: false,
      validate: (values) => ({
        ...fieldErrors(manifestation.omit({ chaves: true }), values),
        ...justificationErrors(values),
      }),
      save: ({ evento, justificativa }) =>
        api(sefazContract.manifest, { chaves: invoices.map(({ chave }) => chave), evento: evento!, justificativa }),
      onClosed: onClose,
    },
  );
  const { evento } = form.values;
  const events = [AWARENESS, '210200', '210220', NOT_CARRIED_OUT] as const;
  return (
    <FormModal title="Manifestar" size={560} form={form} submitLabel="Enviar à SEFAZ">
      <Text size="sm">{someOf(invoices.map(({ nota_fiscal, emitente }) => `Nota ${nota_fiscal} de ${emitente}`))}</Text>
      <Radio.Group
        aria-label="Manifestação"
        value={evento ?? null}
        error={form.errors.evento}
        onChange={(picked) => form.change({ evento: events.find((each) => each === picked) })}
      >
        <Stack gap="xs" mb={4}>
          {events.map((each) => (
            <Radio key={each} value={each} label={RECIPIENT_EVENTS[each]} description={MEANINGS[each]} />
          ))}
        </Stack>
      </Radio.Group>
      {evento === NOT_CARRIED_OUT && (
        <TextField label="Justificativa" required maxLength={255} {...form.field('justificativa')} />
      )}
      <Text size="xs" c="dimmed">
        A manifestação é assinada com o certificado da empresa e fica registrada na SEFAZ.
      </Text>
    </FormModal>
  );
}
