import { Badge } from '@mantine/core';
import { CategoryField } from '@webgestor/catalog/web';
import { fieldErrors, type InputOf } from '@webgestor/contract';
import { StoreField, UrlStoreFilter, useCurrentStore } from '@webgestor/stores/web';
import {
  type Column,
  column,
  DataGrid,
  FormModal,
  NEW_RECORD,
  NewRecordButton,
  Page,
  urlNumber,
  UrlPager,
  useApi,
  useForm,
  usePaging,
  useRights,
  useServices,
  useUrlState,
} from '@webgestor/ui';
import { type ReactNode, useRef } from 'react';
import {
  COUNT_STATES,
  countsContract,
  countsScreen,
  type ListedCount,
  MAY_COUNT_STOCK,
  newCount,
} from './counts.contract.ts';
import { CountPage } from './CountPage.tsx';

const COLORS = { aberta: 'blue', lancada: 'green', cancelada: 'gray' };

const COLUMNS: Column<ListedCount>[] = [
  column.code('contagem_id', 'Número', { width: 80 }),
  column.text('fantasia', 'Loja', { role: 'name' }),
  column.text('alcance', 'Alcance'),
  column.instant('aberta_em', 'Aberta em'),
  column.instant('encerrada_em', 'Encerrada em'),
  column.quantity('contados', 'Produtos'),
  column.choice('situacao', 'Situação', COUNT_STATES, {
    width: 136,
    cellRenderer: ({ value }: { value: ListedCount['situacao'] }) => (
      <Badge color={COLORS[value]}>{COUNT_STATES[value]}</Badge>
    ),
  }),
];

function NewCountForm({ storeId, onClosed }: { storeId: number; onClosed: (id: number | null) => void }): ReactNode {
  const { api } = useServices();
  const opened = useRef<number>(null);
  const form = useForm<InputOf<typeof countsContract.open>>(
    { filial_id: storeId, categoria_id: null },
    {
      confirm: false,
      validate: (values) => fieldErrors(newCount, values),
      async save(values) {
        opened.current = (await api(countsContract.open, values)).contagem_id;
        return undefined;
      },
      onClosed: () => onClosed(opened.current),
    },
  );
  return (
    <FormModal title="Nova contagem" form={form} submitLabel="Começar">
      <StoreField label="Loja" required {...form.field('filial_id')} />
      <CategoryField clearable label="Categoria" placeholder="Loja inteira" {...form.field('categoria_id')} />
    </FormModal>
  );
}

export function CountsScreen(): ReactNode {
  const [url, setUrl] = useUrlState({ loja: '0', pagina: '1', registro: '' });
  const mayCount = useRights().can(MAY_COUNT_STOCK);
  const { store } = useCurrentStore();
  const filial_id = urlNumber(url.loja);
  const openId = urlNumber(url.registro);
  const paging = usePaging();
  const query = useApi(countsContract.list, openId ? null : { filial_id, ...paging });
  if (openId) return <CountPage key={openId} id={openId} />;

  return (
    <Page
      title={countsScreen.title}
      actions={mayCount && <NewRecordButton>Nova contagem</NewRecordButton>}
      filters={<UrlStoreFilter />}
    >
      <DataGrid
        label={countsScreen.title}
        columns={COLUMNS}
        rows={query.data?.lista}
        rowId={({ contagem_id }) => contagem_id}
        source={query}
        emptyHint={filial_id ? undefined : 'Conte uma categoria ou a loja inteira, sem parar de vender.'}
        onOpen={({ contagem_id }) => setUrl({ registro: contagem_id, pagina: null })}
        footer={<UrlPager total={query.data?.total} />}
      />
      {url.registro === NEW_RECORD && mayCount && store && (
        <NewCountForm
          storeId={filial_id ?? store.filial_id}
          onClosed={(id) => setUrl({ registro: id, pagina: null }, { replace: true })}
        />
      )}
    </Page>
  );
}
