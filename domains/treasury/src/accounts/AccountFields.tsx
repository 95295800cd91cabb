import { Text } from '@mantine/core';
import { BANKS } from '@webgestor/payables/contract';
import { StoreField, useCurrentStore } from '@webgestor/stores/web';
import {
  DateField,
  FieldRow,
  type FieldSource,
  FigureField,
  FlagField,
  optionsOf,
  SelectField,
  TextField,
  useRights,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { ACCOUNT_KINDS, type AccountInput } from './accounts.contract.ts';

const BANK_CODES = BANKS.filter(({ label }) => label.includes(' · ')).map(({ label }) => ({
  value: label.slice(0, 3),
  label,
}));

export function AccountFields({ form }: { form: FieldSource<AccountInput> }): ReactNode {
  const { values, field, change } = form;
  const { store, today } = useCurrentStore();
  const isSafe = values.tipo_conta === 'cofre';
  const mayBeShared = useRights().todas_as_lojas && !isSafe;
  return (
    <>
      <FieldRow>
        <TextField label="Nome" required maxLength={60} data-autofocus {...field('conta_financeira')} />
        <SelectField
          label="Tipo"
          required
          w={190}
          options={optionsOf(ACCOUNT_KINDS)}
          {...field('tipo_conta')}
          onChange={(tipo_conta: AccountInput['tipo_conta']) =>
            change({ tipo_conta, ...(tipo_conta === 'cofre' && { filial_id: values.filial_id ?? store?.filial_id }) })
          }
        />
      </FieldRow>
      {!isSafe && (
        <FieldRow>
          <SelectField label="Banco" clearable options={BANK_CODES} {...field('codigo_banco')} />
          <TextField label="Número da conta" w={190} maxLength={40} {...field('numero_conta')} />
        </FieldRow>
      )}
      <FieldRow>
        <StoreField
          label="Loja"
          required
          all={mayBeShared ? 'Toda a rede' : undefined}
          error={form.errors.filial_id}
          value={values.filial_id ?? 0}
          onChange={(id: number) => change({ filial_id: id || null })}
        />
        <FigureField kind="money" signed label="Saldo inicial" required w={150} {...field('saldo_inicial')} />
        <DateField label="No começo do dia" required w={190} maxDate={today} {...field('data_abertura')} />
      </FieldRow>
      {isSafe && (
        <FlagField
          label="Ao fechar, cada caixa entrega ao cofre o que passa do fundo de troco"
          {...field('recolhe_caixas')}
        />
      )}
      <Text size="xs" c="dimmed">
        {isSafe
          ? 'As sangrias da loja entram no cofre, e os suprimentos saem dele.'
          : 'O que foi pago ou recebido antes desse dia já está no saldo inicial.'}
      </Text>
    </>
  );
}
