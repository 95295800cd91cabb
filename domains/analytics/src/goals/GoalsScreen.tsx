import { Button, Menu, SegmentedControl } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import { formatMonth, monthOf, shiftMonth, sum } from '@webgestor/core';
import { MonthField, urlMonth, UrlStoreFilter, useCurrentStore } from '@webgestor/stores/web';
import {
  type Column,
  column,
  DataGrid,
  MoneyTotals,
  Page,
  RowCount,
  urlNumber,
  UrlPager,
  useApi,
  usePaging,
  useRights,
  useUrlState,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { GoalsForm } from './GoalsForm.tsx';
import { goalsContract, goalsScreen, MAY_SET_GOALS, type SellerGoal, type StoreGoal } from './goals.contract.ts';

const VIEWS = [
  { value: 'lojas', label: 'Lojas' },
  { value: 'vendedores', label: 'Vendedores' },
];

const NEEDED = { headerTooltip: 'O que falta, dividido pelos dias de loja aberta que restam, contando hoje' };

const STORE_COLUMNS: Column<StoreGoal>[] = [
  column.text('fantasia', 'Loja'),
  column.percent('atingido', 'Atingido', { role: 'main' }),
  column.money('vendido', 'Vendido'),
  column.money('meta', 'Meta'),
  column.percent('ritmo', 'Ritmo', {
    headerTooltip: 'O vendido sobre a parte da meta que cabe aos dias que já passaram',
    cellClassRules: { bad: ({ value }) => value !== null && Number(value) < 100 },
  }),
  column.money('falta', 'Falta'),
  column.quantity('dias', 'Dias', { width: 60, headerTooltip: 'Os dias de loja aberta que restam, contando hoje' }),
  column.money('por_dia', 'Precisa por dia', { width: 120, ...NEEDED }),
  column.money('hoje', 'Hoje'),
];

const SELLER_COLUMNS: Column<SellerGoal>[] = [
  column.text('vendedor', 'Vendedor', { flex: 2, tooltipField: 'vendedor' }),
  column.percent('atingido', 'Atingido', { width: 84, role: 'main' }),
  column.money('vendido', 'Vendido', { width: 96 }),
  column.money('meta', 'Meta', { width: 96 }),
  column.money('por_dia', 'Por dia', { width: 88, ...NEEDED }),
  column.money('hoje', 'Hoje', { width: 84 }),
  column.money('comissao', 'Comissão', { width: 88, headerTooltip: 'A comissão dos produtos' }),
  column.percent('faixa', 'Faixa', { width: 68 }),
  column.money('premio', 'Prêmio', { width: 80, headerTooltip: 'O que a faixa alcançada paga sobre o vendido' }),
  column.money('a_pagar', 'A pagar', { width: 88 }),
  column.text('fantasia', 'Loja', { minWidth: 100, tooltipField: 'fantasia' }),
];

type Store = Pick<StoreGoal, 'filial_id' | 'fantasia'>;

function SetGoalsButton({ stores, onPick }: { stores: readonly Store[]; onPick: (store: Store) => void }): ReactNode {
  if (stores.length === 1) return <Button onClick={() => onPick(stores[0]!)}>Definir metas</Button>;
  return (
    <Menu position="bottom-end" withInitialFocusPlaceholder={false}>
      <Menu.Target>
        <Button rightSection={<IconChevronDown size={14} />}>Definir metas</Button>
      </Menu.Target>
      <Menu.Dropdown mah="60vh" style={{ overflowY: 'auto' }}>
        {stores.map((store) => (
          <Menu.Item key={store.filial_id} onClick={() => onPick(store)}>
            {store.fantasia}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

export function GoalsScreen(): ReactNode {
  const { stores, today } = useCurrentStore();
  const [url, setUrl] = useUrlState({ mes: '', loja: '0', ver: 'lojas', pagina: '1', registro: '' });
  const maySet = useRights().can(MAY_SET_GOALS);
  const filter = { mes: urlMonth(url.mes) ?? monthOf(today), filial_id: urlNumber(url.loja) };
  const bySeller = url.ver === 'vendedores';
  const paging = usePaging();
  const ofStores = useApi(goalsContract.stores, bySeller ? null : filter);
  const ofSellers = useApi(goalsContract.sellers, bySeller ? { ...filter, ...paging } : null);
  const open = ({ filial_id }: { filial_id: number }): void => setUrl({ registro: filial_id });
  const opened = stores.find(({ filial_id }) => filial_id === urlNumber(url.registro));
  const shown = stores.filter(({ filial_id }) => filial_id === (filter.filial_id ?? filial_id));
  const totalOf = (name: 'vendido' | 'meta'): string | null => {
    const known = ofStores.data?.lista.flatMap((store) => store[name] ?? []) ?? [];
    return known.length > 0 ? sum(known).toFixed(2) : null;
  };
  const totals = bySeller
    ? { 'A pagar': ofSellers.data?.a_pagar }
    : { Vendido: totalOf('vendido'), Meta: totalOf('meta') };
  const month = formatMonth(filter.mes);

  return (
    <Page
      title={goalsScreen.title}
      subtitle="O vendido vai até ontem, e a meta se reparte pelos dias da semana em que a loja abre."
      actions={
        <>
          <MoneyTotals amounts={totals} />
          {maySet && <SetGoalsButton stores={shown} onPick={open} />}
        </>
      }
      filters={
        <>
          <MonthField
            aria-label="Mês"
            until={shiftMonth(monthOf(today), 12)}
            value={filter.mes}
            onChange={(mes: string) => setUrl({ mes, pagina: null })}
          />
          <UrlStoreFilter w={200} />
          <SegmentedControl
            aria-label="Mostrar"
            data={VIEWS}
            value={bySeller ? 'vendedores' : 'lojas'}
            onChange={(ver) => setUrl({ ver, pagina: null })}
          />
        </>
      }
    >
      {bySeller ? (
        <DataGrid
          key="sellers"
          label={`Metas dos vendedores em ${month}`}
          columns={SELLER_COLUMNS}
          rows={ofSellers.data?.lista}
          rowId={({ filial_id, vendedor_id }) => `${filial_id}/${vendedor_id}`}
          source={ofSellers}
          emptyHint="Ninguém vendeu nem tem meta neste mês."
          onOpen={open}
          footer={<UrlPager total={ofSellers.data?.total} />}
        />
      ) : (
        <DataGrid
          key="stores"
          label={`Metas das lojas em ${month}`}
          columns={STORE_COLUMNS}
          rows={ofStores.data?.lista}
          rowId={({ filial_id }) => filial_id}
          source={ofStores}
          onOpen={open}
          footer={<RowCount total={ofStores.data?.lista.length ?? 0} />}
        />
      )}
      {opened && (
        <GoalsForm
          key={`${opened.filial_id}/${filter.mes}`}
          store={opened}
          mes={filter.mes}
          readOnly={!maySet}
          onClosed={() => setUrl({ registro: null })}
        />
      )}
    </Page>
  );
}
