import { Badge } from '@mantine/core';
import { IconArrowBackUp } from '@tabler/icons-react';
import { formatMoney, formatQuantity } from '@webgestor/core';
import { UrlStoreFilter, useCurrentStore } from '@webgestor/stores/web';
import {
  type Column,
  column,
  DataGrid,
  NEW_RECORD,
  NewRecordButton,
  optionsOf,
  Page,
  SelectField,
  urlNumber,
  UrlPager,
  UrlSearch,
  useApi,
  useCommand,
  usePaging,
  useRights,
  useRowAction,
  useUrlState,
} from '@webgestor/ui';
import { type ReactNode, useMemo } from 'react';
import {
  adjustmentsContract,
  adjustmentsScreen,
  EXIT_REASONS,
  type ListedAdjustment,
  MAY_WRITE_OFF,
} from './adjustments.contract.ts';
import { AdjustmentForm } from './AdjustmentForm.tsx';

const COLUMNS: Column<ListedAdjustment>[] = [
  column.instant('instante', 'Data', { width: 138 }),
  column.text('fantasia', 'Loja', { minWidth: 110, tooltipField: 'fantasia' }),
  column.text('produto', 'Produto', { flex: 2, tooltipField: 'produto' }),
  column.text('num_lote', 'Lote', { width: 100, tooltipField: 'num_lote' }),
  column.choice('motivo', 'Motivo', EXIT_REASONS, { width: 176, tooltipField: 'observacao' }),
  column.quantity('quantidade', 'Qtd.', { role: 'main', width: 64 }),
  column.money('valor', 'Custo', {
    role: 'main',
    width: 110,
    cellRenderer: ({ data, valueFormatted }: { data?: ListedAdjustment; valueFormatted: string }) =>
      data?.estornado ? <Badge color="gray">Estornada</Badge> : valueFormatted,
  }),
];

const REASONS = optionsOf(EXIT_REASONS);

export function AdjustmentsScreen(): ReactNode {
  const [url, setUrl] = useUrlState({ loja: '0', motivo: '', busca: '', pagina: '1', registro: '' });
  const mayWriteOff = useRights().can(MAY_WRITE_OFF);
  const { store } = useCurrentStore();
  const filial_id = urlNumber(url.loja);
  const paging = usePaging();
  const motivo = REASONS.find(({ value }) => value === url.motivo)?.value;
  const query = useApi(adjustmentsContract.list, { filial_id, motivo, busca: url.busca, ...paging });
  const reversal = useCommand(adjustmentsContract.reverse);
  const reverse = useRowAction<ListedAdjustment>({
    label: 'Estornar',
    Icon: IconArrowBackUp,
    offered: ({ estornado }) => !estornado,
    run: ({ ajuste_id, produto, quantidade }) =>
      reversal.run(
        { ajuste_id },
        {
          title: 'Estornar a baixa?',
          message: `${formatQuantity(quantidade)} un. de ${produto} voltam ao estoque.`,
          yes: 'Estornar',
        },
      ),
  });
  const columns = useMemo(() => (mayWriteOff ? [...COLUMNS, reverse] : COLUMNS), [mayWriteOff, reverse]);

  return (
    <Page
      title={adjustmentsScreen.title}
      subtitle={`Perdas e devoluções ao fornecedor.${query.data?.valor ? ` Custo das listadas: ${formatMoney(query.data.valor)}` : ''}`}
      actions={mayWriteOff && <NewRecordButton>Dar baixa</NewRecordButton>}
      filters={
        <>
          <UrlSearch placeholder="Buscar por produto ou lote..." />
          <UrlStoreFilter />
          <SelectField
            clearable
            aria-label="Filtrar por motivo"
            placeholder="Motivo"
            w={230}
            options={REASONS}
            value={motivo}
            onChange={(picked) => setUrl({ motivo: picked, pagina: null })}
          />
        </>
      }
    >
      <DataGrid
        label={adjustmentsScreen.title}
        columns={columns}
        rows={query.data?.lista}
        rowId={(row) => `${row.ajuste_id}${row.estornado ? ' estornada' : ''}`}
        source={
          query.request
            ? {
                ...query,
                request: { ...query.request, more: [{ campo: 'observacao', titulo: 'Observação', tipo: 'text' }] },
              }
            : query
        }
        emptyHint={
          filial_id || motivo || url.busca
            ? undefined
            : 'Aqui fica o que venceu, estragou, sumiu ou voltou ao fornecedor.'
        }
        footer={<UrlPager total={query.data?.total} />}
      />
      {url.registro === NEW_RECORD && mayWriteOff && store && (
        <AdjustmentForm
          draft={{ filial_id: filial_id ?? store.filial_id }}
          onClose={() => setUrl({ registro: null })}
        />
      )}
    </Page>
  );
}
