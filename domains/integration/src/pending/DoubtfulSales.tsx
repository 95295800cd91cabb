import { Button, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { formatMoney } from '@webgestor/core';
import {
  column,
  DataGrid,
  Dialog,
  Fact,
  Panel,
  UrlPager,
  type useApi,
  useCommand,
  useRights,
  useUrlState,
  WRAPPED,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { type DoubtfulSale, MAY_RESOLVE, pendingContract } from './pending.contract.ts';

const COLUMNS = [
  column.text<DoubtfulSale>('fantasia', 'Loja', { width: 140 }),
  column.code<DoubtfulSale>('enviada.numero', 'Venda', { width: 100 }),
  column.text<DoubtfulSale>('enviada.data_hora', 'Hora da venda', { width: 160 }),
  column.money<DoubtfulSale>('enviada.total', 'Total da venda', { width: 120 }),
  column.code<DoubtfulSale>('cupom.numero', 'Cupom', { width: 100 }),
  column.text<DoubtfulSale>('cupom.data_hora', 'Hora do cupom', { width: 160 }),
  column.money<DoubtfulSale>('cupom.total', 'Total do cupom', { width: 120 }),
  column.text<DoubtfulSale>('cupom.itens', 'Itens do cupom', WRAPPED),
];

const idOf = ({ enviada, cupom }: DoubtfulSale): string => `${enviada.venda_id}-${cupom.venda_id}`;

function Side({ title, side }: { title: string; side: DoubtfulSale['cupom'] }): ReactNode {
  return (
    <Panel title={`${title} ${side.numero}`}>
      <Stack gap="xs">
        <Group gap="xl">
          <Fact label="Data e hora">{side.data_hora}</Fact>
          <Fact label="Total">{formatMoney(side.total)}</Fact>
        </Group>
        <Text size="sm">{side.itens}</Text>
      </Stack>
    </Panel>
  );
}

function Comparison({ pair, onClose }: { pair: DoubtfulSale; onClose: () => void }): ReactNode {
  const settle = useCommand(pendingContract.settle, { onDone: onClose });
  const answer = (mesma: boolean): void =>
    settle.run({ venda_id: pair.enviada.venda_id, cupom_venda_id: pair.cupom.venda_id, mesma });
  const mayResolve = useRights().can(MAY_RESOLVE);
  return (
    <Dialog title="É a mesma venda?" size={780} onClose={onClose}>
      <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
        <Side title="Venda" side={pair.enviada} />
        <Side title="Cupom" side={pair.cupom} />
      </SimpleGrid>
      <Text size="xs" c="dimmed" mt="xs">
        Se for a mesma, fica a venda que a loja enviou, com a chave do cupom.
      </Text>
      <Group justify="flex-end" gap="xs" mt="md">
        <Button variant="default" data-autofocus onClick={onClose}>
          Fechar
        </Button>
        {mayResolve && (
          <>
            <Button variant="default" disabled={settle.busy} onClick={() => answer(false)}>
              São duas vendas
            </Button>
            <Button loading={settle.busy} onClick={() => answer(true)}>
              É a mesma
            </Button>
          </>
        )}
      </Group>
    </Dialog>
  );
}

export function DoubtfulSales({
  query,
}: {
  query: ReturnType<typeof useApi<typeof pendingContract.sales>>;
}): ReactNode {
  const [{ par }, setUrl] = useUrlState({ par: '' });
  const open = query.data?.lista.find((pair) => idOf(pair) === par);
  return (
    <>
      <DataGrid
        label="Vendas em dúvida"
        columns={COLUMNS}
        rows={query.data?.lista}
        rowId={idOf}
        source={query}
        emptyHint="Nenhuma venda parece estar em dobro."
        onOpen={(pair) => setUrl({ par: idOf(pair) })}
        footer={<UrlPager total={query.data?.total} />}
      />
      {open && <Comparison pair={open} onClose={() => setUrl({ par: null })} />}
    </>
  );
}
