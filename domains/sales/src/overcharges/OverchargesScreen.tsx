import { Button, SegmentedControl } from '@mantine/core';
import { parseDate } from '@webgestor/core';
import { storesScreen } from '@webgestor/stores/contract';
import { StoreField } from '@webgestor/stores/web';
import {
  type Column,
  column,
  DataGrid,
  linkTo,
  MoneyTotals,
  optionsOf,
  Page,
  PeriodSearch,
  SelectField,
  urlNumber,
  UrlPager,
  useApi,
  usePaging,
  useRights,
  useSearch,
  useUrlState,
} from '@webgestor/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { SaleDialog } from '../look-up/SaleDialog.tsx';
import {
  LIMITS,
  type OverchargeDay,
  type OverchargeItem,
  overchargesContract,
  overchargesScreen,
} from './overcharges.contract.ts';

const VIEWS = { dias: 'Por loja e dia', itens: 'Itens' };

const DAY_COLUMNS: Column<OverchargeDay>[] = [
  column.date('dia', 'Data', { width: 96 }),
  column.text('fantasia', 'Loja', { minWidth: 96, tooltipField: 'fantasia' }),
  column.money('acima_preco', 'Acima do preço', { width: 116 }),
  column.money('acima_pmc', 'Acima do PMC', { width: 116 }),
  column.quantity('vendas', 'Vendas'),
];

const ITEM_COLUMNS: Column<OverchargeItem>[] = [
  column.date('dia', 'Data', { width: 96 }),
  column.text('hora', 'Hora', { width: 58, flex: 0, cellClass: 'tabular' }),
  column.text('fantasia', 'Loja', { width: 110, flex: 0, tooltipField: 'fantasia' }),
  column.text('produto', 'Produto', { flex: 3, tooltipField: 'produto' }),
  column.quantity('quantidade', 'Qtd.', { width: 58 }),
  column.money('cobrado', 'Cobrado', { role: 'main', width: 84 }),
  column.money('devido', 'Devido', { role: 'main', width: 80 }),
  column.text('regra', 'Regra', { flex: 2, minWidth: 130, tooltipField: 'regra' }),
  column.money('acima_preco', '> Preço', { width: 80 }),
  column.money('acima_pmc', '> PMC', { width: 74 }),
];

export function OverchargesScreen(): ReactNode {
  const [url, setUrl] = useUrlState({
    de: '',
    ate: '',
    loja: '0',
    limite: 'todos',
    ver: 'dias',
    pagina: '1',
    registro: '',
  });
  const filter = {
    de: parseDate(url.de) ?? '',
    ate: parseDate(url.ate) ?? '',
    loja: urlNumber(url.loja) ?? 0,
    limite: optionsOf(LIMITS).find(({ value }) => value === url.limite)?.value ?? 'todos',
  };
  const { de, ate, loja, limite } = filter;
  const input = { dataI: de || null, dataF: ate || null, filial_id: loja || null, limite, ...usePaging() };
  const byItem = url.ver === 'itens';
  const days = useApi(overchargesContract.days, byItem ? null : input);
  const items = useApi(overchargesContract.items, byItem ? input : null);
  const { data, refetch } = byItem ? items : days;
  const search = useSearch(filter, refetch);
  const { can } = useRights();
  const openId = urlNumber(url.registro);
  const grid = {
    emptyHint:
      de || ate || loja ? undefined : 'Cada venda que chega é comparada com o preço e o PMC que valiam na hora.',
    footer: <UrlPager total={data?.total} />,
  };

  return (
    <Page
      title={overchargesScreen.title}
      subtitle="Vendas cobradas por mais do que valia na hora. Confira se o caixa da loja está recebendo os preços."
      actions={
        <>
          {data && (
            <MoneyTotals
              amounts={{ 'Acima do preço': data.totais.acima_preco, 'Acima do PMC': data.totais.acima_pmc }}
            />
          )}
          {can(storesScreen.name) && (
            <Button component={Link} to={linkTo(storesScreen)} variant="default">
              Ver a conexão das lojas
            </Button>
          )}
        </>
      }
      filters={
        <PeriodSearch
          {...search}
          after={
            <>
              <StoreField label="Loja" all="TODAS" flex="1 1 180px" {...search.draft.field('loja')} />
              <SelectField label="Limite" w={160} options={optionsOf(LIMITS)} {...search.draft.field('limite')} />
            </>
          }
        >
          <SegmentedControl
            mt={21}
            value={byItem ? 'itens' : 'dias'}
            data={optionsOf(VIEWS)}
            onChange={(ver) => setUrl({ ver, pagina: null })}
          />
        </PeriodSearch>
      }
    >
      {byItem ? (
        <DataGrid
          {...grid}
          key="items"
          label="Itens cobrados acima"
          columns={ITEM_COLUMNS}
          rows={items.data?.lista}
          rowId={({ venda_id, linha }) => `${venda_id}/${linha}`}
          source={items}
          onOpen={({ venda_id }) => setUrl({ registro: venda_id })}
        />
      ) : (
        <DataGrid
          {...grid}
          key="days"
          label="Cobranças acima por loja e dia"
          columns={DAY_COLUMNS}
          rows={days.data?.lista}
          rowId={({ dia, filial_id }) => `${dia}/${filial_id}`}
          source={days}
          onOpen={({ dia, filial_id }) => setUrl({ ver: 'itens', de: dia, ate: dia, loja: filial_id, pagina: null })}
        />
      )}
      {openId && <SaleDialog key={openId} id={openId} onClose={() => setUrl({ registro: null })} />}
    </Page>
  );
}
