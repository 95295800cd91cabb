import { Checkbox, Group, Stack } from '@mantine/core';
import { IconArrowBackUp } from '@tabler/icons-react';
import { formatMoney, parseDate } from '@webgestor/core';
import {
  type Column,
  column,
  DataGrid,
  Dialog,
  DialogFooter,
  MoneyTotals,
  PeriodSearch,
  UrlPager,
  useApi,
  useCommand,
  usePaging,
  useRights,
  useRowAction,
  useSearch,
  useUrlState,
} from '@webgestor/ui';
import { type ReactNode, useMemo } from 'react';
import {
  type AccountBalance,
  type ListedMovement,
  MAY_MOVE_MONEY,
  moneyAccountsContract,
} from './accounts.contract.ts';

const COLUMNS: Column<ListedMovement>[] = [
  column.date('dia', 'Data', { width: 100 }),
  column.text('descricao', 'Descrição', { tooltipField: 'descricao' }),
  column.money('valor', 'Valor'),
  column.money('saldo', 'Saldo', { width: 120 }),
];

const MATCHED = column.yesOrNo<ListedMovement>('conciliado', 'No extrato', { width: 92 });

export function StatementDialog({ account }: { account: AccountBalance }): ReactNode {
  const [url, setUrl] = useUrlState({ conta: '', de: '', ate: '', soltos: '', pagina: '1' });
  const filter = { de: parseDate(url.de) ?? '', ate: parseDate(url.ate) ?? '' };
  const query = useApi(moneyAccountsContract.statement, {
    conta_financeira_id: account.conta_financeira_id,
    dataI: filter.de || undefined,
    dataF: filter.ate || undefined,
    sem_extrato: url.soltos === 'S',
    ...usePaging(),
  });
  const reversal = useCommand(moneyAccountsContract.reverse);
  const reverse = useRowAction<ListedMovement>({
    label: 'Estornar',
    Icon: IconArrowBackUp,
    offered: ({ lancamento_id }) => lancamento_id !== null,
    run: ({ lancamento_id, descricao, valor }) =>
      reversal.run(
        { lancamento_id: lancamento_id! },
        { title: 'Estornar o lançamento?', message: `${descricao}: ${formatMoney(valor)}.`, yes: 'Estornar' },
      ),
  });
  const [isBank, mayReverse] = [account.tipo_conta !== 'cofre', useRights().can(MAY_MOVE_MONEY)];
  const columns = useMemo(
    () => [...COLUMNS, ...(isBank ? [MATCHED] : []), ...(mayReverse ? [reverse] : [])],
    [isBank, mayReverse, reverse],
  );
  const close = (): void => setUrl({ conta: null, de: null, ate: null, soltos: null, pagina: null });
  const totals = query.data?.totais;

  return (
    <Dialog title={`Movimentos de ${account.conta_financeira}`} size={940} onClose={close}>
      <Stack gap="xs">
        <PeriodSearch
          {...useSearch(filter, query.refetch)}
          after={
            isBank && (
              <Checkbox
                mt={30}
                label="Só o que não está no extrato do banco"
                checked={url.soltos === 'S'}
                onChange={({ currentTarget }) => setUrl({ soltos: currentTarget.checked ? 'S' : null, pagina: null })}
              />
            )
          }
        />
        <DataGrid
          label={`Movimentos de ${account.conta_financeira}`}
          columns={columns}
          rows={query.data?.lista}
          rowId={({ chave }) => chave}
          source={query}
          emptyHint={
            url.de || url.ate || url.soltos
              ? undefined
              : 'Aqui aparece o que for pago, recebido ou transferido nesta conta.'
          }
          footer={<UrlPager total={query.data?.total} />}
        />
      </Stack>
      <DialogFooter
        onClose={close}
        focused
        aside={
          <Group flex={1}>
            <MoneyTotals
              amounts={{
                'Saldo anterior': totals?.anterior,
                Entradas: totals?.entradas,
                Saídas: totals?.saidas,
                Saldo: totals?.saldo,
              }}
            />
          </Group>
        }
      />
    </Dialog>
  );
}
