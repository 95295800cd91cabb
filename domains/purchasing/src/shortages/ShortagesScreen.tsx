import { Badge, Button } from '@mantine/core';
import { IconPlus, IconTrash } from '@tabler/icons-react';
import { ProductField } from '@webgestor/catalog/web';
import { fieldErrors, type InputOf, permissionFor } from '@webgestor/contract';
import { StoreField, UrlStoreFilter, useCurrentStore } from '@webgestor/stores/web';
import {
  type Column,
  column,
  DataGrid,
  FieldRow,
  FigureField,
  FlagField,
  FormModal,
  Page,
  TextField,
  urlNumber,
  UrlPager,
  useApi,
  useCommand,
  useForm,
  usePaging,
  useRights,
  useRowAction,
  useServices,
  useUrlState,
} from '@webgestor/ui';
import { type ReactNode, useMemo, useState } from 'react';
import { type ListedShortage, shortagesContract, shortagesScreen } from './shortages.contract.ts';

const COLOURS = { Pendente: 'yellow', 'No pedido': 'green', Descartada: 'gray' };

const COLUMNS: Column<ListedShortage>[] = [
  column.instant('anotada_em', 'Anotada em'),
  column.code('produto_id', 'Código'),
  column.text('descricao', 'Produto', { flex: 2, tooltipField: 'descricao' }),
  column.quantity('quantidade', 'Qtd.', { width: 64 }),
  column.text('fantasia', 'Loja'),
  column.text('vendedor', 'Vendedor'),
  column.text('situacao', 'Situação', {
    width: 110,
    cellRenderer: ({ value }: { value: ListedShortage['situacao'] }) => <Badge color={COLOURS[value]}>{value}</Badge>,
  }),
];

function ShortageForm({ storeId, onClosed }: { storeId: number; onClosed: () => void }): ReactNode {
  const { api } = useServices();
  const form = useForm<InputOf<typeof shortagesContract.note>>(
    { filial_id: storeId, produto_id: null, descricao: '', quantidade: '1' },
    {
      confirm: false,
      validate: (values) => fieldErrors(shortagesContract.note.input, values),
      save: (values) => api(shortagesContract.note, values),
      onClosed,
    },
  );
  return (
    <FormModal title="Anotar falta" submitLabel="Anotar" size={560} form={form}>
      <ProductField label="Produto" clearable data-autofocus {...form.field('produto_id')} />
      <TextField
        label="Descrição"
        placeholder="Para um produto sem cadastro"
        maxLength={120}
        disabled={Boolean(form.values.produto_id)}
        {...form.field('descricao')}
      />
      <FieldRow>
        <FigureField kind="quantity" label="Quantidade" required {...form.field('quantidade')} />
        <StoreField label="Loja" required {...form.field('filial_id')} />
      </FieldRow>
    </FormModal>
  );
}

export function ShortagesScreen(): ReactNode {
  const mayNote = useRights().can(permissionFor(shortagesScreen, 'anotar'));
  const { store } = useCurrentStore();
  const [url, setUrl] = useUrlState({ loja: '0', todas: '', pagina: '1' });
  const [isNoting, setNoting] = useState(false);
  const filial_id = urlNumber(url.loja) ?? 0;
  const paging = usePaging();
  const query = useApi(shortagesContract.list, { filial_id, todas: url.todas === 'S', ...paging });
  const { run } = useCommand(shortagesContract.discard);
  const discard = useRowAction<ListedShortage>({
    label: 'Descartar',
    Icon: IconTrash,
    offered: ({ situacao }) => situacao === 'Pendente',
    run: ({ falta_id, descricao }) =>
      run({ falta_id }, { title: `Descartar a falta de ${descricao}?`, yes: 'SIM', dangerous: true }),
  });
  const columns = useMemo(() => (mayNote ? [...COLUMNS, discard] : COLUMNS), [mayNote, discard]);
  return (
    <Page
      title="Caderno de Faltas"
      subtitle="O que os clientes pediram e a loja não tinha. Importar Faltas leva os pendentes para o pedido."
      actions={
        mayNote && (
          <Button leftSection={<IconPlus size={16} />} onClick={() => setNoting(true)}>
            Anotar falta
          </Button>
        )
      }
      filters={
        <>
          <UrlStoreFilter />
          <FlagField
            label="Mostrar também as já tratadas"
            value={url.todas === 'S'}
            onChange={(on) => setUrl({ todas: on ? 'S' : null, pagina: null })}
          />
        </>
      }
    >
      <DataGrid
        label="Faltas"
        columns={columns}
        rows={query.data?.lista}
        rowId={({ falta_id, situacao }) => `${falta_id} ${situacao}`}
        source={query}
        emptyHint="Não há faltas pendentes. Elas vêm das lojas e do botão Anotar falta."
        footer={<UrlPager total={query.data?.total} />}
      />
      {isNoting && store && <ShortageForm storeId={filial_id || store.filial_id} onClosed={() => setNoting(false)} />}
    </Page>
  );
}
