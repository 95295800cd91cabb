import { Badge, Checkbox } from '@mantine/core';
import { addDays } from '@webgestor/core';
import { StoreField, useCurrentStore } from '@webgestor/stores/web';
import {
  type Column,
  column,
  DataGrid,
  DigitsField,
  Page,
  PeriodSearch,
  urlNumber,
  UrlPager,
  useApi,
  usePaging,
  useSearch,
  useUrlState,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { cashRegistersContract, type ListedCashRegister, RECENT_DAYS } from './cash-registers.contract.ts';
import { ANY_PERIOD, BasisField, figureColumns, NO_REGISTERS, periodOf } from './cash-list.tsx';
import { CashRegisterDialog } from './CashRegisterDialog.tsx';

const COLUMNS: Column<ListedCashRegister>[] = [
  column.code('caixa_id', 'Caixa', { width: 96 }),
  column.text('fantasia', 'Loja'),
  column.instant('abertura', 'Abertura', { role: 'main' }),
  column.instant('fechamento', 'Fechamento', {
    cellRenderer: ({ value, valueFormatted }: { value: Date | null; valueFormatted: string }) =>
      value ? valueFormatted : <Badge color="green">Aberto</Badge>,
  }),
  ...figureColumns<ListedCashRegister>(),
];

const nameOf = ({ filial_id, caixa_id }: ListedCashRegister): string => `${filial_id}-${caixa_id}`;

export function CashRegistersScreen(): ReactNode {
  const [url, setUrl] = useUrlState({ ...ANY_PERIOD, loja: '0', caixa: '', diferenca: '', pagina: '1', registro: '' });
  const filter = {
    ...periodOf(url),
    loja: urlNumber(url.loja) ?? 0,
    caixa: String(urlNumber(url.caixa.replace(/^0+/, '')) ?? ''),
    diferenca: url.diferenca === 'S' ? 'S' : '',
  };
  const { today } = useCurrentStore();

  const paging = usePaging();
  const query = useApi(cashRegistersContract.list, {
    filial: filter.loja || null,
    caixa: urlNumber(filter.caixa),
    inicio: filter.de || null,
    final: filter.ate || null,
    tipo: filter.tipo,
    com_diferenca: filter.diferenca === 'S',
    ...paging,
  });
  const [filial_id, caixa_id] = url.registro.split('-').map(urlNumber);

  const { draft, onSearch } = useSearch(filter, query.refetch);

  return (
    <Page
      title="Caixas"
      filters={
        <PeriodSearch draft={draft} onSearch={onSearch} after={<BasisField {...draft.field('tipo')} />}>
          <StoreField label="Loja" all="TODAS" flex="1 1 140px" {...draft.field('loja')} />
          <DigitsField label="Caixa" length={9} w={96} {...draft.field('caixa')} />
          <Checkbox
            label="Com diferença"
            mt={30}
            checked={draft.values.diferenca === 'S'}
            onChange={({ currentTarget: { checked } }) =>
              draft.change(
                checked
                  ? { diferenca: 'S', de: draft.values.de || addDays(draft.values.ate || today, -RECENT_DAYS) }
                  : { diferenca: '' },
              )
            }
          />
        </PeriodSearch>
      }
    >
      <DataGrid
        label="Caixas"
        columns={COLUMNS}
        rows={query.data?.lista}
        rowId={nameOf}
        source={query}
        emptyHint={filter.loja || filter.caixa || filter.de || filter.ate ? undefined : NO_REGISTERS}
        onOpen={(register) => setUrl({ registro: nameOf(register) })}
        footer={<UrlPager total={query.data?.total} />}
      />
      {filial_id && caixa_id && (
        <CashRegisterDialog
          key={url.registro}
          filial_id={filial_id}
          caixa_id={caixa_id}
          onClose={() => setUrl({ registro: null })}
        />
      )}
    </Page>
  );
}
