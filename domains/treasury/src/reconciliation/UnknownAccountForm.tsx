import { Text } from '@mantine/core';
import { fieldErrors } from '@webgestor/contract';
import { AccountField } from '@webgestor/stores/web';
import { FormModal, useForm, useRights, useServices } from '@webgestor/ui';
import type { ReactNode } from 'react';
import { AccountFields } from '../accounts/AccountFields.tsx';
import { type AccountInput, accountInput, MAY_SAVE_ACCOUNTS, moneyAccounts } from '../accounts/accounts.contract.ts';

interface UnknownAccountProps {
  proposal: AccountInput;
  onIdentified: (accountId: number) => void;
  onClosed: () => void;
}

/** Asks which of our accounts a statement is of, and offers to create it as the statement describes it. */
export function UnknownAccountForm({ proposal, onIdentified, onClosed }: UnknownAccountProps): ReactNode {
  const { api } = useServices();
  const mayCreate = useRights().can(MAY_SAVE_ACCOUNTS);
  const form = useForm<AccountInput & { existente?: number | null }>(proposal, {
    confirm: false,
    validate: (values) =>
      values.existente ? {} : mayCreate ? fieldErrors(accountInput, values) : { existente: 'Escolha a conta' },
    async save({ existente, ...values }) {
      onIdentified(existente ?? (await api(moneyAccounts.create, values)).retorno.insert_id);
      return { values };
    },
    onClosed,
  });
  const isNew = mayCreate && !form.values.existente;
  return (
    <FormModal
      title="De que conta é este extrato?"
      size="lg"
      form={form}
      submitLabel={isNew ? 'Criar a conta e importar' : 'Importar'}
    >
      <Text size="sm">
        A conta {proposal.numero_conta} ainda não é conhecida.
        {mayCreate &&
          ' O saldo inicial abaixo é o que leva ao saldo que o banco informa, ou zero se ele não informa nenhum.'}
      </Text>
      {isNew && <AccountFields form={form} />}
      <AccountField
        label="É uma conta já cadastrada?"
        placeholder="Não"
        banksOnly
        clearable
        required={!mayCreate}
        {...form.field('existente')}
      />
    </FormModal>
  );
}
