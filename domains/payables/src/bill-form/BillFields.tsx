import { Badge, Button, Group, Radio } from '@mantine/core';
import { SupplierField } from '@webgestor/catalog/web';
import { pluralise } from '@webgestor/contract';
import { amountDue, formatMoney, type IsoDate, toLocalTime } from '@webgestor/core';
import { AccountField, StoreField, useCurrentStore } from '@webgestor/stores/web';
import {
  DateField,
  FieldRow,
  type FieldSource,
  FigureField,
  FlagField,
  RegisterField,
  SelectField,
  TextField,
  useRights,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { BANKS } from '../bills/banks.ts';
import { amountIfGiven, termsOf, withDates } from '../bills/bill-rules.ts';
import { MAX_RECURRENCE, MAY_PAY } from '../bills/bills.contract.ts';
import { isRecurring } from '../bills/instalments.ts';
import { chartOfAccounts, costCentres, establishments } from '../classification/classification.contract.ts';
import { payees } from '../payees/payees.contract.ts';
import { type BillValues, generatedNumber, mayRecur } from './bill-values.ts';

interface PartProps {
  form: FieldSource<BillValues>;
  today: IsoDate;
}

const MONTH_NAMES = new Intl.DateTimeFormat('pt-BR', { month: 'long', timeZone: 'UTC' });
const MONTHS = Array.from({ length: 12 }, (_, index) => ({
  value: index + 1,
  label: MONTH_NAMES.format(Date.UTC(2000, index)).replace(/^./, (initial) => initial.toUpperCase()),
}));

/** From next year back to five years ago, and the bill's own when it is older. */
function yearOptions(today: IsoDate, own: number): { value: number; label: string }[] {
  const usual = Array.from({ length: 7 }, (_, index) => Number(today.slice(0, 4)) + 1 - index);
  return [...new Set([...usual, own])].map((value) => ({ value, label: String(value) }));
}

function Creditor({ form: { values, field, change }, today }: PartProps): ReactNode {
  const { stored, tipo } = values;
  const readOnly = Boolean(stored?.chave);
  return (
    <>
      <Group justify="space-between">
        <Radio.Group aria-label="Tipo de conta" value={tipo} onChange={(picked) => change({ tipo: picked })}>
          <Group>
            <Radio value="Fornecedor" label="Fornecedor" disabled={readOnly} />
            <Radio value="Despesa" label="Despesa" disabled={readOnly} />
          </Group>
        </Radio.Group>
        <FlagField
          label="Despesa Operacional"
          flex={1}
          disabled={tipo !== 'Despesa'}
          {...field('despesa_operacional')}
        />
        {stored && (
          <Badge color={stored.situacao === 'Pago' ? 'green' : 'gray'}>
            Conta {stored.contas_pagar_id} · {stored.situacao}
          </Badge>
        )}
      </Group>
      <FieldRow>
        {tipo === 'Despesa' ? (
          <RegisterField register={payees} label="Favorecido" required w={438} {...field('favorecido_id')} />
        ) : (
          <SupplierField label="Fornecedor" required w={438} readOnly={readOnly} {...field('fornecedor_id')} />
        )}
        <StoreField label="Loja" required readOnly={readOnly} {...field('filial_id')} />
        <RegisterField register={establishments} label="Estabelecimento" required {...field('estabelecimento_id')} />
      </FieldRow>
      <FieldRow>
        <RegisterField register={chartOfAccounts} label="Plano de conta" required {...field('plano_contas_id')} />
        <RegisterField register={costCentres} label="Centro de custo" required {...field('centro_custo_id')} />
        <SelectField label="Mês de referência" required options={MONTHS} {...field('mes_refer')} />
        <SelectField
          label="Ano de referência"
          required
          options={yearOptions(today, values.ano_refer)}
          {...field('ano_refer')}
        />
      </FieldRow>
    </>
  );
}

function Terms({ form: { values, field, change } }: PartProps): ReactNode {
  const { store } = useCurrentStore();
  const readOnly = values.stored?.situacao === 'Pago';
  return (
    <>
      <FieldRow>
        <TextField
          label="Linha digitável do boleto"
          placeholder="Cole aqui para preencher banco, valor e vencimento"
          w={438}
          maxLength={60}
          data-autofocus={!values.stored}
          {...field('linha_digitavel')}
        />
        <TextField label="Nº do documento" required maxLength={20} {...field('contpag_num_doc')} />
        {!values.stored && store && (
          <Button
            variant="default"
            w={100}
            mt={25}
            onClick={() => change({ contpag_num_doc: generatedNumber(toLocalTime(new Date(), store.fuso)) })}
          >
            Gerar Nº
          </Button>
        )}
      </FieldRow>
      <FieldRow>
        <FigureField kind="money" label="Valor" required readOnly={readOnly} {...field('contpag_valor')} />
        <FigureField
          kind="money"
          label="Valor se antecipado"
          readOnly={readOnly}
          {...field('contpag_valor_antecipado')}
        />
        <DateField label="Data de emissão" {...field('contpag_emissao')} />
        <DateField label="Data de vencimento" readOnly={readOnly} {...field('contpag_vencimento')} />
      </FieldRow>
    </>
  );
}

function Recurrence({ form: { values, field } }: PartProps): ReactNode {
  const recurs = isRecurring(values);
  const counts = Array.from({ length: MAX_RECURRENCE }, (_, index) => index + 1).slice(values.repetir_valor ? 0 : 1);
  const labelOf = (count: number): string =>
    values.repetir_valor ? `mais ${pluralise(count, 'vez', 'vezes')}` : `em ${count} vezes`;
  const disabled = !recurs && !mayRecur(values);
  return (
    <Group role="group" aria-label="Recorrência">
      <FlagField label="Repetir Valor" disabled={disabled} {...field('repetir_valor')} />
      <FlagField label="Dividir Valor" disabled={disabled} {...field('dividir_valor')} />
      <SelectField
        aria-label="Quantas vezes"
        w={199}
        disabled={!recurs}
        options={counts.map((value) => ({ value, label: labelOf(value) }))}
        {...field('total_prestacao')}
      />
      <FlagField label="No mesmo dia de cada mês, e não a cada 30 dias" disabled={!recurs} {...field('mesmo_dia')} />
    </Group>
  );
}

function Payment({ form: { values, field }, today }: PartProps): ReactNode {
  const { can } = useRights();
  const readOnly = values.stored?.situacao === 'Pago' || !can(MAY_PAY);
  const { contpag_datapag, contpag_valor, dividir_valor } = values;
  const isKnown = contpag_datapag && amountIfGiven(contpag_valor) && !dividir_valor;
  const due = isKnown ? formatMoney(amountDue(termsOf(withDates(values, today)), contpag_datapag)) : undefined;
  return (
    <div className="ruled">
      <FieldRow>
        <SelectField label="Banco" clearable options={BANKS} {...field('banco_id')} />
        {!values.stored?.paga_com_credito && (
          <AccountField label="Paga pela conta" clearable readOnly={!can(MAY_PAY)} {...field('conta_financeira_id')} />
        )}
        <DateField label="Data de pagamento" maxDate={today} readOnly={readOnly} {...field('contpag_datapag')} />
        <FigureField
          kind="money"
          label="Valor pago"
          placeholder={due}
          readOnly={readOnly}
          {...field('contpag_valorpago')}
        />
      </FieldRow>
    </div>
  );
}

export function BillFields(props: PartProps): ReactNode {
  return (
    <>
      <Creditor {...props} />
      <Terms {...props} />
      <Recurrence {...props} />
      <Payment {...props} />
      <TextField label="Observações" maxLength={200} {...props.form.field('contpag_observ')} />
    </>
  );
}
