import { Radio, Stack, Text } from '@mantine/core';
import { useQueryClient } from '@tanstack/react-query';
import { someOf } from '@webgestor/catalog/contract';
import { fieldErrors } from '@webgestor/contract';
import { DAYS_FOR_AWARENESS, DAYS_TO_CONCLUDE, RECIPIENT_EVENT_TYPES, type RecipientEvent } from '@webgestor/core';
import { FormModal, TextField, useForm, useServices } from '@webgestor/ui';
import type { ReactNode } from 'react';
import {
  type AddressedInvoice,
  justificationErrors,
  manifestation,
  NOT_CARRIED_OUT,
  RECIPIENT_EVENTS,
  sefazContract,
} from './sefaz.contract.ts';

const MEANINGS: Record<RecipientEvent, string> = {
  '210210': 'Libera o XML, e obriga a escolher depois uma das outras.',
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
  const queries = useQueryClient();
  const takers = (event: RecipientEvent): AddressedInvoice[] =>
    invoices.filter(({ eventos_possiveis }) => eventos_possiveis.includes(event));
  const form = useForm<{ evento?: RecipientEvent; justificativa: string }>(
    { evento: undefined, justificativa: '' },
    {
      confirm: false,
      validate: (values) => ({
        ...fieldErrors(manifestation.omit({ chaves: true }), values),
        ...justificationErrors(values),
      }),
      // SEFAZ may have registered some of the invoices when the call is refused.
      save: ({ evento, justificativa }) =>
        api(sefazContract.manifest, {
          chaves: takers(evento!).map(({ chave }) => chave),
          evento: evento!,
          justificativa,
        }).finally(() => void queries.invalidateQueries()),
      onClosed: onClose,
    },
  );
  const { evento } = form.values;
  const events = RECIPIENT_EVENT_TYPES.filter((event) => takers(event).length > 0);
  function describe(event: RecipientEvent): string {
    const { length } = takers(event);
    return length < invoices.length
      ? `${MEANINGS[event]} Vale só para ${length} das ${invoices.length} notas.`
      : MEANINGS[event];
  }
  const named = evento ? takers(evento) : invoices;
  return (
    <FormModal title="Manifestar" size={560} form={form} submitLabel="Enviar à SEFAZ">
      <Text size="sm">{someOf(named.map(({ nota_fiscal, emitente }) => `Nota ${nota_fiscal} de ${emitente}`))}</Text>
      <Radio.Group
        aria-label="Manifestação"
        value={evento ?? null}
        error={form.errors.evento}
        onChange={(picked) => form.change({ evento: events.find((each) => each === picked) })}
      >
        <Stack gap="xs" mb={4}>
          {events.map((each) => (
            <Radio key={each} value={each} label={RECIPIENT_EVENTS[each]} description={describe(each)} />
          ))}
        </Stack>
      </Radio.Group>
      {evento === NOT_CARRIED_OUT && (
        <TextField label="Justificativa" required maxLength={255} {...form.field('justificativa')} />
      )}
      <Text size="xs" c="dimmed">
        A manifestação é assinada com o certificado da empresa e fica registrada na SEFAZ. Desde a autorização da nota,
        há {DAYS_FOR_AWARENESS} dias para a ciência e {DAYS_TO_CONCLUDE} para as outras. Destas, cada uma pode ser
        enviada duas vezes, e vale a última.
      </Text>
    </FormModal>
  );
}
