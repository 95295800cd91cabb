import { Autocomplete, Radio, Group, Text } from '@mantine/core';
import { SupplierField } from '@webgestor/catalog/web';
import { field, fieldErrors } from '@webgestor/contract';
import { formatDate, formatMoney, memoWords } from '@webgestor/core';
import { chartOfAccounts, payees } from '@webgestor/payables/contract';
import { AccountField, StoreField, useCurrentStore } from '@webgestor/stores/web';
import {
  FieldRow,
  type FieldSource,
  FlagField,
  FormModal,
  optionsOf,
  RegisterField,
  TextField,
  useApi,
  useForm,
  useServices,
} from '@webgestor/ui';
import { uniq } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { AccountBalance } from '../accounts/accounts.contract.ts';
import {
  type BankRow,
  type Classification,
  classification,
  DESTINATIONS,
  reconciliationContract,
} from './reconciliation.contract.ts';

type Values = Classification & { lembrar: boolean };

const NEEDED: Record<Values['destino'], (keyof Values)[]> = {
  despesa: ['favorecido', 'plano_contas_id', 'filial_id'],
  transferencia: ['outra_conta_id'],
  reembolso: ['fornecedor_id', 'filial_id'],
  avulso: [],
  ignorar: [],
};

const mayBeRule = ({ destino }: Values): boolean => destino !== 'reembolso' && destino !== 'ignorar';

function ExpenseFields({ form }: { form: FieldSource<Values> }): ReactNode {
  const names = useApi(payees.list, {}).data?.lista.map(({ favorecido }) => favorecido);
  const { value, ...payee } = form.field('favorecido');
  return (
    <>
      <FieldRow>
        <Autocomplete
          label="Favorecido"
          required
          data-autofocus
          openOnFocus={false}
          limit={20}
          data={uniq(names ?? [])}
          value={value ?? ''}
          {...payee}
        />
        <RegisterField register={chartOfAccounts} label="Plano de conta" required {...form.field('plano_contas_id')} />
      </FieldRow>
      <FieldRow>
        <StoreField label="Loja" required {...form.field('filial_id')} />
        <FlagField label="Despesa operacional" {...form.field('despesa_operacional')} />
      </FieldRow>
    </>
  );
}

interface ClassifyProps {
  row: BankRow;
  account: AccountBalance;
  onDone: () => void;
  onClosed: () => void;
}

/** Records a bank's row that the books have nothing for. */
export function ClassifyForm({ row, account, onDone, onClosed }: ClassifyProps): ReactNode {
  const { api, dialogs } = useServices();
  const { store } = useCurrentStore();
  const isDebit = row.valor.startsWith('-');
  const form = useForm<Values>(
    {
      linha_id: row.linha_id,
      destino: isDebit ? 'despesa' : 'transferencia',
      filial_id: account.filial_id ?? store?.filial_id,
      favorecido: '',
      despesa_operacional: true,
      outra_conta_id: null,
      lembrar: false,
      regra: memoWords(row.historico).slice(0, 100),
    },
    {
      confirm: false,
      validate: (values) => {
        const needed = [
          ...NEEDED[values.destino],
          ...(values.lembrar && mayBeRule(values) ? (['regra'] as const) : []),
        ];
        const blank = needed.filter((name) => !values[name]).map((name) => [name, field.REQUIRED] as const);
        return { ...fieldErrors(classification, values), ...Object.fromEntries(blank) };
      },
      async save(values) {
        const regra = values.lembrar && mayBeRule(values) ? values.regra : null;
        const { msg } = await api(reconciliationContract.classify, { ...values, regra });
        if (regra) dialogs.toast('Pronto!', msg);
        onDone();
        return { values };
      },
      onClosed,
    },
  );
  const { values } = form;
  const offered = optionsOf(DESTINATIONS).filter(({ value }) => value !== (isDebit ? 'reembolso' : 'despesa'));

  return (
    <FormModal title="O que é este lançamento?" size={720} form={form} submitLabel="Conciliar">
      <Text size="sm" fw={560} className="tabular">
        {formatDate(row.dia)} · {row.historico} · {formatMoney(row.valor)}
      </Text>
      <Radio.Group aria-label="Tipo" {...form.field('destino')}>
        <Group gap="md">
          {offered.map(({ value, label }) => (
            <Radio key={value} value={value} label={label} />
          ))}
        </Group>
      </Radio.Group>
      {values.destino === 'despesa' && <ExpenseFields form={form} />}
      {values.destino === 'transferencia' && (
        <AccountField
          label={isDebit ? 'Foi para' : 'Veio de'}
          description="Dinheiro em espécie passa pelo cofre da loja, que se cadastra em Bancos e Cofres."
          except={account.conta_financeira_id}
          required
          data-autofocus
          {...form.field('outra_conta_id')}
        />
      )}
      {values.destino === 'reembolso' && (
        <FieldRow>
          <SupplierField label="Fornecedor" required {...form.field('fornecedor_id')} />
          <StoreField label="Loja" required {...form.field('filial_id')} />
        </FieldRow>
      )}
      {values.destino === 'ignorar' && (
        <Text size="sm" c="dimmed">
          Só para o que não aconteceu, como uma linha repetida. Deixa de contar no saldo.
        </Text>
      )}
      {values.destino === 'avulso' && (
        <Text size="sm" c="dimmed">
          Muda o saldo da conta e mais nada: aporte ou retirada de sócio, empréstimo, rendimento.
        </Text>
      )}
      {mayBeRule(values) && (
        <FlagField label="Fazer o mesmo com os parecidos, agora e nos próximos extratos" {...form.field('lembrar')} />
      )}
      {mayBeRule(values) && values.lembrar && (
        <TextField label="Quando o histórico tiver" required maxLength={100} {...form.field('regra')} />
      )}
    </FormModal>
  );
}
