import { Text } from '@mantine/core';
import { fieldErrors } from '@webgestor/contract';
import {
  type Column,
  column,
  DataGrid,
  FieldRow,
  FigureField,
  FormModal,
  matchesSearch,
  SearchField,
  useApi,
  useForm,
  useServices,
  WholeField,
} from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import { MAX_QUANTITY } from '../assistant/assistant.contract.ts';
import { settingsContract, type SupplierTerms } from './settings.contract.ts';

const COLUMNS: Column<SupplierTerms>[] = [
  column.text('fornecedor', 'Fornecedor'),
  column.quantity('prazo_entrega', 'Entrega (dias)', { width: 116 }),
  column.quantity('embalagem', 'Embalagem', { width: 100 }),
  column.money('pedido_minimo', 'Pedido mínimo', { width: 120 }),
];

function TermsForm({
  terms,
  usualLeadTime,
  onClosed,
}: {
  terms: SupplierTerms;
  usualLeadTime: string;
  onClosed: () => void;
}): ReactNode {
  const { api } = useServices();
  const form = useForm(terms, {
    confirm: false,
    validate: (values) => fieldErrors(settingsContract.saveSupplier.input, values),
    save: (values) => api(settingsContract.saveSupplier, values),
    onClosed,
  });
  return (
    <FormModal title={terms.fornecedor} size={560} form={form}>
      <FieldRow>
        <FigureField
          kind="whole"
          label="Entrega em dias"
          data-autofocus
          placeholder={`O usual, ${usualLeadTime}`}
          value={form.values.prazo_entrega?.toString()}
          error={form.errors.prazo_entrega}
          onChange={(days) => form.change({ prazo_entrega: days ? Number(days) : null })}
        />
        <WholeField label="Embalagem" max={MAX_QUANTITY} {...form.field('embalagem')} />
        <FigureField kind="money" label="Pedido mínimo" {...form.field('pedido_minimo')} />
      </FieldRow>
      <Text size="sm" c="dimmed">
        A embalagem de um só produto se informa no painel Movimentação.
      </Text>
    </FormModal>
  );
}

export function SupplierSettings({ usualLeadTime }: { usualLeadTime: string }): ReactNode {
  const query = useApi(settingsContract.suppliers, {});
  const [search, setSearch] = useState('');
  const [open, setOpen] = useState<SupplierTerms | null>(null);
  return (
    <>
      <SearchField placeholder="Buscar Fornecedor..." value={search} onChange={setSearch} />
      <DataGrid
        label="Condições dos fornecedores"
        columns={COLUMNS}
        rows={query.data?.lista.filter(({ fornecedor }) => matchesSearch(fornecedor, search))}
        rowId={({ fornecedor_id }) => fornecedor_id}
        source={query}
        height={350}
        onOpen={setOpen}
      />
      {open && <TermsForm terms={open} usualLeadTime={usualLeadTime} onClosed={() => setOpen(null)} />}
    </>
  );
}
