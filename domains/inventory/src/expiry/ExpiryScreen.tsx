import { Badge, Button } from '@mantine/core';
import { IconRadar } from '@tabler/icons-react';
import { costColumn } from '@webgestor/catalog/web';
import { UrlStoreFilter } from '@webgestor/stores/web';
import {
  type Column,
  column,
  DataGrid,
  FlagField,
  Page,
  urlNumber,
  UrlPager,
  UrlSearch,
  useApi,
  usePaging,
  useUrlState,
} from '@webgestor/ui';
import { type ReactNode, useMemo, useState } from 'react';
import { type ExpiringBatch, expiryContract, expiryScreen, HORIZONS } from './expiry.contract.ts';
import { HorizonCards } from './HorizonCards.tsx';
import { RecallDialog } from './RecallDialog.tsx';
import { batchKey, useBulkReturn } from './use-bulk-return.tsx';
import { useRemedies } from './use-remedies.tsx';

function DaysLeft({ value }: { value: number }): ReactNode {
  return value < 0 ? <Badge color="red">Vencido</Badge> : value;
}

const COLUMNS: Column<ExpiringBatch>[] = [
  column.text('produto', 'Produto', { flex: 3, tooltipField: 'produto' }),
  column.text('fantasia', 'Loja', { flex: 2, minWidth: 100, tooltipField: 'fantasia' }),
  column.text('num_lote', 'Lote', { width: 94, tooltipField: 'num_lote' }),
  column.date('validade', 'Validade', { role: 'main', width: 102 }),
  column.quantity('dias', 'Dias', { width: 88, cellRenderer: DaysLeft }),
  column.quantity('quantidade', 'Qtd.', { role: 'main', width: 58 }),
  column.quantity('venda_mensal', 'Por mês', {
    width: 74,
    headerTooltip: 'Unidades vendidas por mês, nos últimos 90 dias',
  }),
  column.quantity('em_risco', 'Sobram', {
    width: 72,
    headerTooltip: 'Unidades que, nesse ritmo, não serão vendidas a tempo',
  }),
  costColumn('valor_em_risco', 'Em risco', { width: 86 }),
];

export function ExpiryScreen(): ReactNode {
  const [url, setUrl] = useUrlState({ loja: '0', dias: '90', busca: '', sobra: 'N', pagina: '1', lote: '' });
  const [isTracing, setTracing] = useState(false);
  const filial_id = urlNumber(url.loja);
  const paging = usePaging();
  const dias = HORIZONS.find((days) => String(days) === url.dias) ?? 90;
  const com_sobra = url.sobra === 'S';
  const query = useApi(expiryContract.list, { filial_id, dias, busca: url.busca, com_sobra, ...paging });
  const { columns: remedies, forms } = useRemedies();
  const { column: ticks, button: giveBack } = useBulkReturn(query.data?.lista);
  const columns = useMemo(() => [...(ticks ? [ticks] : []), ...COLUMNS, ...remedies], [ticks, remedies]);

  function trace(batch: string | null): void {
    setTracing(batch !== null);
    setUrl({ lote: batch }, { replace: true });
  }

  return (
    <Page
      title={expiryScreen.title}
      subtitle="O que vence antes de ser vendido, no ritmo de cada loja"
      actions={
        <>
          <Button variant="default" leftSection={<IconRadar size={16} />} onClick={() => trace('')}>
            Rastrear lote
          </Button>
          {giveBack}
        </>
      }
      filters={
        <>
          <UrlSearch placeholder="Buscar produto..." w={220} />
          <UrlStoreFilter w={200} />
          <FlagField
            label="Só o que vence sem vender"
            value={com_sobra}
            onChange={(only) => setUrl({ sobra: only ? 'S' : null, pagina: null })}
          />
        </>
      }
    >
      <HorizonCards
        horizons={query.data?.prazos}
        value={dias}
        onChange={(days) => setUrl({ dias: days, pagina: null })}
      />
      <DataGrid
        label="Lotes"
        columns={columns}
        rows={query.data?.lista}
        rowId={batchKey}
        source={query}
        emptyHint={
          url.busca || com_sobra
            ? undefined
            : 'Nenhum lote em estoque vence neste prazo. Os lotes vêm das notas lançadas e do estoque inicial.'
        }
        footer={<UrlPager total={query.data?.total} />}
      />
      {forms}
      {(isTracing || url.lote) && <RecallDialog batch={url.lote} onChange={trace} onClose={() => trace(null)} />}
    </Page>
  );
}
