import { Anchor, SegmentedControl, SimpleGrid, Text } from '@mantine/core';
import { IconAlertTriangle, IconCalendarDollar, IconCircleCheck, IconWallet } from '@tabler/icons-react';
import type { OutputOf } from '@webgestor/contract';
import { decimal, formatDate, formatMoney } from '@webgestor/core';
import { UrlStoreFilter } from '@webgestor/stores/web';
import {
  type Column,
  column,
  DataGrid,
  linkTo,
  Loaded,
  Page,
  Panel,
  RowCount,
  Stat,
  urlNumber,
  useApi,
  useUrlState,
} from '@webgestor/ui';
import { minBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { moneyAccountsScreen } from '../accounts/accounts.contract.ts';
import { forecastCash, type ForecastDay, forecastScreen } from './forecast.contract.ts';
import { ForecastChart } from './ForecastChart.tsx';

const HORIZONS = ['15', '30', '60', '90'];

const COLUMNS: Column<ForecastDay>[] = [
  column.date('dia', 'Data', { width: 100, pinned: 'left' }),
  ...(
    [
      ['acumulado', 'Saldo previsto'],
      ['vendas', 'Vendas futuras'],
      ['cartoes', 'Cartões e Pix'],
      ['repasses', 'Programas'],
      ['receber', 'Clientes'],
      ['pagar', 'A pagar'],
      ['saldo', 'Saldo do dia'],
    ] as const
  ).map(([name, title]) => column.money<ForecastDay>(name, title, { flex: 1, minWidth: 112 })),
];

const GRID_OPTIONS = {
  rowClassRules: { 'row-bad': ({ data }: { data?: ForecastDay }) => data?.acumulado.startsWith('-') ?? false },
};

function Headlines({ lista, inicio, falta_em }: OutputOf<typeof forecastCash>): ReactNode {
  const [last, lowest] = [lista.at(-1)!, minBy(lista, ({ acumulado }) => Number(acumulado))!];
  const parts = inicio && [
    `Bancos ${formatMoney(inicio.bancos)}`,
    `dinheiro ${formatMoney(inicio.dinheiro)}`,
    ...(decimal(inicio.a_conferir).isZero() ? [] : [`desde o último extrato ${formatMoney(inicio.a_conferir)}`]),
  ];
  return (
    <SimpleGrid cols={{ base: 1, sm: 3 }} spacing="xs">
      <Stat
        label="Agora"
        Icon={IconWallet}
        value={inicio ? formatMoney(inicio.total) : '–'}
        note={parts?.join(', ') ?? 'Sem contas, a previsão parte de zero'}
      />
      <Stat
        label={inicio ? 'Falta dinheiro em' : 'As saídas passam as entradas em'}
        Icon={falta_em ? IconAlertTriangle : IconCircleCheck}
        color={falta_em ? 'red' : 'green'}
        value={falta_em ? formatDate(falta_em) : 'Nenhum dia'}
        note={`Menor saldo: ${formatMoney(lowest.acumulado)}, em ${formatDate(lowest.dia)}`}
      />
      <Stat
        label={`Em ${formatDate(last.dia)}`}
        Icon={IconCalendarDollar}
        value={formatMoney(last.acumulado)}
        note="Sem as compras e despesas ainda não lançadas"
      />
    </SimpleGrid>
  );
}

export function ForecastScreen(): ReactNode {
  const [url, setUrl] = useUrlState({ loja: '0', dias: '30' });
  const horizon = HORIZONS.find((days) => days === url.dias) ?? '30';
  const filial_id = urlNumber(url.loja);
  const query = useApi(forecastCash, { filial_id, dias: Number(horizon) });
  return (
    <Page
      title={forecastScreen.title}
      subtitle="Vendas pela média de oito semanas. As contas vencidas contam hoje."
      actions={
        <>
          <UrlStoreFilter w={200} />
          <SegmentedControl
            value={horizon}
            data={HORIZONS.map((value) => ({ value, label: `${value} dias` }))}
            onChange={(dias) => setUrl({ dias })}
          />
        </>
      }
    >
      <Loaded query={query}>
        {(data) => (
          <>
            <Headlines {...data} />
            <Panel
              title="Saldo no fim de cada dia"
              aside={
                data.inicio ? (
                  filial_id && (
                    <Text size="xs" c="dimmed">
                      Sem as contas de toda a rede
                    </Text>
                  )
                ) : (
                  <Anchor component={Link} to={linkTo(moneyAccountsScreen)} size="sm">
                    Informar os saldos
                  </Anchor>
                )
              }
            >
              <ForecastChart days={data.lista} runsOutOn={data.inicio && data.falta_em} />
            </Panel>
            <DataGrid
              label={forecastScreen.title}
              columns={COLUMNS}
              rows={data.lista}
              rowId={({ dia }) => dia}
              source={query}
              options={GRID_OPTIONS}
              footer={<RowCount total={data.lista.length} />}
            />
          </>
        )}
      </Loaded>
    </Page>
  );
}
