import { Alert, Text } from '@mantine/core';
import { type Dialogs, fieldErrors, pluralise } from '@webgestor/contract';
import {
  FieldRow,
  FormModal,
  type InputProps,
  MultiSelectField,
  TextField,
  useApi,
  useForm,
  useServices,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { z } from 'zod';
import type { DraftItem } from '../assistant/assistant.contract.ts';
import { failingAs, mayLeaveOut, type ToolProps } from '../assistant/tool-props.ts';
import { settingsContract } from '../settings/settings.contract.ts';
import { quotationHead, quotationsContract } from './quotations.contract.ts';

type Suppliers = { fornecedor_id: number }[];

const FAILURE = 'Erro ao Enviar a Cotação!';

function SuppliersField({
  value,
  onChange,
  error,
}: {
  value: Suppliers;
  onChange: (suppliers: Suppliers) => void;
  error?: string;
}): ReactNode {
  const suppliers = useApi(settingsContract.suppliers, {}).data?.lista ?? [];
  return (
    <MultiSelectField
      label="Fornecedores"
      required
      error={error}
      options={suppliers.map(({ fornecedor_id, fornecedor }) => ({
        value: fornecedor_id,
        label: fornecedor.toUpperCase(),
      }))}
      value={value.map(({ fornecedor_id }) => fornecedor_id)}
      onChange={(ids) => onChange(ids.map((fornecedor_id) => ({ fornecedor_id })))}
    />
  );
}

async function maySend(dialogs: Dialogs, ordered: readonly DraftItem[]): Promise<boolean> {
  return (await mayLeaveOut(dialogs, ordered)) && dialogs.ask({ title: 'Confirma o envio da cotação?', yes: 'SIM' });
}

export function QuotationForm({ choice, ordered, onCompare, onClosed }: ToolProps): ReactNode {
  const { api, dialogs } = useServices();
  const sendsMail = useApi(settingsContract.read, {}).data?.envia_email;
  const form = useForm<z.output<typeof quotationHead>>(
    { nomeCotacao: '', nomeResponsavel: '', fornecedores: [] },
    {
      confirm: false,
      validate: (values) => fieldErrors(quotationHead, values),
      async save(values) {
        if (!(await maySend(dialogs, ordered))) return { values };
        const { msg, cotacao_id } = await api(quotationsContract.send, { ...choice, dadosCotacao: values }).catch(
          failingAs(FAILURE),
        );
        onCompare(cotacao_id);
        return { msg, values };
      },
      onClosed,
    },
  );
  const upperCase = (name: 'nomeCotacao' | 'nomeResponsavel'): InputProps<string> => ({
    ...form.field(name),
    onChange: (text) => form.change({ [name]: text.toUpperCase() }),
  });
  return (
    <FormModal title="Cotação Digifarma" submitLabel="Enviar" size={640} form={form}>
      <Text size="sm" c="dimmed">
        Cada fornecedor recebe um link só dele para dar o preço de {pluralise(ordered.length, 'produto')}.
      </Text>
      {sendsMail === false && (
        <Alert color="yellow">
          Este servidor não tem e-mail (SMTP) ou endereço público. Nada será enviado: você terá os links e a planilha
          para mandar à mão.
        </Alert>
      )}
      <FieldRow>
        <TextField label="Nome da cotação" required data-autofocus maxLength={60} {...upperCase('nomeCotacao')} />
        <TextField label="Responsável" required maxLength={60} {...upperCase('nomeResponsavel')} />
      </FieldRow>
      <SuppliersField {...form.field('fornecedores')} />
    </FormModal>
  );
}

export function SmartPedForm({ choice, ordered, onCompare, onClosed }: ToolProps): ReactNode {
  const { api, dialogs } = useServices();
  const form = useForm<{ fornecedores: Suppliers }>(
    { fornecedores: [] },
    {
      confirm: false,
      validate: (values) => fieldErrors(quotationHead.pick({ fornecedores: true }), values),
      async save(values) {
        if (await maySend(dialogs, ordered))
          onCompare(
            (await api(quotationsContract.sendToSmartPed, { ...choice, ...values }).catch(failingAs(FAILURE))).cotacao
              .cotacao_id,
          );
        return { values };
      },
      onClosed,
    },
  );
  return (
    <FormModal title="SmartPed" submitLabel="Cotar" size={640} form={form}>
      <Text size="sm" c="dimmed">
        Consulta o preço de {pluralise(ordered.length, 'produto')} nas distribuidoras escolhidas. Nada é comprado.
      </Text>
      <SuppliersField {...form.field('fornecedores')} />
    </FormModal>
  );
}
