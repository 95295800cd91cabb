import { Paper, Table } from '@mantine/core';
import { formatDate, formatDecimal, formatPercent } from '@webgestor/core';
import { useIsNarrow } from '@webgestor/ui';
import { Fragment, type ReactNode } from 'react';
import { Growth, Pace } from './comparisons.tsx';
import type { MorningStore } from './morning.contract.ts';

const PERIODS = [
  ['ontem', 'Ontem'],
  ['mes', 'Mês até ontem'],
] as const;

const shown = (amount: string | null): string => (amount === null ? '–' : formatDecimal(amount));

/** On a phone the comparisons stand under their figure, so that nothing scrolls sideways. */
export function StoresTable({ stores }: { stores: readonly MorningStore[] }): ReactNode {
  const isWide = !useIsNarrow();
  const withGoals = isWide && stores.some(({ meta_do_mes }) => meta_do_mes);
  const withMargins = isWide && stores.some(({ margem }) => margem);
  return (
    <Paper withBorder component="section" aria-label="Vendas por loja" className="morning-stores">
      <Table verticalSpacing={6} horizontalSpacing="sm">
        <Table.Thead>
          <Table.Tr>
            <Table.Th>Loja</Table.Th>
            {PERIODS.map(([period, title]) => (
              <Fragment key={period}>
                <Table.Th className="figure">{title}</Table.Th>
                {isWide && <Table.Th className="figure">Ano passado</Table.Th>}
                {withGoals && <Table.Th className="figure">Meta</Table.Th>}
              </Fragment>
            ))}
            {withGoals && <Table.Th className="figure">Falta por dia</Table.Th>}
            {withMargins && <Table.Th className="figure">Margem</Table.Th>}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {stores.map((store) => (
            <Table.Tr key={store.filial_id}>
              <Table.Th scope="row">
                {store.fantasia}
                {!isWide && store.margem && <small>Margem {formatPercent(store.margem, 1)}</small>}
                {store.parou_em && <small className="caution">Vendas até {formatDate(store.parou_em)}</small>}
              </Table.Th>
              {PERIODS.map(([period]) => (
                <Fragment key={period}>
                  <Table.Td className="figure">
                    <strong>{shown(store[period].venda)}</strong>
                    {!isWide && store[period].variacao && (
                      <small>
                        <Growth {...store[period]} /> ano pass.
                      </small>
                    )}
                    {!isWide && store[period].ritmo && (
                      <small>
                        <Pace {...store[period]} /> da meta
                      </small>
                    )}
                  </Table.Td>
                  {isWide && (
                    <Table.Td className="figure">
                      <Growth {...store[period]} />
                    </Table.Td>
                  )}
                  {withGoals && (
                    <Table.Td className="figure">
                      <Pace {...store[period]} />
                    </Table.Td>
                  )}
                </Fragment>
              ))}
              {withGoals && <Table.Td className="figure">{shown(store.por_dia)}</Table.Td>}
              {withMargins && (
                <Table.Td className="figure">{store.margem ? formatPercent(store.margem, 1) : '–'}</Table.Td>
              )}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Paper>
  );
}
