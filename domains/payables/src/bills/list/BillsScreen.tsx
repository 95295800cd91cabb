import { Box, Button, Group } from '@mantine/core';
import type { OutputOf } from '@webgestor/platform/contract';
import {
  DataGrid,
  MoneyTotals,
  NEW_RECORD,
  NewRecordButton,
  Page,
  serverSorting,
  urlNumber,
  UrlPager,
  useApi,
  usePaging,
  useRights,
  useUrlState,
} from '@webgestor/platform/web';
import { useCurrentStore } from '@webgestor/stores/web';
import { type ReactNode, useMemo, useState } from 'react';
import { ImportBills } from '../../sheet/ImportBills.tsx';
import { billsContract, type ListedBill, MAY_PAY, MAY_SAVE } from '../bills.contract.ts';
import { OpenBill } from '../form/OpenBill.tsx';
import { billColumns, type Marking, MarkingContext, ONLY_EXPORTED, PAY_COLUMN } from './bill-columns.tsx';
import { toFilter, type UrlFilter, USUAL_FILTER } from './bill-filter.ts';
import { BillFilters, DueButtons } from './BillFilters.tsx';
import { PayBillsDialog } from './PayBillsDialog.tsx';

function useMarking(rows: readonly ListedBill[] = []): Marking & { clear: () => void } {
  const [marked, setMarked] = useState<Marking['marked']>(new Map());
  function toggle(bills: readonly ListedBill[]): void {
    const next = new Map(marked);
    const unmarks = bills.every(({ contas_pagar_id }) => marked.has(contas_pagar_id));
    for (const bill of bills) {
      if (unmarks) next.delete(bill.contas_pagar_id);
      else next.set(bill.contas_pagar_id, bill);
    }
    setMarked(next);
  }
  const payable = rows.filter(({ situacao }) => situacao === 'Aberto');
  return { marked, payable, toggle, clear: () => setMarked(new Map()) };
}

function Totals(totais: OutputOf<typeof billsContract.list>['totais']): ReactNode {
  return <MoneyTotals amounts={{ Total: totais.valor, 'Em aberto': totais.aberto, Pago: totais.pago }} />;
}

export function BillsScreen(): ReactNode {
  const [url, setUrl] = useUrlState({ ...USUAL_FILTER, pagina: '1', registro: '' });
  const { can } = useRights();
  const { store, today } = useCurrentStore();
  const [isPaying, setPaying] = useState(false);
  const filter = toFilter(url);
  const query = useApi(billsContract.list, { ...filter, ...usePaging() });
  const marking = useMarking(query.data?.lista);
  const mayPay = can(MAY_PAY);
  const columns = useMemo(() => [...billColumns(url.ordem), ...(mayPay ? [PAY_COLUMN] : [])], [url.ordem, mayPay]);

  const onChange = (change: Partial<UrlFilter>, options?: { replace: boolean }): void =>
    setUrl({ ...change, pagina: null }, options);
  const isFiltered = [filter.loja, filter.plano_contas_id, url.de, url.ate, url.busca, filter.status === 'P'].some(
    Boolean,
  );
  const openId = urlNumber(url.registro);

  return (
    <Page
      title="Contas a Pagar"
      subtitle={<DueButtons url={url} today={today} onChange={onChange} />}
      actions={
        <>
          {store && <ImportBills storeId={filter.loja ?? store.filial_id} />}
          {mayPay && (
            <Button variant="default" disabled={marking.marked.size === 0} onClick={() => setPaying(true)}>
              Pagar [ {marking.marked.size} ] Conta(s)
            </Button>
          )}
          {can(MAY_SAVE) && <NewRecordButton />}
        </>
      }
      filters={<BillFilters url={url} today={today} onChange={onChange} />}
    >
      <MarkingContext value={marking}>
        <DataGrid
          label="Contas"
          columns={columns}
          rows={query.data?.lista}
          rowId={({ contas_pagar_id }) => contas_pagar_id}
          source={{ ...query, request: query.request && { ...query.request, more: ONLY_EXPORTED } }}
          emptyHint={
            isFiltered ? undefined : 'Não há contas em aberto. Elas vêm das notas lançadas e do botão Cadastrar.'
          }
          onOpen={({ contas_pagar_id }) => setUrl({ registro: contas_pagar_id })}
          options={serverSorting<ListedBill>((ordem) => onChange({ ordem }))}
          footer={
            query.data && (
              <Group gap="xs">
                <Totals {...query.data.totais} />
                <Box flex={1}>
                  <UrlPager total={query.data.total} />
                </Box>
              </Group>
            )
          }
        />
      </MarkingContext>
      {store && (openId !== null || (url.registro === NEW_RECORD && can(MAY_SAVE))) && (
        <OpenBill
          key={url.registro}
          id={openId}
          storeId={filter.loja ?? store.filial_id}
          today={today}
          onClosed={(another) => setUrl({ registro: another ? NEW_RECORD : null })}
        />
      )}
      {isPaying && (
        <PayBillsDialog
          bills={[...marking.marked.values()]}
          today={today}
          onClosed={(sent) => {
            setPaying(false);
            if (!sent) return;
            marking.clear();
            setUrl({ pagina: null }, { replace: true });
          }}
        />
      )}
    </Page>
  );
}
