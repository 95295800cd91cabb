import { Badge } from '@mantine/core';
import { IconAlertTriangle, IconCircleCheck, IconCircleDashed } from '@tabler/icons-react';
import { fieldErrors, permissionFor } from '@webgestor/contract';
import {
  type Column,
  column,
  ListScreen,
  RecordModal,
  useApi,
  useForm,
  useRights,
  useServices,
  WithRecord,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { integrationTab } from '../keys/integration-tab.tsx';
import { pricesTab, storeTabs } from './store-tabs.tsx';
import { type ListedStore, type StoreForm, storeForm, storesContract, storesScreen } from './stores.contract.ts';

const HEALTH = {
  ok: { label: 'OK', color: 'green', Icon: IconCircleCheck },
  parada: { label: 'Parada', color: 'orange', Icon: IconAlertTriangle },
  nunca: { label: 'Sem conexão', color: 'gray', Icon: IconCircleDashed },
};

function Health({ value }: { value: ListedStore['integracao'] }): ReactNode {
  const { label, color, Icon } = HEALTH[value];
  return (
    <Badge color={color} leftSection={<Icon size={13} />}>
      {label}
    </Badge>
  );
}

const COLUMNS: Column<ListedStore>[] = [
  column.code('filial_id', 'Código', { width: 70 }),
  column.text('razao_social', 'Razão social'),
  column.text('fantasia', 'Fantasia', { role: 'name' }),
  column.taxId('cnpj', 'CNPJ'),
  column.yesOrNo('is_central', 'Central', { width: 76 }),
  column.instant('final_integracao', 'Integração', { headerTooltip: 'O último envio de dados da loja' }),
  column.instant('final_paralela', 'Paralela', { headerTooltip: 'A última busca de dados pela loja' }),
  { field: 'integracao', headerName: 'Situação', width: 148, cellRenderer: Health },
];

const BLANK: StoreForm = { fantasia: '', cnpj: '', estado: '' };

function StoreModal({ store, close }: { store: StoreForm; close: () => void }): ReactNode {
  const { api } = useServices();
  const form = useForm(store, {
    validate: (values) => fieldErrors(storeForm, values),
    async save({ filial_id, ...values }) {
      const saved = await (filial_id
        ? api(storesContract.update, { ...values, filial_id })
        : api(storesContract.create, values));
      return { msg: saved.msg, values: (await api(storesContract.read, saved)).lista[0] };
    },
    onClosed: close,
  });
  return (
    <RecordModal
      of={{ screen: storesScreen, table: 'filiais', idField: 'filial_id' }}
      title={store.fantasia || 'Nova loja'}
      size={780}
      form={form}
      tabs={[...storeTabs(form), pricesTab(form), integrationTab(form)]}
      tabHeight={312}
    />
  );
}

export function StoresScreen(): ReactNode {
  const query = useApi(storesContract.list, {}, { pollMs: 60_000 });
  const { can } = useRights();
  return (
    <ListScreen
      title="Lojas"
      searchPlaceholder="Buscar Loja..."
      columns={COLUMNS}
      rows={query.data?.lista}
      source={query}
      rowId={({ filial_id }) => filial_id}
      searchText={({ fantasia, razao_social, cnpj }) => `${fantasia} ${razao_social} ${cnpj}`}
      mayCreate={can(permissionFor(storesScreen, 'gravar'))}
    >
      {({ row, close }) => (
        <WithRecord endpoint={storesContract.read} input={row && { filial_id: row.filial_id }} onClose={close}>
          {(answer) => <StoreModal store={answer?.lista[0] ?? BLANK} close={close} />}
        </WithRecord>
      )}
    </ListScreen>
  );
}
