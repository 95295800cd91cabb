import { Alert, Button, Group } from '@mantine/core';
import { pluck, pluralise } from '@webgestor/contract';
import { UrlStoreFilter } from '@webgestor/stores/web';
import {
  column,
  DataGrid,
  Page,
  urlNumber,
  UrlPager,
  useApi,
  useCommand,
  useLongWork,
  usePaging,
  useRights,
  useRowChecks,
  useServices,
  useUrlState,
  WRAPPED,
} from '@webgestor/ui';
import { type ReactNode, useMemo } from 'react';
import { InvoiceDialog } from '../status/InvoiceDialog.tsx';
import { comparing, relaunching } from './recheck-work.ts';
import {
  MAY_CLEAR,
  MAY_RELAUNCH,
  recheckContract,
  type RecheckRow,
  recheckScreen,
  recheckText,
} from './recheck.contract.ts';

const PAGE_SIZE = 20;
const SHOWN = 4;

const COLUMNS = [
  column.code<RecheckRow>('nota_fiscal', 'Nota', { width: 92 }),
  column.text<RecheckRow>('emitente', 'Fornecedor', { role: 'name', tooltipField: 'emitente' }),
  column.text<RecheckRow>('texto', 'O que conferir', { flex: 3, minWidth: 280, ...WRAPPED }),
  column.text<RecheckRow>('fantasia', 'Loja', { width: 116, tooltipField: 'fantasia' }),
  column.date<RecheckRow>('data_recebimento', 'Entrada', { width: 98 }),
  column.money<RecheckRow>('valor_total', 'Valor', { width: 96 }),
];

const CLEAR = {
  title: 'Dar as notas marcadas por conferidas?',
  message: 'Elas saem desta lista e continuam lançadas como estão.',
  yes: 'Dar por conferidas',
};

export function RecheckScreen(): ReactNode {
  const { api } = useServices();
  const { can } = useRights();
  const [url, setUrl] = useUrlState({ loja: '0', nota: '' });
  const query = useApi(recheckContract.list, { filial_id: urlNumber(url.loja), ...usePaging(PAGE_SIZE) });
  const rows = useMemo(
    () => query.data?.lista.map((row) => ({ ...row, texto: recheckText(row, SHOWN) })),
    [query.data],
  );
  const { column: checks, checked } = useRowChecks<RecheckRow>(pluck(rows ?? [], 'chave_id'));
  const columns = useMemo(() => [checks, ...COLUMNS], [checks]);
  const clear = useCommand(recheckContract.clear);
  const work = useLongWork();
  const picked = rows?.filter(({ chave_id }) => checked.has(chave_id)) ?? [];
  const outdated = picked.filter(({ diferencas }) => diferencas.length > 0);
  const uncompared = query.data?.por_comparar ?? 0;

  const actions = (
    <>
      {can(MAY_CLEAR) && (
        <Button
          variant="default"
          disabled={picked.length === 0 || work.busy}
          loading={clear.busy}
          onClick={() => clear.run({ notas: pluck(picked, 'chave_id') }, CLEAR)}
        >
          Dar por conferidas
        </Button>
      )}
      {can(MAY_RELAUNCH) && rows?.some(({ diferencas }) => diferencas.length > 0) && (
        <Button disabled={outdated.length === 0 || work.busy} onClick={() => work.start(relaunching(api, outdated))}>
          Relançar
        </Button>
      )}
    </>
  );
  return (
    <Page
      title={recheckScreen.title}
      subtitle="Notas lançadas com dúvidas. Para corrigir uma, abra-a, exclua-a e lance-a de novo."
      actions={actions}
      filters={<UrlStoreFilter />}
    >
      {work.progress}
      {uncompared > 0 && !work.busy && (
        <Alert color="yellow" py={6} role="note">
          <Group justify="space-between" mih={30} gap="xs">
            <span>
              {pluralise(uncompared, 'nota foi lançada', 'notas foram lançadas')} por uma versão anterior, que errava em
              caixas, lotes e notas ligadas. Comparar não altera nada.
            </span>
            <Button variant="default" size="xs" onClick={() => work.start(comparing(api, uncompared))}>
              Comparar com os XMLs
            </Button>
          </Group>
        </Alert>
      )}
      <DataGrid
        label="Notas a conferir"
        columns={columns}
        rows={rows}
        rowId={({ chave_id }) => chave_id}
        source={query}
        emptyHint="Nenhuma nota lançada espera conferência."
        onOpen={({ chave }) => setUrl({ nota: chave })}
        footer={<UrlPager total={query.data?.total} usualSize={PAGE_SIZE} />}
      />
      {url.nota && <InvoiceDialog key={url.nota} chave={url.nota} onClose={() => setUrl({ nota: null })} />}
    </Page>
  );
}
