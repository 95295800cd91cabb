import { Alert, Text } from '@mantine/core';
import { fieldErrors, messageOf, refusal } from '@webgestor/contract';
import { chartOfAccounts, costCentres, establishments } from '@webgestor/payables/contract';
import { FormModal, RegisterField, TextField, useForm, useServices } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { type Reference, referenceContract } from './reference.contract.ts';

interface ReferenceFormProps {
  supplier: { cnpj: string; name: string };
  reference: Reference | null;
  defaults: Reference | null;
  onSaved: (reference: Reference) => void;
  onClosed: () => void;
}

export function ReferenceForm({
  supplier: { cnpj, name },
  reference,
  defaults,
  onSaved,
  onClosed,
}: ReferenceFormProps): ReactNode {
  const { api } = useServices();
  const form = useForm<Partial<Reference>>(reference ?? defaults ?? {}, {
    confirm: false,
    validate: (values) => fieldErrors(referenceContract.save.input, { ...values, cnpj }),
    warning: ({ estabelecimento, planoContas }) =>
      (estabelecimento ?? planoContas) ? 'Por Favor Preencha Todos os Campos' : undefined,
    async save(values) {
      const saved = await api(referenceContract.save, { ...(values as Reference), cnpj }).catch((error: unknown) => {
        throw refusal('not-saved', `Erro ao Gravar o Registro! ${messageOf(error)}`);
      });
      onSaved(values as Reference);
      return saved;
    },
    onClosed,
  });
  return (
    <FormModal title="Referência de Contas a Pagar" form={form}>
      {reference ? (
        <Text size="sm" c="dimmed">
          {name}
        </Text>
      ) : (
        <Alert role="note">
          Esta é a primeira nota de {name}. Diga como classificar as contas deste fornecedor; as próximas notas já virão
          assim.
        </Alert>
      )}
      <TextField label="Referência" required maxLength={50} data-autofocus {...form.field('referencia')} />
      <RegisterField register={establishments} label="Estabelecimento" required {...form.field('estabelecimento')} />
      <RegisterField register={chartOfAccounts} label="Plano de contas" required {...form.field('planoContas')} />
      <RegisterField register={costCentres} label="Centro de custo" clearable {...form.field('centroCusto')} />
    </FormModal>
  );
}
