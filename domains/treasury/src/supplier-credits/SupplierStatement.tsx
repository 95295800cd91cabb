import { Button } from '@mantine/core';
import { IconArrowBackUp } from '@tabler/icons-react';
import { decimal, formatMoney } from '@webgestor/core';
import { billsContract } from '@webgestor/payables/contract';
import { useCurrentStore } from '@webgestor/stores/web';
import {
  type Column,
  column,
  DataGrid,
  Dialog,
  DialogFooter,
  MoneyTotals,
  RowCount,
  useApi,
  useCommand,
  useRights,
  useRowAction,
} from '@webgestor/ui';
import { type ReactNode, useMemo, useState } from 'react';
import { AbateForm, CreditForm } from './CreditForms.tsx';
import { CREDIT_KINDS, type CreditLine, creditsContract, MAY_POST_CREDITS } from './credits.contract.ts';

const COLUMNS: Column<CreditLine>[] = [
  column.date('dia', 'Data', { width: 98 }),
  column.choice('tipo', 'Tipo', CREDIT_KINDS, { width: 186 }),
  column.text('descricao', 'Descrição', { tooltipField: 'descricao' }),
  column.money('valor', 'Valor', { width: 98 }),
  column.money('saldo', 'Saldo', { width: 98 }),
];

interface StatementProps {
  pair: { filial_id: number; fornecedor_id: number };
  onClose: () => void;
}

export function SupplierStatement({ pair, onClose }: StatementProps): ReactNode {
  const query = useApi(creditsContract.statement, pair);
  const store = useCurrentStore().stores.find(({ filial_id }) => filial_id === pair.filial_id);
  const mayPost = useRights().can(MAY_POST_CREDITS);
  const [form, setForm] = useState<'credit' | 'abatement' | null>(null);
  const [reversal, cancellation] = [useCommand(creditsContract.reverse), useCommand(billsContract.cancelPayment)];
  const reverse = useRowAction<CreditLine>({
    label: 'Estornar',
    Icon: IconArrowBackUp,
    offered: ({ lancamento_id, contas_pagar_id }) => (lancamento_id ?? contas_pagar_id) !== null,
    run({ lancamento_id, contas_pagar_id, valor }) {
      const question = {
        title: 'Estornar?',
        message: `O lançamento de ${formatMoney(valor)} deixa de valer.`,
        yes: 'Estornar',
      };
      if (lancamento_id) reversal.run({ lancamento_id }, question);
      else
        cancellation.run(
          { conta_id: contas_pagar_id! },
          { ...question, message: 'A conta volta ao valor que tinha, e o crédito fica livre.' },
        );
    },
  });
  const columns = useMemo(() => (mayPost ? [...COLUMNS, reverse] : COLUMNS), [mayPost, reverse]);
  const { data } = query;
  const hasCredit = data !== undefined && decimal(data.saldo).gt(0);
  const draft = hasCredit ? { ...pair, tipo: 'reembolso' as const, valor: data.saldo } : pair;

  return (
    <Dialog title={data ? `${data.fornecedor} · ${store?.fantasia}` : 'Fornecedor'} size={860} onClose={onClose}>
      <DataGrid
        label="Extrato do fornecedor"
        columns={columns}
        rows={data?.lista}
        rowId={({ ordem, lancamento_id, contas_pagar_id }) => `${ordem} ${lancamento_id} ${contas_pagar_id}`}
        source={query}
        emptyHint="Este fornecedor não deve nada a esta loja."
        height={(data?.lista.length ?? 0) > 10 ? 400 : undefined}
        footer={<RowCount total={data?.lista.length ?? 0} />}
      />
      <DialogFooter onClose={onClose} focused aside={<MoneyTotals amounts={{ 'Crédito da loja': data?.saldo }} />}>
        {mayPost && (
          <Button variant="default" onClick={() => setForm('credit')}>
            Lançar
          </Button>
        )}
        {mayPost && hasCredit && data.contas.length > 0 && <Button onClick={() => setForm('abatement')}>Abater</Button>}
      </DialogFooter>
      {form === 'credit' && <CreditForm draft={draft} onClosed={() => setForm(null)} />}
      {form === 'abatement' && data && (
        <AbateForm pair={pair} saldo={data.saldo} contas={data.contas} onClosed={() => setForm(null)} />
      )}
    </Dialog>
  );
}
