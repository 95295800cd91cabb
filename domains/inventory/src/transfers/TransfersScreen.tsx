import { Button, SegmentedControl } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { costColumn } from '@webgestor/catalog/web';
import { formatMoney } from '@webgestor/core';
import { UrlStoreFilter, useCurrentStore } from '@webgestor/stores/web';
import {
  type Column,
  column,
  DataGrid,
  optionsOf,
  Page,
  urlNumber,
  UrlPager,
  useApi,
  usePaging,
  useRights,
  useUrlState,
} from '@webgestor/ui';
import { type ReactNode, useState } from 'react';
import {
  type ListedTransfer,
  MAY_SEND_GOODS,
  TRANSFER_STATES,
  transfersContract,
  transfersScreen,
} from './transfers.contract.ts';
import { Suggestions } from './Suggestions.tsx';
import { TransferDialog, TransferState } from './TransferDialog.tsx';
import { type TransferDraft, TransferForm } from './TransferForm.tsx';

const COLUMNS: Column<ListedTransfer>[] = [
  column.code('transferencia_id', 'Número', { width: 80 }),
  column.text('origem', 'Origem'),
  column.text('destino', 'Destino', { role: 'main' }),
  column.instant('enviada_em', 'Enviada em'),
  column.instant('recebida_em', 'Recebida em'),
  column.quantity('itens', 'Itens', { width: 70 }),
  costColumn('valor', 'Custo'),
  column.choice('situacao', 'Situação', TRANSFER_STATES, { width: 116, cellRenderer: TransferState }),
];

const VIEWS = optionsOf({ todas: 'Todas', transito: 'Em trânsito', sugestoes: 'Sugestões' });

export function TransfersScreen(): ReactNode {
  const [url, setUrl] = useUrlState({ ver: 'todas', loja: '0', pagina: '1', registro: '' });
  const { can } = useRights();
  const { store } = useCurrentStore();
  const [draft, setDraft] = useState<TransferDraft | null>(null);
  const loja = urlNumber(url.loja);
  const openId = urlNumber(url.registro);
  const paging = usePaging();
  const situacao = url.ver === 'transito' ? url.ver : undefined;
  const query = useApi(transfersContract.list, { loja, situacao, ...paging });

  return (
    <Page
      title={transfersScreen.title}
      subtitle={
        query.data?.em_transito
          ? `Em trânsito: ${formatMoney(query.data.em_transito)}`
          : 'Mercadoria enviada de uma loja a outra'
      }
      actions={
        can(MAY_SEND_GOODS) &&
        store && (
          <Button
            leftSection={<IconPlus size={16} />}
            onClick={() => setDraft({ filial_id: store.filial_id, item: [] })}
          >
            Nova transferência
          </Button>
        )
      }
      filters={
        <>
          <SegmentedControl
            aria-label="Mostrar"
            data={VIEWS}
            value={url.ver}
            onChange={(ver) => setUrl({ ver, pagina: null })}
          />
          <UrlStoreFilter />
        </>
      }
    >
      {url.ver === 'sugestoes' ? (
        <Suggestions storeId={loja} onSend={setDraft} />
      ) : (
        <DataGrid
          label={transfersScreen.title}
          columns={COLUMNS}
          rows={query.data?.lista}
          rowId={({ transferencia_id }) => transferencia_id}
          source={query}
          emptyHint={loja || situacao ? undefined : 'Veja em Sugestões o que sobra em uma loja e falta em outra.'}
          onOpen={({ transferencia_id }) => setUrl({ registro: transferencia_id })}
          footer={<UrlPager total={query.data?.total} />}
        />
      )}
      {openId && <TransferDialog key={openId} id={openId} onClose={() => setUrl({ registro: null })} />}
      {draft && <TransferForm draft={draft} onClose={() => setDraft(null)} />}
    </Page>
  );
}
