import { Button, SimpleGrid, Stack } from '@mantine/core';
import { formatDate, formatMoney } from '@webgestor/core';
import {
  type Column,
  column,
  DataGrid,
  Dialog,
  DialogFooter,
  Fact,
  Loaded,
  RowCount,
  useApi,
  useRights,
} from '@webgestor/ui';
import { type ReactNode, useMemo, useState } from 'react';
import { Settlements } from '../accounts/Settlements.tsx';
import { METHOD_NAMES } from './card-names.ts';
import { cardsContract, DEPOSIT_STATES, type DepositPayment, MAY_SETTLE_CARDS } from './cards.contract.ts';
import { SettleForm } from './SettleForm.tsx';
import { useSaleLink } from './use-sale-link.ts';

const COLUMNS: Column<DepositPayment>[] = [
  column.date('dia', 'Venda em', { width: 96 }),
  column.text('hora', 'Hora', { width: 60, cellClass: 'tabular' }),
  column.text('bandeira', 'Bandeira', { minWidth: 96 }),
  column.text('autorizacao', 'Autorização', { role: 'name', minWidth: 100, tooltipField: 'autorizacao' }),
  column.text('parcela', 'Parcela', { width: 70 }),
  column.money('bruto', 'Bruto', { width: 88 }),
  column.money('taxa', 'Taxa', { width: 72 }),
  column.money('liquido', 'Líquido', { width: 88 }),
  column.text('fonte', 'Origem', { width: 98 }),
];

export function DepositDialog({ id, onClose }: { id: number; onClose: () => void }): ReactNode {
  const query = useApi(cardsContract.deposit, { deposito_id: id });
  const maySettle = useRights().can(MAY_SETTLE_CARDS);
  const [isSettling, setSettling] = useState(false);
  const saleLink = useSaleLink<DepositPayment>();
  const columns = useMemo(() => [...COLUMNS, saleLink], [saleLink]);
  const deposit = query.data?.deposito;
  const title = deposit
    ? `${METHOD_NAMES[deposit.modalidade]} de ${formatDate(deposit.vencimento)} · ${deposit.fantasia}`
    : 'Depósito';
  return (
    <Dialog title={title} size={900} onClose={onClose}>
      <Loaded query={query}>
        {({ deposito, lista, baixas }) => (
          <Stack gap="sm">
            <SimpleGrid cols={{ base: 2, sm: 5 }} spacing="xs">
              <Fact label="Bruto">{formatMoney(deposito.bruto)}</Fact>
              <Fact label="Taxas">{deposito.taxa && formatMoney(deposito.taxa)}</Fact>
              <Fact label="Líquido">{formatMoney(deposito.liquido)}</Fact>
              <Fact label="Em aberto">{formatMoney(deposito.aberto)}</Fact>
              <Fact label="Situação">{DEPOSIT_STATES[deposito.situacao]}</Fact>
            </SimpleGrid>
            <DataGrid
              label="Pagamentos do depósito"
              columns={columns}
              rows={lista}
              rowId={({ chave }) => chave}
              source={query}
              emptyHint="As vendas deste depósito foram canceladas, ou passaram para outro dia."
              height={lista.length > 7 ? 290 : undefined}
              footer={<RowCount total={lista.length} />}
            />
            <Settlements settlements={baixas} reverse={cardsContract.reverse} mayReverse={maySettle} />
          </Stack>
        )}
      </Loaded>
      <DialogFooter onClose={onClose} focused>
        {maySettle && deposit && deposit.situacao !== 'baixado' && (
          <Button onClick={() => setSettling(true)}>Baixar</Button>
        )}
      </DialogFooter>
      {isSettling && <SettleForm depositos={[id]} onClosed={() => setSettling(false)} />}
    </Dialog>
  );
}
