import { Box, Button, Group } from '@mantine/core';
import type { OutputOf } from '@webgestor/contract';
import { useCurrentStore } from '@webgestor/stores/web';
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
  useCommand,
  usePaging,
  useRights,
  useUrlState,
} from '@webgestor/ui';
import { type ReactNode, useMemo, useState } from 'react';
import { ImportBills } from '../sheet/ImportBills.tsx';
import { billsContract, type ListedBill, MAY_PAY, MAY_SAVE } from './bills.contract.ts';
import { OpenBill } from '../bill-form/OpenBill.tsx';
import { billColumns, type Marking, MarkingContext, ONLY_EXPORTED, PAY_COLUMN } from './bill-columns.tsx';
import { toFilter, type UrlFilter, USUAL_FILTER } from './bill-filter.ts';
import { BillFilters, DueButtons } from './BillFilters.tsx';
import { PayBillsDialog } from './PayBillsDialog.tsx';

/** Among the bills that a history launch took as paid, the marks are for reopening. Elsewhere they are for paying. */
function useMarking(rows: readonly ListedBill[] = [], reopens: boolean): Marking & { clear: () => void } {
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
  const payable = rows.filter(({ situacao }) => reopens || situacao === 'Aberto');
  return { marked, verb: reopens ? 'Reabrir' : 'Pagar', payable, toggle, clear: () => setMarked(new Map()) };
}

function Totals(totais: OutputOf<typeof billsContract.list>['totais']): ReactNode {
  return <MoneyTotals amounts={{ Total: totais.valor, 'Em aberto': totais.aberto, Pago: totais.pago }} />;
}

const REOPEN = {
  title: 'Reabrir as contas marcadas?',
  message: 'O lançamento de histórico as registrou como pagas no vencimento. Elas voltam a ficar em aberto.',
  yes: 'Reabrir',
};

export function BillsScreen(): ReactNode {
  const [url, setUrl] = useUrlState({ ...USUAL_FILTER, pagina: '1', registro: '' });
  const { can } = useRights();
  const { store, today } = useCurrentStore();
  const [isPaying, setPaying] = useState(false);
  const filter = toFilter(url);
  const query = useApi(billsContract.list, { ...filter, ...usePaging() });
  const reopens = filter.status === 'H';
  const marking = useMarking(query.data?.lista, reopens);
  const reopen = useCommand(billsContract.reopenAssumed, { onDone: marking.clear });
  const mayPay = can(MAY_PAY);
  const hasCredits = filter.status === 'A' && (query.data?.lista.some(({ credito }) => credito) ?? false);
  const columns = useMemo(
    () => [...billColumns(url.ordem, hasCredits), ...(mayPay ? [PAY_COLUMN] : [])],
    [url.ordem, hasCredits, mayPay],
  );

  const onChange = (change: Partial<UrlFilter>, options?: { replace: boolean }): void => {
    if (change.status && reopens !== (change.status === 'H')) marking.clear();
    setUrl({ ...change, pagina: null }, options);
  };
  const isFiltered = [
    filter.loja,
    filter.plano_contas_id,
    url.de,
    url.ate,
    url.busca,
    filter.status === 'P',
    reopens,
  ].some(Boolean);
  const openId = urlNumber(url.registro);

  return (
    <Page
      title="Contas a Pagar"
      subtitle={<DueButtons url={url} today={today} onChange={onChange} />}
      actions={
        <>
          {store && <ImportBills storeId={filter.loja ?? store.filial_id} />}
          {mayPay && reopens && (
            <Button
              variant="default"
              disabled={marking.marked.size === 0}
              loading={reopen.busy}
              onClick={() => reopen.run({ contas: [...marking.marked.keys()] }, REOPEN)}
            >
              Reabrir [ {marking.marked.size} ] Conta(s)
            </Button>
          )}
          {mayPay && !reopens && (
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
